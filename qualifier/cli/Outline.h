// What the commands declare about themselves, as plain values. The shells' completions, the man page and the check for
// typos are all made from it, so none of them can differ from --help.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assay {

struct OutlinedOption {
  /// "-o" and "--out"; for an argument, its one name.
  std::vector<std::string> names;
  /// Empty for a flag that takes no value. An argument's is its name.
  std::string valueName;
  std::string help;
  /// How many words after it are its own.
  int values = 0;
  bool isRequired = false, takesSeveral = false;
};

struct Outline {
  /// Which words go unread to another program.
  enum class Foreign { None, AfterDashes, FromFirstUnknown };

  /// "list", and "assay run list".
  std::string name, path;
  std::string summary, example;
  std::vector<OutlinedOption> options, arguments;
  std::vector<Outline> commands;
  Foreign foreign = Foreign::None;

  /// Null if there is none.
  const OutlinedOption *option(std::string_view optionName) const;
  const Outline *command(std::string_view commandName) const;
  /// This command and all below it, each before its own.
  std::vector<const Outline *> all() const;
};

inline constexpr const char *exitCodesInBrief = "0 yes, 1 no, 2 bad usage or input, 3 the environment failed.";

} // namespace assay
