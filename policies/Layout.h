// Where a policy's files lie. The rule and the profiles are beside the two lists, or in a folder named policies beside
// them. That is the same question for a work tree and for a commit, so it is asked of a list of paths.
#pragma once

#include "policies/Policy.h"

#include <functional>

namespace assay {

inline const std::string rulesFolderName = "policies";

struct Layout {
  /// `paths` are relative to the lists' folder. A file that would not be read is a fault, named after `prefix`.
  Layout(const std::set<std::string> &paths, std::string prefix, Faults faults = {});

  /// `read` gets one of the paths.
  Policy parse(const std::function<std::string(const std::string &)> &read) const;

  std::string prefix;
  Faults faults;
  /// "policies/", or empty if the rule and the profiles are beside the lists.
  std::string rulesFolder;
  /// By the name that PolicyFiles has for it.
  std::map<std::string, std::string> pathOf;
};

} // namespace assay
