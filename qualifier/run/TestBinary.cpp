// After a death the binary is started again without the tests that have ended.
#include "qualifier/run/TestBinary.h"

#include "qualifier/judge/OwnLimit.h"
#include "qualifier/judge/TestPattern.h"
#include "support/Error.h"
#include "support/Text.h"

#include <algorithm>
#include <fstream>

namespace assay {
namespace {

using Seconds = std::chrono::duration<double>;

/// Past these a sweep gives up, and the remaining tests are absent.
constexpr int crashLimit = 25, hangLimit = 2;
/// Linux takes no argument of more than 128 KiB.
constexpr size_t patternLimit = 100'000;

/// As the go command tells tests from other functions. TestMain may print anything between the names.
bool looksLikeTest(const std::string &line) {
  auto isInName = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; };
  for (std::string_view kind : {"Test", "Example", "Fuzz"})
    if (line.starts_with(kind))
      return std::islower(static_cast<unsigned char>(line[kind.size()])) == 0 && std::ranges::all_of(line, isInName);
  return false;
}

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

TestBinary::Selection TestBinary::select(const Request &request, const std::set<std::string> &finished) const {
  std::vector<std::string> leftOut = skipped;
  leftOut.insert(leftOut.end(), finished.begin(), finished.end());
  if (!filter.empty()) leftOut.insert(leftOut.end(), request.others.begin(), request.others.end());
  Selection selection{filter.empty() ? exactPattern({request.only.begin(), request.only.end()}) : filter,
                      exactPattern(leftOut), request.listed};
  auto isLeftOut = [&](const auto &test) {
    return finished.contains(test.first) || (!request.only.empty() && !request.only.contains(test.first));
  };
  std::erase_if(selection.expected, isLeftOut);
  if (selection.run.size() <= patternLimit && selection.skip.size() <= patternLimit) return selection;

  // Too many to leave out by name, so the process gets as many of the others as fit.
  if (filter.find('/') != std::string::npos)
    throw OwnLimit("after a failure, too many tests are left to choose subtests among them; narrow --test");
  Conduct unused;
  Listing waiting = request.listed.empty() ? list(unused) : request.listed, batch;
  std::erase_if(waiting, isLeftOut);
  std::vector<std::string> names;
  for (size_t size = 0; const auto &[name, count] : waiting) {
    size += name.size() + 1;
    if (size > patternLimit) break;
    names.push_back(name);
    batch[name] = count;
  }
  return {names.empty() ? "^$" : exactPattern(names), exactPattern(skipped), batch, true};
}

std::vector<std::string> TestBinary::command(const Selection &selection) const {
  if (program) {
    std::vector<std::string> words = program->recipe.arguments;
    words.insert(words.begin(), file);
    return words;
  }
  std::vector<std::string> words = {file, "-test.paniconexit0", "-test.v=test2json",
                                    fmt::format("-test.timeout={:.3f}s", timeoutSeconds)};
  if (shortTests) words.emplace_back("-test.short");
  if (!shuffle.empty()) words.push_back("-test.shuffle=" + shuffle);
  if (selection.oneAtATime) words.emplace_back("-test.parallel=1");
  if (!selection.run.empty()) words.push_back("-test.run=" + selection.run);
  if (!selection.skip.empty()) words.push_back("-test.skip=" + selection.skip);
  return words;
}

/// The binary's own limit prints every goroutine and names the running tests. It does not cover `init`, and a
/// miscompiled runtime may miss it, so SIGQUIT and then SIGKILL follow.
ProcessOptions TestBinary::process(std::vector<std::string> words, const fs::path &temporary) const {
  ProcessOptions options{.argv = std::move(words), .directory = directory, .environment = environment};
  (*options.environment)["TMPDIR"] = temporary;
  Seconds grace(std::clamp(timeoutSeconds / 10, 2.0, 60.0));
  options.timeout = std::chrono::ceil<std::chrono::milliseconds>(Seconds(timeoutSeconds) + grace);
  options.quitGrace = std::chrono::ceil<std::chrono::milliseconds>(grace);
  return options;
}

Listing TestBinary::list(Conduct &conduct) const {
  std::vector<std::string> words = command();
  words.push_back("-test.list=" + topLevelPattern(filter));
  TemporaryFolder temporary;
  WardedResult ended = executor.run(process(words, temporary.path()));
  conduct.startedPrograms |= ended.conduct.startedPrograms;
  Listing listed;
  for (const std::string &line : splitLines(ended.output))
    if (looksLikeTest(line)) ++listed[line];
  for (const std::string &name : skipped) listed.erase(name);
  return listed;
}

Sequel TestBinary::runOnce(const Selection &selection, const fs::path &logFile, Sweep &sweep) const {
  TemporaryFolder temporary;
  OutputReader reader(selection.expected, selection.oneAtATime);
  ProcessOptions options = process(command(selection), temporary.path());
  options.onOutput = [&](std::string_view chunk) { reader.read(chunk); };
  WardedResult ended = executor.run(options);

  double seconds = Seconds(ended.elapsed).count();
  bool timedOut = ended.timedOut || (!ended.succeeded() && seconds >= timeoutSeconds);
  Sequel sequel = reader.finish({ended.signal == 0 ? std::optional(ended.exitCode) : std::nullopt, timedOut,
                                 timedOut ? "a timeout" : ended.describe()},
                                sweep);
  std::string log = reader.log();
  if (size_t complaint = log.find("testing: invalid regexp for element");
      !filter.empty() && sweep.tests.size() == 1 && complaint != std::string::npos)
    throw badInput("--test is not a valid pattern: {}", trim(log.substr(complaint)));
  if (!logFile.empty())
    std::ofstream(logFile) << "$ " << quoteCommand(options.argv) << "\n" << log << "[" << ended.describe() << "]\n";
  sweep.seconds += seconds;
  sweep.cpuSeconds += ended.cpuSeconds;
  sweep.conduct.add(ended.conduct);
  sweep.timeouts += timedOut;
  return sequel;
}

Sweep TestBinary::sweep(const Request &request) const {
  if (program) return sweepProgram(request);
  Sweep sweep{.only = request.only, .limitSeconds = timeoutSeconds};
  std::set<std::string> finished;
  Selection selection = select(request, finished);
  for (int number = 1, deaths = 0;; ++number) {
    std::string logFile = request.logStem.empty() ? "" : fmt::format("{}-{}.log", request.logStem.string(), number);
    Sequel sequel = runOnce(selection, logFile, sweep);
    size_t before = finished.size();
    for (const auto &[name, test] : sweep.tests)
      if (name != theProcess && name == topLevel(name)) finished.insert(name);
    if (finished.size() == before && sequel != Sequel::RestartOneAtATime) return sweep;

    bool oneAtATime = selection.oneAtATime || sequel == Sequel::RestartOneAtATime;
    bool knowsItsTests = !selection.expected.empty();
    if (sequel == Sequel::None && !selection.isBatch) return sweep;
    selection = select(request, finished);
    selection.oneAtATime = oneAtATime;
    if (knowsItsTests && selection.expected.empty()) return sweep;
    deaths += sequel != Sequel::None;
    sweep.gaveUp = deaths >= crashLimit || sweep.timeouts >= hangLimit;
    if (sweep.gaveUp) return sweep;
  }
}

} // namespace assay
