// Everything that a policy folder says, parsed together so that no command acts on half of it.
#pragma once

#include "policies/Changes.h"
#include "policies/ListReader.h"
#include "policies/Profile.h"

namespace assay {

/// A folder's files by their path in it: the two lists, promotion.yaml and profiles/NAME.yaml.
using PolicyFiles = std::map<std::string, std::string>;

inline const std::string whitelistFile = "whitelist.yaml", blacklistFile = "blacklist.yaml",
                         ruleFile = "promotion.yaml";

/// The rule or a profile.
bool isRulesFile(std::string_view path);
bool isPolicyFile(std::string_view path);
/// The policy file that this one would be with the right ending, such as promotion.yaml for promotion.yml.
std::optional<std::string> policyFileMeantBy(const std::string &path);

struct Policy : ParsedLists {
  Rule rule;
  std::map<std::string, Profile> profiles;
  /// Those that are not built in.
  std::set<std::string> ownProfiles;
  RulesPlaces rulePlaces;
  std::map<std::string, RulesPlaces> profilePlaces;

  /// An unknown name is bad input.
  const Profile &profile(const std::string &name) const;
  /// An entry of its `packages` that selects nothing from the whitelist is a fault.
  void requireEntriesSelect(const Profile &profile, Faults faults = {}) const;
  /// Those that must mean something to Go: the lists', and the keys of `test_args`.
  PlacedNames names() const;
};

/// An absent list is empty, and an absent rule or profile is the built-in one. In errors, `prefix` goes before each
/// file's name, and `rulesFolder` between the two for the rule and the profiles.
Policy parsePolicy(const PolicyFiles &files, const std::string &prefix, const std::string &rulesFolder = {},
                   Faults faults = {});

/// Changes to the lists, then to the rule and the profiles.
std::vector<Change> comparePolicies(const Policy &before, const Policy &after);

} // namespace assay
