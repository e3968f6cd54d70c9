// The only file that includes CLI11.
#include "qualifier/cli/Command.h"

#include "qualifier/cli/CommandLine.h"
#include "qualifier/reuse/CacheLease.h"
#include "support/Error.h"

#include <CLI/CLI.hpp>

namespace assay {

struct Command::Tree {
  std::vector<std::shared_ptr<void>> optionValues;
  std::map<const CLI::App *, std::function<Answer(bool)>> actions;
  std::map<const CLI::App *, std::string> examples;
  std::map<const CLI::App *, std::pair<Outline::Foreign, std::vector<std::string> *>> foreignWords;
  bool json = false;
};

namespace {

std::multimap<int, void (*)(Command &)> &commandFiles() {
  static std::multimap<int, void (*)(Command &)> files;
  return files;
}

std::string pathOf(const CLI::App &command) {
  return command.get_parent() ? pathOf(*command.get_parent()) + " " + command.get_name() : command.get_name();
}

/// The command that the parsed line names.
const CLI::App *innermost(const CLI::App &command) {
  return command.get_subcommands().empty() ? &command : innermost(*command.get_subcommands().front());
}

OutlinedOption outlineOf(const CLI::Option &option) {
  OutlinedOption outlined{.help = option.get_description(),
                          .values = option.get_items_expected_min(),
                          .isRequired = option.get_required(),
                          .takesSeveral = option.get_expected_max() > 1};
  for (const std::string &name : option.get_snames()) outlined.names.push_back("-" + name);
  for (const std::string &name : option.get_lnames()) outlined.names.push_back("--" + name);
  if (outlined.values > 0) outlined.valueName = option.get_type_name();
  if (option.get_positional()) outlined.names = {outlined.valueName = option.get_name()};
  return outlined;
}

} // namespace

CommandFile::CommandFile(int rank, void (*add)(Command &)) { commandFiles().emplace(rank, add); }

Command Command::subcommand(const std::string &name, const std::string &summary, const std::string &example) {
  CLI::App *command = app.add_subcommand(name, summary)->footer("Example:\n  " + example)->require_subcommand(0, 1);
  tree.examples[command] = example;
  return {tree, *command};
}

void Command::keepAlive(std::shared_ptr<void> values) { tree.optionValues.push_back(std::move(values)); }

void Command::flag(const std::string &names, bool &value, const std::string &help) { app.add_flag(names, value, help); }

void Command::option(const std::string &names, std::string &value, const std::string &valueName,
                     const std::string &help) {
  auto hasText = [](const std::string &text) { return std::string(text.empty() ? "the value is empty" : ""); };
  app.add_option(names, value, help)->type_name(valueName)->check(hasText);
}

void Command::option(const std::string &names, std::optional<int> &positive, const std::string &valueName,
                     const std::string &help) {
  app.add_option_function<int>(
         names, [&positive](int value) { positive = value; }, help)
      ->type_name(valueName)
      ->check(CLI::Range(1, 1'000'000'000).description(""));
}

void Command::option(const std::string &names, std::pair<std::string, std::string> &two, const std::string &valueNames,
                     const std::string &help) {
  app.add_option(names, two, help)->type_name(valueNames);
}

void Command::option(const std::string &names, std::vector<std::string> &values, const std::string &valueName,
                     const std::string &help) {
  app.add_option(names, values, help)->type_name(valueName)->allow_extra_args(false);
}

void Command::argument(const std::string &name, std::string &value, Need need, const std::string &help) {
  app.add_option(name, value, help)->type_name("")->required(need == Need::Required);
}

void Command::argument(const std::string &name, std::vector<std::string> &values, Need need, const std::string &help) {
  app.add_option(name, values, help)->type_name("")->required(need == Need::Required);
}

void Command::passThrough(std::vector<std::string> &words) {
  tree.foreignWords[&app] = {Outline::Foreign::FromFirstUnknown, &words};
}

void Command::afterDashes(std::vector<std::string> &words, const std::string &help) {
  tree.foreignWords[&app] = {Outline::Foreign::AfterDashes, &words};
  app.footer(help + "\n\n" + app.get_footer());
}

void Command::action(std::function<Answer(bool)> run, Caches caches) {
  app.add_flag("--json", tree.json, "Print one JSON document on stdout");
  tree.actions[&app] = [run = std::move(run), caches](bool json) {
    if (caches == Caches::Unused) return run(json);
    const CacheLease lease(Home::fromEnvironment(), cacheLimit());
    if (caches == Caches::HandedOver) lease.handOver();
    return run(json);
  };
}

Outline Command::outline() const {
  Outline outline{app.get_name(), pathOf(app), app.get_description(), tree.examples.at(&app)};
  for (const CLI::Option *option : app.get_options())
    (option->get_positional() ? outline.arguments : outline.options).push_back(outlineOf(*option));
  for (CLI::App *below : app.get_subcommands([](CLI::App *) { return true; }))
    outline.commands.push_back(Command(tree, *below).outline());
  if (tree.foreignWords.contains(&app)) outline.foreign = tree.foreignWords.at(&app).first;
  return outline;
}

std::string Command::helpOf(const std::vector<std::string> &words) const {
  const CLI::App *command = &app;
  for (const std::string &word : words) command = command->get_subcommand(word);
  // App::help would describe the command that is running, which is `help`.
  return command->get_formatter()->make_help(command, pathOf(*command), CLI::AppFormatMode::Normal);
}

std::string versionOfAssay() { return ASSAY_VERSION; }

Answer dispatch(int argc, char **argv) {
  CLI::App app("Tells which Go packages work when an exact LLVM revision compiles them.", "assay");
  Command::Tree tree{.examples = {{&app, "assay payload build && assay qualify --profile quick"}}};
  app.footer("Example:\n  " + tree.examples[&app] + "\n\nExit codes: " + exitCodesInBrief);
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", "assay " + versionOfAssay());
  Command root(tree, app);
  for (auto [rank, add] : commandFiles()) add(root);

  const Outline outline = root.outline();
  const CommandLine line = readCommandLine(outline, {argv + 1, argv + argc});
  const std::string &name = line.command->path;
  try {
    app.parse(std::vector(line.own.rbegin(), line.own.rend()));
  } catch (const CLI::Success &shown) {
    app.exit(shown);
    return Answer::Positive;
  } catch (const CLI::ParseError &error) {
    throw badInput("{}; see `{} --help`", error.what(), name);
  }
  const CLI::App *command = innermost(app);
  if (!tree.actions.contains(command)) throw badInput("`{}` needs a command\n\n{}", name, app.help());
  if (!line.foreign.empty()) *tree.foreignWords.at(command).second = line.foreign;
  return tree.actions[command](tree.json);
}

} // namespace assay
