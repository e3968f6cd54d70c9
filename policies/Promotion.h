// Whether what is known of a package meets the promotion rule, and if not, exactly what is missing.
#pragma once

#include "policies/Lists.h"
#include "policies/Profile.h"

namespace assay {

/// One run's result for one package on one platform.
struct Evidence {
  enum class Shows { Pass, NoTests, NotApplicable, Failure, Nothing };

  std::string run;
  Platform platform;
  std::string payload, identity;
  Scope scope = Scope::Closure;
  std::string opt;
  Shows shows = Shows::Nothing;
  /// The outcome, in the words of a report.
  std::string outcome;
  int passes = 0;
  /// The emulator's name; empty on real hardware.
  std::string emulator;
  std::vector<std::string> skippedTests;
  /// What else keeps it from counting: the cache, a filter, the payload, an option.
  std::vector<std::string> flaws;
  /// Top-level tests, and the subtests that the run was told to watch.
  std::set<std::string> passedTests;
  /// A hash of the sources, the settings and the binary. Passes add up only where it is the same.
  std::string subject;
  /// As the run had them, and the package for which they are compared with the rule's.
  Needs needs;
  std::string package;
};

struct Assessment {
  /// Empty when the package may be promoted.
  std::vector<std::string> missing;
  WhitelistEntry entry;
};

/// The rule's platforms and `extra`, less those on which the blacklist narrows the package.
std::set<Platform> platformsToProve(const Rule &rule, const Lists &lists, const std::string &package,
                                    const std::set<Platform> &extra = {});

/// Why this evidence does not count, failures apart. `allowedSkips` is sorted.
std::vector<std::string> flawsIn(const Evidence &evidence, const Rule &rule,
                                 const std::vector<std::string> &allowedSkips);

/// `lists` are as they will be after the move, apart from the whitelist entry.
Assessment assess(const Rule &rule, const Lists &lists, const std::string &package, const std::set<Platform> &platforms,
                  const std::vector<Evidence> &evidence);

/// A package also passes when a test skips itself or is gone. So each test that `before` skips and `after` does not
/// must have the rule's passes of its own, wherever it begins to count among `platforms`. Says which do not.
std::vector<std::string> gapsInLiftedTests(const Rule &rule, const Lists &before, const Lists &after,
                                           const std::string &package, const std::set<Platform> &platforms,
                                           const std::vector<Evidence> &evidence);

} // namespace assay
