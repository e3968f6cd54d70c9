// What a team's packages need in order to be built and tested at all. Each of these changes what is tested, so the rule
// names them, and a run is evidence only if it used exactly those.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace assay {

/// For test binaries, by import path, `PATH/...` or `*`. The most specific entry applies.
using TestArguments = std::map<std::string, std::vector<std::string>>;

struct Needs {
  /// Sorted.
  std::vector<std::string> tags;
  bool cgo = false, race = false;
  /// A go.work is not followed.
  bool noWorkspace = false;
  TestArguments arguments;

  bool operator==(const Needs &) const = default;
};

/// Each text holds tags with commas or spaces between them. Sorted; a malformed one is bad input.
std::vector<std::string> parseTags(const std::vector<std::string> &texts);

/// Bad input for a flag of the testing package that could hide a test or its outcome.
void requireHarmless(const std::string &argument);
/// The words for every package; no entry if there are none.
TestArguments argumentsForAll(const std::vector<std::string> &words);
/// None for a subject that is no package.
std::vector<std::string> argumentsFor(const TestArguments &arguments, const std::string &package);

/// How a run of the package differs from what was demanded, as reasons why it does not count.
std::vector<std::string> departuresFrom(const Needs &demanded, const Needs &used, const std::string &package);

} // namespace assay
