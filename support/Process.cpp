// fork, exec and one poll loop over the child's two pipes.
#include "support/Process.h"

#include "support/Error.h"
#include "support/FileDescriptor.h"
#include "support/Interrupt.h"
#include "support/Text.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// How long to go on reading after the child's end, in case a process that left the group still writes to a pipe.
constexpr auto drainLimit = 2s;
/// How long an abandoned child gets between SIGTERM and SIGKILL.
constexpr auto cleanUpLimit = 3s;
/// A scheduler signals a job's processes one by one. This is how long our own signal may trail that of a child.
constexpr auto stopLagLimit = 1s;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw systemError("cannot make a pipe");
    reader = FileDescriptor(ends[0]);
    writer = FileDescriptor(ends[1]);
  }
  FileDescriptor reader, writer;
};

/// The arguments of execve, made before the fork because the child must not allocate.
class Invocation {
public:
  Invocation(std::vector<std::string> argv, const Environment &environment) : words(std::move(argv)) {
    program = words.at(0);
    if (program.find('/') == std::string::npos) {
      auto path = environment.find("PATH");
      auto found = findProgram(program, path == environment.end() ? std::nullopt : std::optional(path->second));
      if (!found) throw environmentError("cannot run {}: it is not on PATH; install it", program);
      program = *found;
    }
    for (const auto &[name, value] : environment) variables.push_back(name + "=" + value);
    wordPointers = pointersTo(words);
    variablePointers = pointersTo(variables);
  }

  void execute() const { execve(program.c_str(), wordPointers.data(), variablePointers.data()); }

private:
  static std::vector<char *> pointersTo(std::vector<std::string> &strings) {
    std::vector<char *> pointers(strings.size() + 1);
    for (size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
    return pointers;
  }

  std::string program;
  std::vector<std::string> words, variables;
  std::vector<char *> wordPointers, variablePointers;
};

/// The leader is reaped only after its group is killed, so the group's id cannot have passed to a stranger.
class ProcessGroup {
public:
  explicit ProcessGroup(pid_t leader) : leader(leader) {}
  ProcessGroup(const ProcessGroup &) = delete;
  ~ProcessGroup() {
    if (leader == 0) return;
    // Ninja puts its commands in groups of their own, and ends them only if it gets the chance.
    kill(-leader, SIGTERM);
    for (auto limit = Clock::now() + cleanUpLimit; !leaderEnded() && Clock::now() < limit;) poll(nullptr, 0, 5);
    killAndReap();
  }

  void signalLeader(int number) const { kill(leader, number); }

