// A failure is sticky, and a result counts only for a test that was seen to start.
#include "qualifier/judge/OutputReader.h"

#include "support/Error.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace assay {
namespace {

constexpr char frameMarker = 0x16;
constexpr size_t frameLimit = 256 << 10, testLimit = 250'000, nameBytesLimit = 16 << 20, outputLimit = 500;

bool consume(std::string_view &text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(std::min(text.find_first_not_of(' ', prefix.size()), text.size()));
  return true;
}

} // namespace

void OutputReader::read(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!frame) {
      size_t marker = bytes.find(frameMarker);
      readText(bytes.substr(0, marker));
      if (marker == std::string_view::npos) return;
      bytes.remove_prefix(marker + 1);
      frame.emplace();
      continue;
    }
    size_t end = std::min(bytes.find_first_of("\n\x16"), bytes.size());
    *frame += bytes.substr(0, end);
    bytes.remove_prefix(end);
    if (bytes.starts_with('\n')) {
      bytes.remove_prefix(1);
      readFrame();
    } else if (!bytes.empty() || frame->size() > frameLimit) {
      readText(*std::exchange(frame, std::nullopt));
    }
  }
}

void OutputReader::readText(std::string_view text) {
  if (text.empty()) return;
  wholeLog.append(text);
  sinceLastFrame.append(text);
  if (tests.contains(current) && (outputs.size() < outputLimit || outputs.contains(current)))
    outputs.try_emplace(current, 6 << 10, 2 << 10).first->second.append(text);
}

void OutputReader::readFrame() {
  std::string line = *std::exchange(frame, std::nullopt);
  std::string_view rest = line;
  bool isTheTestingPackages = line.starts_with("=== ") || line.starts_with("--- ") || line == "PASS" || line == "FAIL";
  if (!isTheTestingPackages) return readText(line + "\n");
  wholeLog.append(line + "\n");
  sinceLastFrame = BoundedText(12 << 10, 4 << 10);
  if (consume(rest, "--- FAIL:")) return endTest(rest, TestStatus::Fail);
  latestFailures.clear();
  if (consume(rest, "--- PASS:")) return endTest(rest, TestStatus::Pass);
  if (consume(rest, "--- SKIP:")) return endTest(rest, TestStatus::Skip);
  if (consume(rest, "=== RUN")) return startTest(std::string(rest));
  sawPass |= line == "PASS";
  sawFail |= line == "FAIL";
  bool paused = consume(rest, "=== PAUSE"), continued = !paused && consume(rest, "=== CONT");
  if (!paused && !continued && !consume(rest, "=== NAME")) return;
  current = rest;
  if (auto top = tests.find(current.substr(0, current.find('/'))); paused && top != tests.end())
    top->second.hasPausedSubtest |= top->first != current;
  auto found = tests.find(current);
  if (found == tests.end()) return;
  Test &test = found->second;
  if (paused && test.running > 0) {
    --test.running;
    ++test.paused;
    test.wasPaused = true;
  } else if (continued && test.paused > 0) {
    --test.paused;
    test.run();
  }
}

void OutputReader::startTest(const std::string &name) {
  sawPass = false;
  current = name;
  if (name.empty()) return;
  nameBytes += name.size();
  if (tests.size() >= testLimit || nameBytes > nameBytesLimit)
    throw OwnLimit(fmt::format(
        "one process reported more than {} tests or {} MiB of their names; choose some with `assay qualify --test`",
        testLimit, nameBytesLimit >> 20));
  // A second test of one name starts only once the first has ended or paused. Before that, it is a child's output.
  if (Test &test = tests[name]; test.running == 0) test.run();
}

void OutputReader::endTest(std::string_view nameAndTime, TestStatus status) {
  size_t time = std::min(nameAndTime.rfind(" ("), nameAndTime.size());
  current = nameAndTime.substr(0, time);
  auto found = tests.find(current);
  if (found == tests.end()) return;
  Test &test = found->second;
  if (test.isOpen()) {
    --(test.running > 0 ? test.running : test.paused);
    if (status == TestStatus::Fail) latestFailures.push_back(current);
    if (test.status != TestStatus::Fail && (test.ends.empty() || status == TestStatus::Pass)) test.status = status;
    test.ends += status == TestStatus::Pass   ? Sweep::passMark
                 : status == TestStatus::Skip ? Sweep::skipMark
                                              : Sweep::failMark;
  }
  if (status == TestStatus::Fail) test.status = status;
  if (status != TestStatus::Pass) unpassed[current] = status;
  std::string_view seconds = nameAndTime.substr(std::min(time + 2, nameAndTime.size()));
  std::from_chars(seconds.begin(), seconds.end(), test.seconds);
  if (!(test.seconds >= 0 && test.seconds < 1e9)) test.seconds = 0;
  // Go leaves out the time of parallel subtests, by which the longest tests would look short.
  double watched = std::chrono::duration<double>(std::chrono::steady_clock::now() - test.since).count();
  if (test.hasPausedSubtest) test.seconds = std::max(test.seconds, watched);
  if (test.status == TestStatus::Pass) outputs.erase(current);
}

