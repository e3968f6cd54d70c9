// The two lists as one table, for `assay policy list`.
#pragma once

#include "qualifier/lists/ListUpkeep.h"

namespace assay {

/// A package, a pattern or a program; or one test of a package.
struct ListEntry {
  std::string name;
  /// "whitelisted", "unproved", "blacklisted" or "narrowed".
  std::string status;
  std::string test;
  /// Empty for all.
  std::set<Platform> platforms;
  std::string reason, payload, place;
};

/// By name: those that pass the request's packages, status, platform and reason.
std::vector<ListEntry> listEntries(const ListRequest &request);

} // namespace assay
