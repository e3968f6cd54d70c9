// One pass over a binary's tests. It takes several processes when one dies, so that a crash hides no later test.
#pragma once

#include "qualifier/record/Result.h"

#include <map>
#include <set>

namespace assay {

/// The name under which a sweep holds what no single test can be blamed for. Its status is Pass for an orderly end,
/// Skip for exit code 0 with the tests never started, and Fail for an exit code that contradicts the output.
inline const std::string theProcess;

struct Sweep {
  struct Test {
    TestStatus status = TestStatus::Pass;
    double seconds = 0;
  };
  /// Subtests too, and theProcess.
  std::map<std::string, Test> tests;
  /// What tests that did not pass printed.
  std::map<std::string, std::string> output;
  /// The top-level tests that were asked for; empty for all.
  std::set<std::string> only;
  double seconds = 0, cpuSeconds = 0;

  TestStatus statusOf(const std::string &name) const {
    auto test = tests.find(name);
    return test == tests.end() ? TestStatus::Absent : test->second.status;
  }
};

inline bool isFailure(TestStatus status) {
  return status == TestStatus::Fail || status == TestStatus::Crash || status == TestStatus::Hang;
}

} // namespace assay