std::optional<std::string> OutputReader::firstMissingTest() const {
  for (const auto &[name, count] : expected)
    if (auto test = tests.find(name); test == tests.end() || test->second.ends.size() < count) return name;
  return std::nullopt;
}

/// The test, and those of its parents that are running.
std::vector<std::string> OutputReader::runningAround(const std::string &name) const {
  std::vector<std::string> names;
  for (const auto &[other, test] : tests)
    if (test.running > 0 && (other == name || name.starts_with(other + "/"))) names.push_back(other);
  return names;
}

/// Blames a death on the tests that it can be pinned on, and if there are none on the process.
TestStatus OutputReader::processStatus(const Ending &ending, bool died) {
  bool anyFailed = std::ranges::any_of(tests, [](const auto &test) { return test.second.status == TestStatus::Fail; });
  if (!died) {
    bool agrees = anyFailed ? sawFail && ending.exitCode == 1 : !sawFail && ending.exitCode == 0;
    return agrees ? TestStatus::Pass : TestStatus::Fail;
  }
  if (tests.empty() && expected.empty() && ending.exitCode == 0 && !ending.timedOut) return TestStatus::Skip;

  std::vector<std::string> blamed;
  for (const auto &[name, test] : tests)
    if (test.running > 0) blamed.push_back(name);
  if (!ending.timedOut && !sinceLastFrame.empty() && !latestFailures.empty()) {
    blamed = latestFailures;
  } else if (!ending.timedOut && !blamed.empty()) {
    auto startOf = [&](const std::string &name) { return std::pair(tests.at(name).since, name.size()); };
    std::vector<std::string> latest = runningAround(std::ranges::max(blamed, {}, startOf));
    crashedInACrowd = latest.size() < blamed.size() && !oneAtATime;
    blamed = crashedInACrowd ? std::vector<std::string>() : latest;
  }
  TestStatus death = ending.timedOut ? TestStatus::Hang : TestStatus::Crash;
  for (const std::string &name : blamed) tests[name] = {{death, tests[name].seconds}};
  return blamed.empty() ? death : TestStatus::Pass;
}

Sequel OutputReader::finish(const Ending &ending, Sweep &sweep) {
  if (frame) readText(*std::exchange(frame, std::nullopt));
  const std::optional<std::string> missing = firstMissingTest();
  const bool saidItWasDone = sawPass || sawFail;
  bool unfinished =
      std::ranges::any_of(tests, [](const auto &test) { return test.second.isOpen(); }) || !saidItWasDone || missing;
  bool died = unfinished || ending.timedOut;
  TestStatus process = processStatus(ending, died);

  std::string &lastWords = sweep.output[theProcess];
  if (lastWords.empty() && (died || process != TestStatus::Pass)) {
    lastWords = sinceLastFrame.text() + "[the process ended with " + ending.description + "]\n";
    if (missing && saidItWasDone) lastWords += "[it lists " + *missing + ", and did not run it to its end]\n";
    if (crashedInACrowd) lastWords += "[several tests were unfinished, and ran again one at a time]\n";
  }
  for (auto &[name, text] : outputs)
    if (sweep.output.size() <= outputLimit) sweep.output.try_emplace(name, text.text());

  // A test that is unfinished, and not to blame, starts again in the next process.
  std::erase_if(tests, [](const auto &test) { return test.second.isOpen() && !isFailure(test.second.status); });
  bool mayGoOn = unfinished && !tests.empty();
  tests[theProcess].status = process;
  for (auto &[name, test] : tests) {
    if (test.wasPaused) std::ranges::sort(test.ends);
    if (!isFailure(sweep.statusOf(name))) sweep.tests[name] = {test.status, test.seconds, test.ends};
  }
  if (crashedInACrowd) return Sequel::RestartOneAtATime;
  return mayGoOn ? Sequel::Restart : Sequel::None;
}

} // namespace assay
