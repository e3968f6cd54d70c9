// Runs a child so that nothing outlives it and nothing waits for ever. The child leads a process group of its own,
// which is killed when the child ends, when a deadline passes, and on Ctrl-C. Any number of threads may run children at
// once.
#pragma once

#include "support/Environment.h"

#include <chrono>
#include <functional>
#include <string_view>
#include <vector>

namespace assay {

using OutputHandler = std::function<void(std::string_view chunk)>;

struct ProcessOptions {
  /// A first word without a slash is looked up on the child's PATH.
  std::vector<std::string> argv;
  /// Empty for the current folder.
  std::filesystem::path directory;
  /// The child's whole environment; this process's when unset.
  std::optional<Environment> environment;

  std::optional<std::chrono::milliseconds> timeout;
  /// The longest that the child may go without writing anything.
  std::optional<std::chrono::milliseconds> silenceTimeout;
  /// After a timeout the child gets SIGQUIT, which makes a Go program print its stacks, and SIGKILL this much later.
  std::chrono::milliseconds quitGrace{0};

  /// Sends stderr down the stdout pipe, which keeps their order.
  bool mergeErrors = false;
  /// A stream with a handler goes to it as it arrives; one without is kept in the result, up to `captureLimit` bytes.
  OutputHandler onOutput, onErrors;
  /// More than this is an environment error: a cut answer must not be taken for a whole one.
  size_t captureLimit = size_t{256} << 20;

  /// For what must be undone after Ctrl-C.
  bool despiteInterrupt = false;
  /// Runs in the child between fork and exec, so it must not allocate. Returns 0, or an errno that fails the start.
  std::function<int()> beforeExec;
  /// Runs in the child in place of a program and gives its exit code: a deadline for a library call that has none. Only
  /// for callers with no other busy threads.
  std::function<int()> body;
};

struct ProcessResult {
  /// Meaningful when `signal` is 0.
  int exitCode = -1;
  int signal = 0;
  bool timedOut = false;
  std::string output, errors;
  std::chrono::milliseconds elapsed{0};
  /// Of the child, and of the descendants that it waited for.
  double cpuSeconds = 0;

  bool succeeded() const { return exitCode == 0 && signal == 0 && !timedOut; }
  /// "exit code 2", "signal 9 (Killed)" or "a timeout".
  std::string describe() const;
};

/// Standard input is /dev/null. Throws an environment error when the child cannot start, and Interrupted on Ctrl-C,
/// even if that reached the child a moment earlier.
ProcessResult runProcess(const ProcessOptions &options);

/// The child's stdout. Any failure is an environment error that quotes the end of what the child wrote.
std::string runChecked(const ProcessOptions &options);

/// Replaces this process, for commands that hand the terminal to another program.
[[noreturn]] void replaceProcess(const std::vector<std::string> &argv, const Environment &environment);

/// The same for a caller that has work left. Returns the status that a shell would show. With `onOutput`, that
/// gets what the child would have written to the terminal, and an empty chunk now and then while it writes nothing.
int runOnTerminal(const std::vector<std::string> &argv, const Environment &environment,
                  const OutputHandler &onOutput = {});

/// The words as a shell would need them, for messages and logs.
std::string quoteCommand(const std::vector<std::string> &argv);

} // namespace assay
