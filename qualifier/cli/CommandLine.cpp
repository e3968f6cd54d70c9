#include "qualifier/cli/CommandLine.h"

#include "support/Error.h"
#include "support/Spelling.h"

#include <algorithm>
#include <map>

namespace assay {
namespace {

/// A name that is cut short is too far from the whole for didYouMean.
std::string hintAmong(const std::string &typed, const std::vector<std::string> &known) {
  for (const std::string &name : known)
    if (typed.size() >= 3 && name.starts_with(typed)) return didYouMean(name, {name});
  return didYouMean(typed, known);
}

std::string hintAtOption(const Outline &command, const std::string &typed) {
  static const std::map<std::string, std::string> ofGoTest = {{"--run", "--test"}, {"--p", "--jobs"}, {"--args", "--"}};
  const std::string asLong = typed.starts_with("--") ? typed : "-" + typed;
  if (auto ours = ofGoTest.find(asLong); ours != ofGoTest.end() && !command.option(asLong)) {
    const bool takesDashes = ours->second == "--" && command.foreign == Outline::Foreign::AfterDashes;
    if (takesDashes || command.option(ours->second)) return didYouMean(ours->second, {ours->second});
  }
  if (command.option(asLong)) return didYouMean(asLong, {asLong});
  std::vector<std::string> known;
  known.reserve(command.options.size());
  for (const OutlinedOption &option : command.options) known.push_back(option.names.back());
  return asLong.size() > 3 ? hintAmong(asLong, known) : "";
}

Error unknownWord(const Outline &command, const char *kind, const std::string &word, const std::string &hint) {
  return badInput("`{}` has no {} \"{}\"{}", command.path, kind, word,
                  hint.empty() ? "; see `" + command.path + " --help`" : hint);
}

/// How many of the following words are the option's values.
size_t valuesAfter(const Outline &command, const std::string &word) {
  const std::string name = word.substr(0, word.find('='));
  if (const OutlinedOption *option = command.option(name)) return option->values - (name != word && option->values > 0);
  const OutlinedOption *joined = command.option(word.substr(0, 2));
  if (joined && joined->values > 0 && !command.option("-" + name)) return 0; // -j4
  throw unknownWord(command, "option", name, hintAtOption(command, name));
}

/// The go command has one flag of its own before its subcommand, -C.
bool startsForeignWords(const Outline &command, const std::string &word) {
  if (command.foreign != Outline::Foreign::FromFirstUnknown) return false;
  const std::string name = word.substr(0, word.find('='));
  return !word.starts_with('-') || name == "-C" || name == "--C";
}

} // namespace

const Outline &requireCommand(const Outline &parent, const std::string &word) {
  if (const Outline *command = parent.command(word)) return *command;
  std::vector<std::string> known(parent.commands.size());
  std::ranges::transform(parent.commands, known.begin(), &Outline::name);
  throw unknownWord(parent, "command", word, hintAmong(word, known));
}

CommandLine readCommandLine(const Outline &root, const std::vector<std::string> &words) {
  CommandLine line{&root, words};
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string &word = words[i];
    const bool isDashes = word == "--";
    if (isDashes && line.command->foreign == Outline::Foreign::None) break;
    if (isDashes || startsForeignWords(*line.command, word)) {
      line.foreign.assign(words.begin() + i + isDashes, words.end());
      line.own.resize(i);
      break;
    }
    if (word.size() > 1 && word.starts_with('-'))
      i += valuesAfter(*line.command, word);
    else if (!line.command->commands.empty())
      line.command = &requireCommand(*line.command, word);
  }
  return line;
}

} // namespace assay
