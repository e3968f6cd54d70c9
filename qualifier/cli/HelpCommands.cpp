// `assay help`, `version` and `completion`: what assay says of itself.
#include "payloads/Sources.h"
#include "qualifier/cli/CommandLine.h"
#include "qualifier/cli/Completion.h"
#include "qualifier/cli/ManPage.h"
#include "qualifier/cli/Shared.h"

namespace assay {
namespace {

struct HelpOptions {
  std::vector<std::string> words;
  std::string shell;
  bool man = false;
};

Json optionsAsJson(const std::vector<OutlinedOption> &options) {
  Json all = Json::array();
  for (const OutlinedOption &option : options)
    all.push_back({{"names", option.names}, {"value", textOrNull(option.valueName)}, {"help", option.help}});
  return all;
}

Json outlineAsJson(const Outline &command) {
  Json below = Json::array();
  for (const Outline &other : command.commands) below.push_back(outlineAsJson(other));
  return {{"command", command.path},
          {"summary", command.summary},
          {"example", command.example},
          {"arguments", optionsAsJson(command.arguments)},
          {"options", optionsAsJson(command.options)},
          {"commands", below}};
}

Answer showHelp(const Command &root, const HelpOptions &options, bool json) {
  const Outline whole = root.outline();
  if (options.man && (json || !options.words.empty()))
    throw badInput("--man prints one page about all commands; give it neither a command nor --json");
  if (options.man) return deliver(manPage(whole, versionOfAssay()), "");
  const Outline *command = &whole;
  for (const std::string &word : options.words) command = &requireCommand(*command, word);
  return deliver(json ? writeDocument(outlineAsJson(*command)) : root.helpOf(options.words), "");
}

/// The commit lies beside the program and not in it, since a program that differs reuses no cached result.
Answer showVersion(bool json) {
  const std::optional<Sources> sources = Sources::installed();
  const std::string commit = sources ? sources->revision() : "";
  printAnswer(json, {{"assay", versionOfAssay()}, {"commit", textOrNull(commit)}},
              {fmt::format("assay {} (commit {})", versionOfAssay(), commit.empty() ? "unknown" : commit)});
  return Answer::Positive;
}

Answer showCompletion(const Command &root, const std::string &shell, bool json) {
  const std::string script = completionScript(root.outline(), shell);
  return deliver(json ? writeDocument({{"shell", shell}, {"script", script}}) : script, "");
}

void addHelpCommands(Command &root) {
  auto &options = root.options<HelpOptions>();
  Command help = root.subcommand("help", "Describe a command", "assay help policy init");
  help.argument("COMMAND", options.words, Command::Need::Optional, "By default assay itself");
  help.flag("--man", options.man, "Print the source of the man page");
  help.action([root, &options](bool json) { return showHelp(root, options, json); }, Caches::Unused);

  root.subcommand("version", "Print assay's version and commit", "assay version").action(showVersion, Caches::Unused);

  Command completion =
      root.subcommand("completion", "Print a script that completes assay's words", "source <(assay completion bash)");
  completion.argument("SHELL", options.shell, Command::Need::Required, "bash, zsh or fish");
  completion.action([root, &options](bool json) { return showCompletion(root, options.shell, json); }, Caches::Unused);
}

const CommandFile helpCommands(100, addHelpCommands);

} // namespace
} // namespace assay
