// A roster says which tests of a std package pass, as a run beside stock Go found. A build that passes and skips
// the same has lost none of those, so stock Go need not be compiled and run to show that again.
#pragma once

#include "qualifier/record/Json.h"
#include "qualifier/record/Record.h"

namespace assay {

inline constexpr const char *rostersFile = "rosters.json";

struct Roster {
  /// A digest of all that the tests could see of the run: Go's version, the test options, and the tests left out.
  std::string settings;
  /// By top-level test, the passes of it and its subtests. Names of subtests can differ from run to run.
  std::map<std::string, int> passes;
  /// Their TestResult::skips, since a count would not show two subtests that trade a pass for a skip.
  std::map<std::string, std::string> skips;

  static Roster of(const Plan &plan, const Job &job, const Result &result);
  std::string digest() const;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Roster, settings, passes, skips)

/// By durationKey.
using Rosters = std::map<std::string, Roster>;

/// Adds, or replaces, those of the std packages that the run found in order.
void collectRosters(const Record &record, Rosters &rosters);

/// Tells each job that may rely on a roster what it must find. The plan is sliced already.
void handOutRosters(Plan &plan, const Rosters &rosters);

} // namespace assay
