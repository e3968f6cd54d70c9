// An option's value is completed by its name in --help: every SCOPE is one of the scopes, and every DIR a folder.
#include "qualifier/cli/Completion.h"

#include "policies/Profile.h"
#include "qualifier/report/Formats.h"
#include "support/Error.h"
#include "support/Platform.h"
#include "support/Process.h"
#include "support/Spelling.h"
#include "support/Text.h"

#include <map>

namespace assay {
namespace {

using ScriptWriter = std::string (*)(const Outline &);
std::vector<std::string> shellNames();

struct Offer {
  enum class Paths { None, Folders, Files };
  std::vector<std::string> words;
  Paths paths = Paths::None;
};

Offer offerFor(const std::string &valueName) {
  using enum Offer::Paths;
  std::vector<std::string> platforms;
  for (const Platform &platform : Platform::targets()) platforms.push_back(platform.str());
  const Offer run = {{"last"}, Files};
  const std::map<std::string, Offer> offers = {
      {"SCOPE", {{nameOf(Scope::Package), nameOf(Scope::NoRuntime), nameOf(Scope::Closure)}}},
      {"LEVEL", {{"O0", "O1", "O2", "O3"}}},
      {"FORMAT", {formatNames()}},
      {"OS/ARCH", {platforms}},
      {"SHELL", {shellNames()}},
      {"RUN", run},
      {"BEFORE", run},
      {"AFTER", run},
      {"PKG", {{}, Folders}},
      {"DIR", {{}, Folders}}};
  if (auto known = offers.find(valueName); known != offers.end()) return known->second;
  // In "NAME|PATH" and "on|SEED", the words in capitals stand for something, and the others for themselves.
  Offer offer;
  for (const std::string &choice : split(valueName, '|')) {
    if (choice == toLower(choice)) offer.words.push_back(choice);
    if (choice == "FILE" || choice == "DIR" || choice == "PATH" || choice == "ARCHIVE") offer.paths = Files;
  }
  return offer;
}

/// For a word that is no option, nor the value of one.
Offer offerForArguments(const Outline &root, const Outline &command) {
  if (command.foreign == Outline::Foreign::FromFirstUnknown) return {{}, Offer::Paths::Files};
  const std::string valueName = command.arguments.empty() ? "" : command.arguments.front().valueName;
  Offer offer = offerFor(valueName);
  for (const Outline &below : (valueName == "COMMAND" ? root : command).commands) offer.words.push_back(below.name);
  return offer;
}

std::string shellWord(const std::string &text) { return quoteCommand({text}); }

std::string bashAssignments(const Offer &offer) {
  using enum Offer::Paths;
  return fmt::format("offer={} paths={}", shellWord(join(offer.words, " ")),
                     offer.paths == Folders ? "dirnames"
                     : offer.paths == Files ? "default"
                                            : "''");
}

std::string bashScript(const Outline &root) {
  std::vector<std::string> paths;
  std::string ofCommands, ofValues;
  for (const Outline *command : root.all()) {
    paths.push_back(shellWord(command->path));
    std::vector<std::string> names;
    for (const OutlinedOption &option : command->options) {
      std::vector<std::string> cases;
      for (const std::string &name : option.names) {
        names.push_back(name);
        cases.push_back(shellWord(command->path + " " + name));
      }
      if (option.values > 0)
        ofValues +=
            fmt::format("  {}) options='' {} ;;\n", join(cases, " | "), bashAssignments(offerFor(option.valueName)));
    }
    ofCommands += fmt::format("  {}) options={} {} ;;\n", paths.back(), shellWord(join(names, " ")),
                              bashAssignments(offerForArguments(root, *command)));
  }
  return fmt::format(R"sh(# Completion of assay for bash, from `assay completion bash`.
_assay() {{
  local word command=assay current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} options offer paths
  # Bash makes three words of --option=value.
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  [[ $current == = ]] && current=
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$command $word" in
    {}) command+=" $word" ;;
    *' --') return ;;
    esac
  done
  case $command in
{}  esac
  case "$command $previous" in
{}  esac
  [[ $current == -* ]] && offer=$options paths=
  mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$current")
  [[ -z $paths ]] || compopt -o "$paths" 2>/dev/null || true
}}
complete -F _assay assay
)sh",
                     join(paths, " | "), ofCommands, ofValues);
}

