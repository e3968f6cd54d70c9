// After a death the binary is started again without the tests that have ended.
#include "qualifier/run/TestBinary.h"

#include "qualifier/judge/OutputReader.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/run/Inputs.h"
#include "support/Error.h"
#include "support/Text.h"

#include <algorithm>
#include <fstream>

namespace assay {
namespace {

using Seconds = std::chrono::duration<double>;

/// Past these a sweep gives up, and the remaining tests are absent.
constexpr int crashLimit = 25, hangLimit = 2;

} // namespace

TestBinary TestBinary::of(const fs::path &file, const Builder &builder, const Executor &executor, const Job &job,
                          const TestOptions &options) {
  bool emulated = executor.kind == Executor::Kind::Qemu, onlyListed = job.role == Role::SkippedTests;
  TestBinary binary{file,
                    executor,
                    builder.package(job.package).directory,
                    builder.go().environmentFor({job.package}),
                    onlyListed ? exactPattern(job.listedTests) : options.filter,
                    onlyListed ? std::vector<std::string>() : job.listedTests,
                    options.shortTests,
                    emulated ? options.emulatedTimeoutSeconds : options.timeoutSeconds,
                    options.shuffle};
  binary.program = builder.program(job.package);
  if (binary.program) {
    ProgramBuild build = builder.programBuild(job.package, file);
    binary.directory = build.workingFolder();
    binary.environment = build.environment();
    if (int own = binary.program->recipe.timeoutSeconds) binary.timeoutSeconds = emulated ? 10 * own : own;
  }
  binary.environment["PWD"] = binary.directory;
  if (emulated) binary.environment["GO_TEST_TIMEOUT_SCALE"] = "10";
  addEmulatorLibraries(builder.go(), binary.environment);
  for (const auto &[name, value] : options.environment) binary.environment[name] = value;
  return binary;
}

std::vector<std::string> TestBinary::command(const Request &request, const std::set<std::string> &finished) const {
  if (program) {
    std::vector<std::string> words = program->recipe.arguments;
    words.insert(words.begin(), file);
    return words;
  }
  std::vector<std::string> words = {file, "-test.paniconexit0", "-test.v=test2json",
                                    fmt::format("-test.timeout={:.3f}s", timeoutSeconds)};
  if (shortTests) words.emplace_back("-test.short");
  if (!shuffle.empty()) words.push_back("-test.shuffle=" + shuffle);
  if (!request.accessLog.empty()) words.push_back("-test.testlogfile=" + request.accessLog.string());
  std::string selection = filter.empty() ? exactPattern({request.only.begin(), request.only.end()}) : filter;
  if (!selection.empty()) words.push_back("-test.run=" + selection);
  std::vector<std::string> leftOut = skipped;
  leftOut.insert(leftOut.end(), finished.begin(), finished.end());
  if (!filter.empty()) leftOut.insert(leftOut.end(), request.others.begin(), request.others.end());
  if (!leftOut.empty()) words.push_back("-test.skip=" + exactPattern(leftOut));
  return words;
}

/// The binary's own limit prints every goroutine and names the running tests. It does not cover `init`, and a
/// miscompiled runtime may miss it, so SIGQUIT and then SIGKILL follow.
ProcessOptions TestBinary::process(const Request &request, const std::set<std::string> &finished,
                                   const fs::path &temporary) const {
  ProcessOptions options{.argv = command(request, finished), .directory = directory, .environment = environment};
  (*options.environment)["TMPDIR"] = temporary;
  if (!request.accessLog.empty() && !program)
    (*options.environment)["ASSAY_WITNESS"] = witnessBeside(request.accessLog);
  Seconds grace(std::clamp(timeoutSeconds / 10, 2.0, 60.0));
  options.timeout = std::chrono::ceil<std::chrono::milliseconds>(Seconds(timeoutSeconds) + grace);
  options.quitGrace = std::chrono::ceil<std::chrono::milliseconds>(grace);
  return options;
}

Sweep TestBinary::sweep(const Request &request) const {
  if (program) return sweepProgram(request);
  Sweep sweep{.only = request.only};
  std::set<std::string> finished;
  for (int number = 1, hangs = 0; number <= crashLimit && hangs < hangLimit; ++number) {
    TemporaryFolder temporary;
    OutputReader reader;
    ProcessOptions options = process(request, finished, temporary.path());
    options.onOutput = [&](std::string_view chunk) { reader.read(chunk); };
    ProcessResult ended = executor.run(options);

    double seconds = Seconds(ended.elapsed).count();
    bool timedOut = ended.timedOut || (!ended.succeeded() && seconds >= timeoutSeconds);
    bool mayGoOn = reader.finish({ended.signal == 0 ? std::optional(ended.exitCode) : std::nullopt, timedOut,
                                  timedOut ? "a timeout" : ended.describe()},
                                 sweep);
    std::string log = reader.log();
    if (size_t complaint = log.find("testing: invalid regexp for element");
        !filter.empty() && sweep.tests.size() == 1 && complaint != std::string::npos)
      throw badInput("--test is not a valid pattern: {}", trim(log.substr(complaint)));
    if (!request.logStem.empty())
      std::ofstream(fmt::format("{}-{}.log", request.logStem.string(), number))
          << "$ " << quoteCommand(options.argv) << "\n"
          << log << "[" << ended.describe() << "]\n";
    sweep.seconds += seconds;
    sweep.cpuSeconds += ended.cpuSeconds;
    hangs += timedOut;

    size_t before = finished.size();
    for (const auto &[name, test] : sweep.tests)
      if (name != theProcess && name == topLevel(name)) finished.insert(name);
    if (!mayGoOn || finished.size() == before) break;
  }
  return sweep;
}

} // namespace assay
