// Three processes: front, warden and test. Whoever ends a child kills the front with SIGKILL, which allows no cleaning
// up; the warden, in a session of its own, learns of that death by a signal. SIGQUIT is passed down, and the way in
// which the test ended is passed up.
#include "qualifier/run/Warden.h"

#include "support/Error.h"
#include "support/Files.h"
#include "support/Text.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>

namespace assay {
namespace {

constexpr std::string_view wardenFlag = "--as-warden", startFailure = "assay could not start the test: ";
constexpr int startFailureCode = 125;

sigset_t wardenSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (int number : {SIGCHLD, SIGQUIT, SIGTERM}) sigaddset(&signals, number);
  return signals;
}

/// Goes on in a new child, and gives the parent that child's wait status.
std::optional<int> forkAndAwait() {
  pid_t child = fork();
  if (child < 0) throw systemError("cannot fork");
  if (child == 0) return std::nullopt;
  for (sigset_t signals = wardenSignals();;) {
    int number = 0, status = 0;
    sigwait(&signals, &number);
    if (number == SIGTERM) return SIGTERM;
    if (number == SIGQUIT) kill(child, SIGQUIT);
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
      if (ended == child) return status;
  }
}

pid_t parentOf(const fs::path &process) {
  std::string status;
  std::getline(std::ifstream(process / "stat"), status, '\0');
  size_t afterName = status.rfind(") ");
  return afterName == std::string::npos ? 0 : static_cast<pid_t>(std::strtol(&status[afterName + 3], nullptr, 10));
}

/// Each death hands the warden that process's children. An id cannot pass to a stranger before the warden has reaped
/// it.
void killDescendants() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    for (const fs::directory_entry &process : fs::directory_iterator("/proc"))
      if (auto id = static_cast<pid_t>(std::strtol(process.path().filename().c_str(), nullptr, 10));
          id > 0 && parentOf(process) == getpid())
        kill(id, SIGKILL);
    usleep(1000);
  }
}

void restoreSignals() {
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

[[noreturn]] void endLike(int status) {
  if (WIFEXITED(status)) _exit(WEXITSTATUS(status));
  restoreSignals();
  raise(WTERMSIG(status));
  _exit(128 + WTERMSIG(status));
}

[[noreturn]] void serve(const Namespaces &namespaces, char **program) {
  rlimit cores = {};
  getrlimit(RLIMIT_CORE, &cores);
  cores.rlim_cur = 0; // qemu would write its core file into the package's sources
  setrlimit(RLIMIT_CORE, &cores);
  restoreSignals();
  sigset_t signals = wardenSignals();
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  pid_t front = getpid();
  if (std::optional<int> status = forkAndAwait()) endLike(*status);

  setsid();
  enterNamespaces(namespaces);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (!*program || getppid() != front) _exit(0);
  if (std::optional<int> status = forkAndAwait()) {
    killDescendants();
    endLike(*status);
  }

  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  restoreSignals();
  execv(*program, program);
  throw systemError(std::string("cannot run ") + *program);
}

} // namespace

ProcessResult runWarded(const Namespaces &namespaces, ProcessOptions options) {
  options.argv.insert(options.argv.begin(), {"/proc/self/exe", std::string(wardenFlag),
                                             namespaces.loopbackOnly ? "loopback" : "", namespaces.emulation});
  options.mergeErrors = true;
  std::string firstWords;
  if (options.onOutput)
    options.onOutput = [&firstWords, forward = std::move(options.onOutput)](std::string_view chunk) {
      if (firstWords.empty()) firstWords = chunk;
      forward(chunk);
    };
  ProcessResult result = runProcess(options);
  if (!options.onOutput) firstWords = result.output;
  if (result.exitCode == startFailureCode && firstWords.starts_with(startFailure))
    throw environmentError("{}", trim(firstWords.substr(startFailure.size())));
  return result;
}

void serveAsWardenIfAsked(int argc, char **argv) {
  if (argc < 4 || argv[1] != wardenFlag) return;
  try {
    serve({*argv[2] != '\0', argv[3]}, argv + 4);
  } catch (const std::exception &failure) {
    dprintf(STDERR_FILENO, "%s\n", (std::string(startFailure) + failure.what()).c_str());
    _exit(startFailureCode);
  }
}

} // namespace assay