std::string withBackslashes(std::string_view text, std::string_view special) {
  std::string escaped;
  for (char c : text) {
    if (c == '\\' || special.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string zshAction(const Offer &offer) {
  const std::string words = "(" + join(offer.words, " ") + ")";
  if (offer.paths == Offer::Paths::None) return offer.words.empty() ? " " : words;
  const std::string paths = offer.paths == Offer::Paths::Folders ? "_files -/" : "_files";
  return offer.words.empty() ? paths : fmt::format(R"({{_alternative "words:word:{}" "files:file:{}"}})", words, paths);
}

std::string zshFunctionName(const Outline &command) { return "_" + join(split(command.path, ' '), "_"); }

std::string zshFunction(const Outline &root, const Outline &command) {
  std::vector<std::string> specs;
  for (const OutlinedOption &option : command.options)
    for (const std::string &name : option.names) {
      const char *joint = option.values == 0 ? "" : name.starts_with("--") ? "=" : "+";
      std::string spec =
          fmt::format("{}{}{}[{}]", option.takesSeveral ? "*" : "", name, joint, withBackslashes(option.help, "[]"));
      for (int i = 0; i < option.values; ++i)
        spec += fmt::format(":{}:{}", withBackslashes(option.valueName, ":"), zshAction(offerFor(option.valueName)));
      specs.push_back(shellWord(spec));
    }
  std::string text = zshFunctionName(command) + "() {\n";
  if (command.commands.empty()) {
    if (!command.arguments.empty() || command.foreign != Outline::Foreign::None)
      specs.push_back(shellWord("*:argument:" + zshAction(offerForArguments(root, command))));
    return text + "  _arguments -S \\\n    " + join(specs, " \\\n    ") + "\n}\n\n";
  }
  text += "  local context state state_descr line\n  local -A opt_args\n  local -a choices=(\n";
  for (const Outline &below : command.commands) text += "    " + shellWord(below.name + ":" + below.summary) + "\n";
  return text + fmt::format(R"sh(  )
  _arguments {0} '1:command:->command' '*::argument:->below' && return
  case $state in
  command) _describe command choices ;;
  below) (($+functions[{1}_$words[1]])) && {1}_$words[1] ;;
  esac
}}

)sh",
                            join(specs, " "), zshFunctionName(command));
}

std::string zshScript(const Outline &root) {
  std::string text = "#compdef assay\n# Completion of assay for zsh, from `assay completion zsh`.\n\n";
  for (const Outline *command : root.all()) text += zshFunction(root, *command);
  return text + "# This file is either loaded as the function, or sourced.\n"
                "if [[ $funcstack[1] == _assay ]]; then _assay \"$@\"; else compdef _assay assay; fi\n";
}

std::string fishWord(std::string_view text) { return "'" + withBackslashes(text, "'") + "'"; }

std::string fishOffer(const Offer &offer) {
  std::vector<std::string> words = offer.words;
  if (offer.paths == Offer::Paths::Folders) words.emplace_back("(__fish_complete_directories)");
  return (offer.paths == Offer::Paths::Files ? " -F" : " -f") +
         (words.empty() ? "" : " -a " + fishWord(join(words, " ")));
}

std::string fishScript(const Outline &root) {
  std::vector<std::string> paths;
  std::string rules;
  for (const Outline *command : root.all()) {
    paths.push_back(fishWord(command->path));
    const std::string start = "complete -c assay -n " + fishWord("__assay_is_at " + command->path);
    for (const Outline &below : command->commands)
      rules += fmt::format("{} -f -a {} -d {}\n", start, below.name, fishWord(below.summary));
    if (command->commands.empty()) rules += start + fishOffer(offerForArguments(root, *command)) + "\n";
    for (const OutlinedOption &option : command->options) {
      rules += start;
      for (const std::string &name : option.names)
        rules += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      if (option.values > 0) rules += " -r" + fishOffer(offerFor(option.valueName));
      rules += " -d " + fishWord(option.help) + "\n";
    }
  }
  return fmt::format(R"sh(# Completion of assay for fish, from `assay completion fish`.
function __assay_is_at
    set -l at assay
    for word in (commandline -opc)[2..-1]
        contains -- "$at $word" {}; and set at "$at $word"
    end
    test "$at" = "$argv"
end

{})sh",
                     join(paths, " "), rules);
}

const std::map<std::string, ScriptWriter> scriptWriters = {
    {"bash", bashScript}, {"fish", fishScript}, {"zsh", zshScript}};

std::vector<std::string> shellNames() {
  std::vector<std::string> names;
  names.reserve(scriptWriters.size());
  for (const auto &[name, write] : scriptWriters) names.push_back(name);
  return names;
}

} // namespace

std::string completionScript(const Outline &root, const std::string &shell) {
  if (auto writer = scriptWriters.find(shell); writer != scriptWriters.end()) return writer->second(root);
  throw badInput("there is no completion for \"{}\" (there is for {}){}", shell, join(shellNames(), ", "),
                 didYouMean(shell, shellNames()));
}

} // namespace assay
