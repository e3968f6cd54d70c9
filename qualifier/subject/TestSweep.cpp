// After a death the binary is started again without the tests that have ended.
#include "qualifier/subject/TestSweep.h"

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

/// Both compilers' binaries would fail alike, which a profile may excuse, and no test would have run.
void requireArgumentsTaken(const Launch &launch, const std::string &output) {
  for (const std::string &line : splitLines(output))
    for (const char *start : {"flag provided but not defined: ", "flag needs an argument: ", "bad flag syntax: ",
                              "invalid value \"", "invalid boolean "})
      if (line.starts_with(start))
        throw badInput(
            "the tests in {} refuse the arguments {} ({}); correct them, or give them only to some packages with "
            "`test_args` in promotion.yaml",
            launch.directory.string(), quoteCommand(launch.arguments), line);
}

} // namespace

TestSweep::Selection TestSweep::select(const SweepRequest &request, const std::set<std::string> &finished) const {
  std::vector<std::string> leftOut = launch.skipped;
  leftOut.insert(leftOut.end(), finished.begin(), finished.end());
  if (!launch.filter.empty()) leftOut.insert(leftOut.end(), request.others.begin(), request.others.end());
  Selection selection{launch.filter.empty() ? exactPattern({request.only.begin(), request.only.end()}) : launch.filter,
                      exactPattern(leftOut), request.listed};
  auto isLeftOut = [&](const auto &test) {
    return finished.contains(test.first) || (!request.only.empty() && !request.only.contains(test.first));
  };
  std::erase_if(selection.expected, isLeftOut);
  if (selection.run.size() <= patternLimit && selection.skip.size() <= patternLimit) return selection;

  // Too many to leave out by name, so the process gets as many of the others as fit.
  if (launch.filter.find('/') != std::string::npos)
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
  return {names.empty() ? "^$" : exactPattern(names), exactPattern(launch.skipped), batch, true};
}

std::vector<std::string> TestSweep::command(const Selection &selection) const {
  std::vector<std::string> words = {launch.file, "-test.paniconexit0", "-test.v=test2json",
                                    fmt::format("-test.timeout={:.3f}s", launch.timeoutSeconds)};
  if (launch.shortTests) words.emplace_back("-test.short");
  if (!launch.shuffle.empty()) words.push_back("-test.shuffle=" + launch.shuffle);
  if (selection.oneAtATime) words.emplace_back("-test.parallel=1");
  if (!selection.run.empty()) words.push_back("-test.run=" + selection.run);
  if (!selection.skip.empty()) words.push_back("-test.skip=" + selection.skip);
  if (selection.listed) words.push_back("-test.list=" + *selection.listed);
  // These come last, since one that is no flag ends the flags.
  for (const std::string &argument : launch.arguments)
    if (!selection.oneAtATime || argument.find("-test.parallel=") == std::string::npos) words.push_back(argument);
  return words;
}

Listing TestSweep::list(Conduct &conduct) const {
  Selection all = select({}, {});
  all.listed = topLevelPattern(launch.filter);
  TemporaryFolder temporary;
  WardedResult ended = launch.executor.run(launch.process(command(all), temporary.path()));
  if (!ended.succeeded() && !launch.arguments.empty()) requireArgumentsTaken(launch, ended.output);
  conduct.startedPrograms |= ended.conduct.startedPrograms;
  Listing listed;
  for (const std::string &line : splitLines(ended.output))
    if (looksLikeTest(line)) ++listed[line];
  for (const std::string &name : launch.skipped) listed.erase(name);
  return listed;
}

Sequel TestSweep::runOnce(const SweepRequest &request, const Selection &selection, const fs::path &logFile,
                          Sweep &sweep) const {
  TemporaryFolder temporary;
  OutputReader reader(selection.expected, selection.oneAtATime);
  ProcessOptions options = launch.process(command(selection), temporary.path());
  options.onOutput = [&](std::string_view chunk) {
    reader.read(chunk);
    for (const auto &[test, status] : reader.takeUnpassed()) request.onUnpassed(test, status, reader.outputOf(test));
  };
  WardedResult ended = launch.executor.run(options);

  double seconds = Seconds(ended.elapsed).count();
  bool timedOut = ended.timedOut || (!ended.succeeded() && seconds >= launch.timeoutSeconds);
  Sequel sequel = reader.finish({ended.signal == 0 ? std::optional(ended.exitCode) : std::nullopt, timedOut,
                                 timedOut ? "a timeout" : ended.describe()},
                                sweep);
  std::string log = reader.log();
  if (size_t complaint = log.find("testing: invalid regexp for element");
      !launch.filter.empty() && sweep.tests.size() == 1 && complaint != std::string::npos)
    throw badInput("--test is not a valid pattern: {}", trim(log.substr(complaint)));
  if (!logFile.empty())
    std::ofstream(logFile) << "$ " << quoteCommand(options.argv) << "\n" << log << "[" << ended.describe() << "]\n";
  sweep.seconds += seconds;
  sweep.cpuSeconds += ended.cpuSeconds;
  sweep.conduct.add(ended.conduct);
  sweep.timeouts += timedOut;
  return sequel;
}

Sweep TestSweep::sweep(const SweepRequest &request) const {
  Sweep sweep{.only = request.only, .limitSeconds = launch.timeoutSeconds};
  std::set<std::string> finished;
  Selection selection = select(request, finished);
  for (int number = 1, deaths = 0;; ++number) {
    std::string logFile = request.logStem.empty() ? "" : fmt::format("{}-{}.log", request.logStem.string(), number);
    Sequel sequel = runOnce(request, selection, logFile, sweep);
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
    for (const auto &[name, test] : sweep.tests)
      if (isFailure(test.status)) request.onUnpassed(name, test.status, sweep.output[theProcess]);
  }
}

} // namespace assay
