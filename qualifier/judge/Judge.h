// Turns what was seen of the LLVM build and of stock Go's into an outcome. It runs nothing; Attempts.h says what must
// be seen first.
#pragma once

#include "qualifier/judge/Sweep.h"

#include <optional>

namespace assay {

/// The runs of a trial, in their order. Those from Alone on have the machine to themselves.
enum class Step { Baseline, First, BaselineAgain, Alone, StockAlone, StockAgain, Again, StockFlakeTry };

struct Trial {
  /// Stock Go on the whole package, then any further sweeps of the suspects.
  std::vector<Sweep> stock;
  /// The first sweep with a fault, or else the last.
  Sweep first;
  /// With the machine to itself: the suspects, then the whole package.
  std::optional<Sweep> alone, again;
  /// Whole sweeps without a fault, in a row, at the end.
  int passes = 0;
  /// See patternDepth.
  size_t selectedDepth = 1;

  int wantedPasses = 1;
  /// Only stock Go's run can show that a subtest is lost. Without subtests, it is needed only after a failure.
  bool baselineComesFirst = true;
  struct Made {
    Step step;
    bool hadFaults;
  };
  std::vector<Made> history;
};

using TestFaults = std::map<std::string, TestStatus>;

/// Tests that failed, and tests that are skipped or absent here while stock Go fails or always passes them.
TestFaults faultsOf(const Sweep &sweep, const std::vector<Sweep> &stock);

/// "TestA crashes"
std::string describeFault(const std::string &name, TestStatus status);

/// What a test that did not pass means on its own, before its sweep is over. Nothing if it is no fault.
std::optional<Outcome> outcomeSoFar(const Trial &trial, const std::string &test, TestStatus status);

/// The top-level tests to run alone; empty when only the whole package can show the fault again.
std::set<std::string> suspectsOf(const Trial &trial);

/// Some fault did not show when its test ran alone.
bool needsWholeRetry(const Trial &trial);

/// Stock Go treats a suspect differently when it runs alone, or no longer as it did in the cached sweep.
bool needsWholeStock(const Trial &trial);

/// Some failure went away for good, so it matters whether stock Go flakes too.
bool looksFlaky(const Trial &trial);

/// Fills in what the tests decide. `watched` subtests are reported like top-level ones.
void judge(const Trial &trial, const std::vector<std::string> &watched, Result &result);

} // namespace assay
