// How a run is made (a profile) and what a promotion needs (the rule).
#pragma once

#include "policies/Needs.h"
#include "support/Faults.h"
#include "support/Platform.h"

#include <chrono>
#include <map>
#include <optional>
#include <set>

namespace assay {

/// Which code LLVM compiles. Each includes those before it.
enum class Scope { Package, NoRuntime, Closure };

std::string nameOf(Scope scope);
Scope parseScope(std::string_view text);
/// "O0" to "O3".
std::string parseOptLevel(std::string_view text);

struct Rule {
  std::set<Platform> platforms;
  Scope scope = Scope::Closure;
  std::string opt = "O2";
  /// Consecutive, and none from the cache.
  int passes = 3;
  bool emulatorCounts = true;
  Needs needs;

  bool operator==(const Rule &) const = default;
};

/// No profile can ask for more seeds, so any higher one is fresh.
inline constexpr int seedLimit = 1000;

struct Profile {
  std::string name;
  /// Names and patterns that select from the whitelist.
  std::vector<std::string> packages = {"*"};
  Scope scope = Scope::Closure;
  std::string opt;
  bool shortTests = true;
  int count = 1;
  bool cache = true;
  /// For each package.
  std::chrono::milliseconds timeout = std::chrono::minutes(10);
  int emulatorTimeoutScale = 10;
  bool allowBaselineFail = false;
  /// Also tries what the blacklist excludes, without counting it.
  bool probeBlacklist = false;
  /// How many generated programs run too: always the same ones, with the regression sets; and others each day.
  int seeds = 0, freshSeeds = 0;
  /// Other people's code, which takes the whitelist's place: import paths below `gopath`, by the name of the Debian
  /// package that installs each.
  std::string gopath;
  std::map<std::string, std::string> libraries;
  /// For `assay bench`: names by package, and by how many percent one may be slower.
  std::map<std::string, std::vector<std::string>> benchmarks;
  std::optional<int> slowdownLimit;
  Needs needs;

  bool operator==(const Profile &) const = default;
};

/// "FILE:LINE" of the names and patterns in a rule or a profile.
struct RulesPlaces {
  std::map<std::string, std::string> ofPackages, ofArguments;
};

Rule parseRule(const std::string &fileName, std::string_view bytes, RulesPlaces &places, Faults faults = {});
/// A promotion.yaml with this meaning.
std::string textOfRule(const Rule &rule);

/// The scope, the level and the needs default to the rule's.
Profile parseProfile(const std::string &name, const std::string &fileName, std::string_view bytes, const Rule &rule,
                     RulesPlaces &places, Faults faults = {});

} // namespace assay
