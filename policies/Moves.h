// The ways in which a package changes sides. Each takes the lists and changes only that package's entries.
#pragma once

#include "policies/Lists.h"

namespace assay {

/// Part of a package: some platforms, some tests, or some tests on some platforms. Empty for the whole.
struct Part {
  std::set<Platform> platforms;
  std::vector<std::string> tests;

  bool isWhole() const { return platforms.empty() && tests.empty(); }
};

/// Adds or refreshes the entry. Narrowings by platform and by test stay.
void admit(Lists &lists, const std::string &package, WhitelistEntry entry);

/// Takes back a narrowing. One that the blacklist does not hold is bad input.
void liftNarrowing(Lists &lists, const std::string &package, const Part &part);

/// Moves the whole package to the blacklist, or narrows it.
void demote(Lists &lists, const std::string &package, const Part &part, const std::string &reason);

} // namespace assay
