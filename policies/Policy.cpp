// Lays a folder's files over the built-in ones.
#include "policies/Policy.h"

#include "support/Spelling.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

constexpr std::string_view profileFolder = "profiles/", yamlSuffix = ".yaml";

bool isProfileFile(std::string_view path) { return path.starts_with(profileFolder) && path.ends_with(yamlSuffix); }

} // namespace

bool isRulesFile(std::string_view path) { return path == ruleFile || isProfileFile(path); }

bool isPolicyFile(std::string_view path) { return path == whitelistFile || path == blacklistFile || isRulesFile(path); }

std::optional<std::string> policyFileMeantBy(const std::string &path) {
  const size_t dot = std::min(path.rfind('.'), path.size());
  const std::string ending = toLower(path.substr(dot)), meant = path.substr(0, dot) + std::string(yamlSuffix);
  bool isMisnamed = path != meant && (ending == ".yml" || ending == yamlSuffix) && isPolicyFile(meant);
  return isMisnamed ? std::optional(meant) : std::nullopt;
}

void Policy::requireEntriesSelect(const Profile &profile, Faults faults) const {
  std::vector<std::string> names;
  names.reserve(lists.whitelist.size());
  for (const auto &[name, entry] : lists.whitelist) names.push_back(name);
  for (const std::string &entry : profile.packages) {
    auto isSelected = [&](const std::string &name) { return patternMatches(entry, name); };
    if (entry == "*" || std::ranges::any_of(names, isSelected)) continue;
    std::string hint = didYouMean(entry, names);
    faults.add(badInput("{}: \"{}\" selects nothing from the whitelist{}",
                        profilePlaces.at(profile.name).ofPackages.at(entry), entry,
                        hint.empty() ? "; promote it, or use a profile without it" : hint));
  }
}

PlacedNames Policy::names() const {
  PlacedNames all = namesIn(*this);
  for (const auto &[name, place] : rulePlaces.ofArguments) all.emplace_back(place, name);
  for (const auto &[profile, places] : profilePlaces)
    for (const auto &[name, place] : places.ofArguments) all.emplace_back(place, name);
  return all;
}

const Profile &Policy::profile(const std::string &name) const {
  if (auto found = profiles.find(name); found != profiles.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(profiles.size());
  for (const auto &[known, profile] : profiles) names.push_back(known);
  throw badInput("there is no profile \"{}\" (there are {}){}", name, join(names, ", "), didYouMean(name, names));
}

Policy parsePolicy(const PolicyFiles &files, const std::string &prefix, const std::string &rulesFolder, Faults faults) {
  PolicyFiles all = {
      {whitelistFile, "version: 1"},
      {blacklistFile, "version: 1"},
#include "Defaults.inc"
  };
  for (const auto &[path, bytes] : files) all[path] = bytes;

  Policy policy{
      parseLists({prefix + whitelistFile, all[whitelistFile]}, {prefix + blacklistFile, all[blacklistFile]}, faults)};
  faults.attempt(
      [&] { policy.rule = parseRule(prefix + rulesFolder + ruleFile, all[ruleFile], policy.rulePlaces, faults); });
  for (const auto &[path, bytes] : all) {
    if (!isProfileFile(path)) continue;
    std::string name = path.substr(profileFolder.size(), path.size() - profileFolder.size() - yamlSuffix.size());
    if (files.contains(path)) policy.ownProfiles.insert(name);
    const std::string fileName = (files.contains(path) ? prefix + rulesFolder : "the built-in ") + path;
    Profile &profile = policy.profiles[name];
    faults.attempt(
        [&] { profile = parseProfile(name, fileName, bytes, policy.rule, policy.profilePlaces[name], faults); });
    // A folder with only the two lists is about its own packages.
    if (!files.contains(path)) profile.seeds = profile.freshSeeds = 0;
  }
  return policy;
}

std::vector<Change> comparePolicies(const Policy &before, const Policy &after) {
  std::vector<Change> changes = compareLists(before.lists, after.lists);
  if (before.rule != after.rule) changes.push_back({Change::Kind::Redefined, ruleFile, "the promotion rule differs"});
  for (const auto &[name, profile] : before.profiles)
    if (!after.profiles.contains(name) || after.profiles.at(name) != profile)
      changes.push_back({Change::Kind::Redefined, fmt::format("{}{}{}", profileFolder, name, yamlSuffix),
                         "the profile's settings differ"});
  return changes;
}

} // namespace assay
