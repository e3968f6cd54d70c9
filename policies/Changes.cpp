// Compares decisions and not text, so no spelling of an entry can hide a narrowing.
#include "policies/Changes.h"

#include <fmt/core.h>

namespace assay {
namespace {

/// The platforms on which each part of a whitelisted package does not count, by test; "" is the package itself.
std::map<std::string, Exclusion> narrowingsOf(const Lists &lists, const std::string &package) {
  auto entry = lists.blacklist.find(package);
  if (entry == lists.blacklist.end() || !lists.whitelist.contains(package)) return {};
  std::map<std::string, Exclusion> parts = entry->second.tests;
  if (entry->second.package) parts[""] = *entry->second.package;
  return parts;
}

void addNewNarrowings(const Lists &from, const Lists &to, const std::string &package, Change::Kind kind,
                      std::vector<Change> &changes) {
  std::map<std::string, Exclusion> known = narrowingsOf(from, package);
  // A widening asks for evidence, which only a host can give.
  const std::vector<Platform> &platforms = kind == Change::Kind::Widened ? Platform::hosts() : Platform::targets();
  for (const auto &[test, exclusion] : narrowingsOf(to, package)) {
    std::set<Platform> fresh;
    for (const Platform &platform : platforms)
      if (exclusion.appliesTo(platform) && !(known.contains(test) && known[test].appliesTo(platform)))
        fresh.insert(platform);
    if (fresh.empty()) continue;
    bool everywhere = exclusion.platforms.empty() && !known.contains(test);
    changes.push_back({kind, package,
                       fmt::format("{} on {}{}", test.empty() ? "the package" : test,
                                   fresh.size() == platforms.size() ? "every platform" : platformNames(fresh),
                                   kind == Change::Kind::Narrowed ? ": " + exclusion.reason : ""),
                       everywhere ? std::set<Platform>() : fresh});
  }
}

} // namespace

std::string nameOf(Change::Kind kind) {
  switch (kind) {
  case Change::Kind::Promoted: return "promoted";
  case Change::Kind::Unproved: return "unproved";
  case Change::Kind::Refreshed: return "refreshed";
  case Change::Kind::Widened: return "widened";
  case Change::Kind::Narrowed: return "narrowed";
  case Change::Kind::Removed: return "removed";
  case Change::Kind::Redefined: return "redefined";
  }
  return {};
}

std::vector<Change> compareLists(const Lists &before, const Lists &after) {
  Whitelist either = after.whitelist;
  either.insert(before.whitelist.begin(), before.whitelist.end());
  std::vector<Change> changes;
  for (const auto &[package, entry] : either) {
    if (!after.whitelist.contains(package)) {
      changes.push_back({Change::Kind::Removed, package, decide(after, package, Platform::hosts().front()).reason});
      continue;
    }
    auto old = before.whitelist.find(package);
    bool isNew = old == before.whitelist.end();
    if (entry.payload.empty() && (isNew || !old->second.payload.empty()))
      changes.push_back({Change::Kind::Unproved, package, "no payload is named as evidence"});
    else if (isNew || old->second.payload != entry.payload)
      changes.push_back({isNew ? Change::Kind::Promoted : Change::Kind::Refreshed, package, "with " + entry.payload});
    addNewNarrowings(before, after, package, Change::Kind::Narrowed, changes);
    addNewNarrowings(after, before, package, Change::Kind::Widened, changes);
  }
  return changes;
}

} // namespace assay
