// Reads what a test binary prints under -test.v=test2json, where the byte 0x16 starts each line that the testing
// package wrote. Go's own converter cannot be the judge: it calls a test passed that exits in the middle, and the
// compiler under test would build it.
#pragma once

#include "qualifier/judge/BoundedText.h"
#include "qualifier/judge/Sweep.h"

#include <chrono>
#include <optional>

namespace assay {

struct Ending {
  /// Nothing when a signal ended it.
  std::optional<int> exitCode;
  bool timedOut = false;
  /// "exit code 2", or the like.
  std::string description;
};

class OutputReader {
public:
  /// Pieces may be cut anywhere. Memory is bounded whatever comes.
  void read(std::string_view bytes);

  /// Adds this process's tests to the sweep. Says whether it died with tests that may still be waiting.
  bool finish(const Ending &ending, Sweep &sweep);

  std::string log() const { return wholeLog.text(); }

private:
  enum class State { Running, Paused, Ended };
  struct Test : Sweep::Test {
    State state = State::Running;
    std::chrono::steady_clock::time_point since;
    bool hasPausedSubtest = false;

    void enter(State next) { state = next, since = std::chrono::steady_clock::now(); }
  };

  void readText(std::string_view text);
  void readFrame();
  void startTest(const std::string &name);
  void endTest(std::string_view nameAndTime, TestStatus status);
  TestStatus processStatus(const Ending &ending, bool died);

  std::map<std::string, Test> tests;
  std::map<std::string, BoundedText> outputs;
  std::string current;
  /// The failures reported since anything else happened. A panic follows its own test's at once.
  std::vector<std::string> latestFailures;
  std::optional<std::string> frame;
  BoundedText wholeLog{256 << 10, 1 << 20}, sinceLastFrame{12 << 10, 4 << 10};
  size_t nameBytes = 0;
  bool sawPass = false, sawFail = false, overflowed = false;
};

} // namespace assay
