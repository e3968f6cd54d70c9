#include "qualifier/lists/Entries.h"

#include "policies/PolicyFolder.h"
#include "qualifier/subject/Selection.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

std::vector<ListEntry> allEntriesOf(const Policy &policy) {
  std::vector<ListEntry> entries;
  entries.reserve(policy.lists.whitelist.size());
  for (const auto &[name, entry] : policy.lists.whitelist)
    entries.push_back({name,
                       entry.payload.empty() ? "unproved" : "whitelisted",
                       "",
                       {},
                       entry.reason,
                       entry.payload,
                       policy.whitelistPlaces.at(name)});
  for (const auto &[name, entry] : policy.lists.blacklist) {
    const std::string &place = policy.blacklistPlaces.at(name);
    if (entry.package)
      entries.push_back({name, entry.excludesWholly() ? "blacklisted" : "narrowed", "", entry.package->platforms,
                         entry.package->reason, "", place});
    for (const auto &[test, skip] : entry.tests)
      entries.push_back({name, "narrowed", test, skip.platforms, skip.reason, "", place});
  }
  std::ranges::stable_sort(entries, {}, &ListEntry::name);
  return entries;
}

/// The entries that the arguments cover. For an argument that covers none, those that decide about its packages.
std::set<std::string> entriesMeantBy(const ListRequest &request, const Policy &policy) {
  const PlacedNames listed = namesIn(policy);
  std::set<std::string> meant;
  for (const std::string &argument : request.packages) {
    std::set<std::string> found;
    for (const auto &[place, name] : listed)
      if (name == argument || patternMatches(argument, name)) found.insert(name);
    if (found.empty())
      for (const std::string &package : resolveNames({argument}, policy, request.payload))
        for (const Platform &platform : Platform::targets())
          found.insert({package, decide(policy.lists, package, platform).entry});
    meant.merge(found);
  }
  return meant;
}

} // namespace

std::vector<ListEntry> listEntries(const ListRequest &request) {
  if (!std::set<std::string>{"", "whitelisted", "unproved", "blacklisted", "narrowed"}.contains(request.status))
    throw badInput("\"{}\" is not a status; use whitelisted, unproved, blacklisted or narrowed", request.status);
  const Policy policy = PolicyFolder::requireToRead(request.policy).load();
  const std::set<std::string> meant = entriesMeantBy(request, policy);
  const std::optional<Platform> platform =
      request.platform.empty() ? std::nullopt : std::optional(Platform::parse(request.platform));
  auto isWanted = [&](const ListEntry &entry) {
    const bool isWhitelisted = entry.status == "whitelisted" || entry.status == "unproved";
    const bool hasStatus =
        request.status.empty() || request.status == entry.status || (request.status == "whitelisted" && isWhitelisted);
    const bool applies = !platform || (isWhitelisted ? decide(policy.lists, entry.name, *platform).whitelisted
                                                     : entry.platforms.empty() || entry.platforms.contains(*platform));
    const bool hasReason = toLower(entry.reason).find(toLower(request.reason)) != std::string::npos;
    return (request.packages.empty() || meant.contains(entry.name)) && hasStatus && applies && hasReason;
  };
  std::vector<ListEntry> entries;
  std::ranges::copy_if(allEntriesOf(policy), std::back_inserter(entries), isWanted);
  return entries;
}

} // namespace assay
