// A failure is sticky, and a result counts only for a test that was seen to start.
#include "qualifier/judge/OutputReader.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace assay {
namespace {

constexpr char frameMarker = 0x16;
constexpr size_t frameLimit = 256 << 10, testLimit = 100'000, nameBytesLimit = 8 << 20, outputLimit = 500;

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
  if (auto test = tests.find(current);
      (paused || continued) && test != tests.end() && test->second.state != State::Ended)
    test->second.enter(paused ? State::Paused : State::Running);
}

void OutputReader::startTest(const std::string &name) {
  sawPass = false;
  current = name;
  if (name.empty()) return;
  if (!tests.contains(name)) overflowed |= tests.size() == testLimit || (nameBytes += name.size()) > nameBytesLimit;
  if (!overflowed) tests[name].enter(State::Running);
}

void OutputReader::endTest(std::string_view nameAndTime, TestStatus status) {
  size_t time = std::min(nameAndTime.rfind(" ("), nameAndTime.size());
  current = nameAndTime.substr(0, time);
  auto found = tests.find(current);
  if (found == tests.end()) return;
  Test &test = found->second;
  if (status == TestStatus::Fail && test.state != State::Ended) latestFailures.push_back(current);
  if (test.status != TestStatus::Fail && (test.state != State::Ended || status == TestStatus::Fail))
    test.status = status;
  test.state = State::Ended;
  std::string_view seconds = nameAndTime.substr(std::min(time + 2, nameAndTime.size()));
  std::from_chars(seconds.begin(), seconds.end(), test.seconds);
  if (!(test.seconds >= 0 && test.seconds < 1e9)) test.seconds = 0;
  // Go leaves out the time of parallel subtests, by which the longest tests would look short.
  double watched = std::chrono::duration<double>(std::chrono::steady_clock::now() - test.since).count();
  if (test.hasPausedSubtest) test.seconds = std::max(test.seconds, watched);
  if (test.status == TestStatus::Pass) outputs.erase(current);
}

/// Blames a death on the tests that were running, and if there are none on the process.
TestStatus OutputReader::processStatus(const Ending &ending, bool died) {
  bool anyFailed = std::ranges::any_of(tests, [](const auto &test) { return test.second.status == TestStatus::Fail; });
  if (overflowed) return TestStatus::Fail;
  if (!died) {
    bool agrees = anyFailed ? sawFail && ending.exitCode == 1 : !sawFail && ending.exitCode == 0;
    return agrees ? TestStatus::Pass : TestStatus::Fail;
  }
  if (tests.empty() && ending.exitCode == 0 && !ending.timedOut) return TestStatus::Skip;

  TestStatus death = ending.timedOut ? TestStatus::Hang : TestStatus::Crash;
  std::vector<std::string> blamed;
  if (!ending.timedOut && !sinceLastFrame.empty()) blamed = latestFailures;
  if (blamed.empty())
    for (const auto &[name, test] : tests)
      if (test.state == State::Running) blamed.push_back(name);
  for (const std::string &name : blamed) tests[name] = {{death, tests[name].seconds}, State::Ended};
  return blamed.empty() ? death : TestStatus::Pass;
}

bool OutputReader::finish(const Ending &ending, Sweep &sweep) {
  if (frame) readText(*std::exchange(frame, std::nullopt));
  auto isOpen = [](const auto &test) { return test.second.state != State::Ended; };
  bool unfinished = std::ranges::any_of(tests, isOpen) || (!sawPass && !sawFail);
  bool died = unfinished || ending.timedOut;
  TestStatus process = processStatus(ending, died);

  std::string &lastWords = sweep.output[theProcess];
  if (lastWords.empty() && (died || process != TestStatus::Pass)) {
    lastWords = sinceLastFrame.text() + "[the process ended with " + ending.description + "]\n";
    if (overflowed) lastWords += "[it reported more than the limit of 100000 tests or 8 MiB of test names]\n";
  }
  for (auto &[name, text] : outputs)
    if (sweep.output.size() <= outputLimit) sweep.output.try_emplace(name, text.text());

  // A test that was only waiting starts again in the next process.
  std::erase_if(tests, isOpen);
  bool mayGoOn = unfinished && !tests.empty() && !overflowed;
  tests[theProcess].status = process;
  for (const auto &[name, test] : tests)
    if (!isFailure(sweep.statusOf(name))) sweep.tests[name] = {test.status, test.seconds};
  return mayGoOn;
}

} // namespace assay