  bool leaderEnded() const {
    siginfo_t info = {};
    return waitid(P_PID, leader, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  /// The leader's wait status, unless it was lost.
  std::optional<int> killAndReap() {
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    int status = 0;
    pid_t reaped = 0;
    while ((reaped = wait4(leader, &status, 0, &usage)) < 0 && errno == EINTR) {
    }
    leader = 0;
    return reaped < 0 ? std::nullopt : std::optional(status);
  }

  /// Known once the leader is reaped.
  double cpuSeconds() const {
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
  }

private:
  pid_t leader;
  rusage usage = {};
};

struct Stream {
  FileDescriptor &reader;
  const OutputHandler &handler;
  std::string &captured;
};

/// Waits a moment for output and delivers it. Says whether any came.
bool pump(std::array<Stream, 2> &streams, const ProcessOptions &options) {
  std::array<pollfd, 2> waits = {{{streams[0].reader.get(), POLLIN, 0}, {streams[1].reader.get(), POLLIN, 0}}};
  bool anyOpen = streams[0].reader || streams[1].reader;
  if (poll(waits.data(), waits.size(), anyOpen ? 50 : 2) <= 0) return false;
  for (size_t i = 0; i < streams.size(); ++i) {
    if (waits[i].revents == 0) continue;
    std::array<char, 65536> buffer;
    Stream &stream = streams[i];
    ssize_t count = read(stream.reader.get(), buffer.data(), buffer.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0)
      stream.reader.close();
    else if (stream.handler)
      stream.handler({buffer.data(), static_cast<size_t>(count)});
    else
      stream.captured.append(buffer.data(), count);
    if (stream.captured.size() > options.captureLimit)
      throw environmentError("{} wrote more than {} bytes", quoteCommand(options.argv), options.captureLimit);
  }
  return true;
}

/// Returns an errno, or 0.
int prepareChild(const ProcessOptions &options, int output, int errors, pid_t parent) {
  setpgid(0, 0);
  for (int number : {SIGPIPE, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(number, SIG_DFL);
  int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
  if (nothing < 0 || dup2(nothing, STDIN_FILENO) < 0 || dup2(output, STDOUT_FILENO) < 0 ||
      dup2(errors, STDERR_FILENO) < 0)
    return errno;
  if (!options.directory.empty() && chdir(options.directory.c_str()) != 0) return errno;
  if (int failure = options.beforeExec ? options.beforeExec() : 0) return failure;
  prctl(PR_SET_PDEATHSIG, SIGKILL); // last, because a change of credentials clears it
  return getppid() == parent ? 0 : ESRCH;
}

bool isStopSignal(int number) { return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGKILL; }

int runBody(const std::function<int()> &body) {
  try {
    return body();
  } catch (const std::exception &failure) {
    dprintf(STDERR_FILENO, "%s\n", failure.what());
    const auto *error = dynamic_cast<const Error *>(&failure);
    return static_cast<int>(error ? error->code() : ExitCode::Environment);
  }
}

} // namespace

std::string ProcessResult::describe() const {
  if (timedOut) return "a timeout";
  if (signal != 0) return fmt::format("signal {} ({})", signal, strsignal(signal));
  return fmt::format("exit code {}", exitCode);
}

ProcessResult runProcess(const ProcessOptions &options) {
  if (!options.despiteInterrupt) throwIfInterrupted();
  std::optional<Invocation> invocation;
  if (!options.body) invocation.emplace(options.argv, options.environment.value_or(currentEnvironment()));
  Pipe output, errors, startFailure;
  pid_t parent = getpid(), child = fork();
  if (child < 0) throw systemError("cannot start " + quoteCommand(options.argv));
  if (child == 0) {
    int failure =
        prepareChild(options, output.writer.get(), (options.mergeErrors ? output : errors).writer.get(), parent);
    if (failure == 0 && options.body) {
      startFailure.writer.close();
      _exit(runBody(options.body));
    }
    if (failure == 0) {
      invocation->execute();
      failure = errno;
    }
    _exit(write(startFailure.writer.get(), &failure, sizeof failure) < 0 ? 126 : 127);
  }
  ProcessGroup group(child);
  for (Pipe *pipe : {&output, &errors, &startFailure}) pipe->writer.close();
  if (int failure = 0; read(startFailure.reader.get(), &failure, sizeof failure) == sizeof failure) {
    errno = failure;
    throw systemError("cannot run " + quoteCommand(options.argv) +
                      (options.directory.empty() ? "" : " in " + options.directory.string()));
  }

  ProcessResult result;
  std::array<Stream, 2> streams = {
      {{output.reader, options.onOutput, result.output}, {errors.reader, options.onErrors, result.errors}}};
  Clock::time_point start = Clock::now(), lastOutput = start, killTime = Clock::time_point::max();
  while (!group.leaderEnded() && Clock::now() < killTime) {
    if (!options.despiteInterrupt) throwIfInterrupted();
    if (pump(streams, options)) lastOutput = Clock::now();
    Clock::time_point now = Clock::now();
    bool late = (options.timeout && now - start > *options.timeout) ||
                (options.silenceTimeout && now - lastOutput > *options.silenceTimeout);
    if (late && !result.timedOut) {
      result.timedOut = true;
      killTime = now + options.quitGrace;
      if (options.quitGrace > 0ms) group.signalLeader(SIGQUIT);
    }
  }
  std::optional<int> status = group.killAndReap();
  if (!status) throw systemError("lost the exit status of " + quoteCommand(options.argv));
  Clock::time_point end = Clock::now();
  while ((output.reader || errors.reader) && pump(streams, options) && Clock::now() < end + drainLimit) {
  }

  result.elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(end - start);
  result.cpuSeconds = group.cpuSeconds();
  if (WIFEXITED(*status))
    result.exitCode = WEXITSTATUS(*status);
  else
    result.signal = WTERMSIG(*status);
  if (isStopSignal(result.signal) && !result.timedOut && !options.despiteInterrupt)
    sleepUnlessInterrupted(stopLagLimit);
  return result;
}

std::string runChecked(const ProcessOptions &options) {
  ProcessResult result = runProcess(options);
  if (!result.succeeded())
    throw environmentError("{} ended with {}:\n{}", quoteCommand(options.argv), result.describe(),
                           lastLines(result.errors.empty() ? result.output : result.errors, 30));
  return std::move(result.output);
}

void replaceProcess(const std::vector<std::string> &argv, const Environment &environment) {
  Invocation invocation(argv, environment);
  std::fflush(nullptr);
  std::signal(SIGPIPE, SIG_DFL);
  invocation.execute();
  throw systemError("cannot run " + quoteCommand(argv));
}

int runOnTerminal(const std::vector<std::string> &argv, const Environment &environment, const OutputHandler &onOutput) {
  int ends[2] = {-1, -1};
  if (onOutput && pipe2(ends, O_CLOEXEC) != 0) throw systemError("cannot start " + argv[0]);
  const FileDescriptor reading(ends[0]), writing(ends[1]);
  const pid_t child = fork();
  if (child < 0) throw systemError("cannot start " + argv[0]);
  if (child == 0) {
    for (int stream : {STDOUT_FILENO, STDERR_FILENO})
      if (onOutput && isatty(stream)) dup2(writing.get(), stream);
    replaceProcess(argv, environment);
  }
  // Says whether there was any. Without a pipe it only waits.
  auto passOutputOn = [&](int milliseconds) {
    std::array<char, 4096> chunk{};
    pollfd pipe = {reading.get(), POLLIN, 0};
    const ssize_t size = poll(&pipe, 1, milliseconds) > 0 ? read(reading.get(), chunk.data(), chunk.size()) : 0;
    if (onOutput) onOutput({chunk.data(), static_cast<size_t>(std::max<ssize_t>(size, 0))});
    return size > 0;
  };
  int status = 0;
  for (bool passedOn = false; waitpid(child, &status, WNOHANG) == 0; passOutputOn(10))
    if (interruptSignal() != 0 && !std::exchange(passedOn, true)) kill(child, interruptSignal());
  while (passOutputOn(0)) {
  }
  throwIfInterrupted();
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::string quoteCommand(const std::vector<std::string> &argv) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=/.,:@%";
  std::vector<std::string> words;
  for (const std::string &word : argv) {
    bool needsQuotes = word.empty() || word.find_first_not_of(plain) != std::string::npos;
    words.push_back(needsQuotes ? "'" + join(split(word, '\''), "'\\''") + "'" : word);
  }
  return join(words, " ");
}

} // namespace assay
