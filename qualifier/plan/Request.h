// What a command line asks a plan to fix, and what that means under a policy.
#pragma once

#include "qualifier/record/Plan.h"

namespace assay {

/// As typed; empty where not given.
struct PlanRequest {
  std::vector<std::string> packages, environment, testArguments;
  std::string policy, profile, test, shuffle, timeout, against;
  BuildFlags build;
  std::optional<int> count;
  bool shortTests = false, longTests = false, noSkips = false, noCache = false, allowWeakening = false;

  bool operator==(const PlanRequest &) const = default;
};

/// The profile with the request's flags in place of its own settings.
Profile overridden(Profile profile, const PlanRequest &request);

/// A plan with the settings of the profile and the request, and no jobs yet.
Plan emptyPlan(const PayloadFacts &payload, const Rule &rule, const Profile &profile, const PlanRequest &request = {});

inline constexpr int shardLimit = 10'000;

struct ShardChoice {
  /// From 1; 0 for all.
  int shard = 0;
  int of = 1;
};

/// "2/8", or nothing.
ShardChoice parseShard(const std::string &text);

} // namespace assay
