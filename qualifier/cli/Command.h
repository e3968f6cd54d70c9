// How a command joins `assay`. Each file in this folder describes its commands through this class, so that CLI11,
// which is slow to compile, is included once, and so that every command has --json and an example in its help.
#pragma once

#include "qualifier/cli/Outline.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

namespace assay {

/// How a command that ran to its end exits: 0 or 1. Anything else is thrown as an Error.
enum class Answer { Positive, Negative };

inline Answer answer(bool positive) { return positive ? Answer::Positive : Answer::Negative; }

/// How a command stands to the caches.
enum class Caches {
  /// It has a lease while it runs.
  Leased,
  /// It becomes another program, which keeps the lease.
  HandedOver,
  Unused,
};

class Command {
public:
  struct Tree;
  Command(Tree &tree, CLI::App &app) : tree(tree), app(app) {}

  Command subcommand(const std::string &name, const std::string &summary, const std::string &example);

  /// A place for option values that lasts as long as the program.
  template <class Options> Options &options() {
    auto values = std::make_shared<Options>();
    keepAlive(values);
    return *values;
  }

  /// `names` is "--long" or "-s,--long".
  void flag(const std::string &names, bool &value, const std::string &help);
  void option(const std::string &names, std::string &value, const std::string &valueName, const std::string &help);
  void option(const std::string &names, std::optional<int> &positive, const std::string &valueName,
              const std::string &help);
  void option(const std::string &names, std::pair<std::string, std::string> &two, const std::string &valueNames,
              const std::string &help);
  /// May be repeated, with one value each time.
  void option(const std::string &names, std::vector<std::string> &values, const std::string &valueName,
              const std::string &help);

  enum class Need { Optional, Required };
  void argument(const std::string &name, std::string &value, Need need, const std::string &help);
  void argument(const std::string &name, std::vector<std::string> &values, Need need, const std::string &help);
  /// Takes the first word that is not an option of this command, and all after it, unread.
  void passThrough(std::vector<std::string> &words);
  /// Takes all after `--`, unread. `help` says what becomes of them.
  void afterDashes(std::vector<std::string> &words, const std::string &help);

  /// What the command does. `json` is the --json flag.
  void action(std::function<Answer(bool json)> run, Caches caches = Caches::Leased);

  /// Of this command and those below it, once all are added.
  Outline outline() const;
  /// What --help prints for the command below this one that the words name.
  std::string helpOf(const std::vector<std::string> &words) const;

private:
  void keepAlive(std::shared_ptr<void> values);

  Tree &tree;
  CLI::App &app;
};

/// A file adds its commands with one constant: `const CommandFile registered(30, addPayloadCommands);`.
/// `rank` orders the help: doctor 10, pin 20, payload 30, go 40, qualify 50, reports 60, lists 70, release 80,
/// clean 90, help 100.
struct CommandFile {
  CommandFile(int rank, void (*add)(Command &root));
};

/// "0.1.0"
std::string versionOfAssay();

/// Parses the command line and runs the one command that it names. Help counts as a positive answer.
Answer dispatch(int argc, char **argv);

} // namespace assay
