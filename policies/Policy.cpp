// Lays a folder's files over the built-in ones.
#include "policies/Policy.h"

#include "policies/Spelling.h"
#include "support/Text.h"

namespace assay {
namespace {

const std::string ruleFile = "promotion.yaml";
constexpr std::string_view profileFolder = "profiles/", yamlSuffix = ".yaml";

bool isProfileFile(std::string_view path) { return path.starts_with(profileFolder) && path.ends_with(yamlSuffix); }

} // namespace

bool isPolicyFile(std::string_view path) {
  return path == whitelistFile || path == blacklistFile || path == ruleFile || isProfileFile(path);
}

const Profile &Policy::profile(const std::string &name) const {
  if (auto found = profiles.find(name); found != profiles.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(profiles.size());
  for (const auto &[known, profile] : profiles) names.push_back(known);
  throw badInput("there is no profile \"{}\" (there are {}){}", name, join(names, ", "), didYouMean(name, names));
}

Policy parsePolicy(const PolicyFiles &files, const std::string &prefix) {
  PolicyFiles all = {
      {whitelistFile, "version: 1"},
      {blacklistFile, "version: 1"},
#include "Defaults.inc"
  };
  for (const auto &[path, bytes] : files) all[path] = bytes;

  Policy policy{parseLists({prefix + whitelistFile, all[whitelistFile]}, {prefix + blacklistFile, all[blacklistFile]}),
                parseRule(prefix + ruleFile, all[ruleFile])};
  for (const auto &[path, bytes] : all) {
    if (!isProfileFile(path)) continue;
    std::string name = path.substr(profileFolder.size(), path.size() - profileFolder.size() - yamlSuffix.size());
    policy.profiles[name] = parseProfile(name, prefix + path, bytes, policy.rule);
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
