// Each faulty test gets a finding of its own, and the worst finding is the package's outcome. So one test that stock Go
// fails too can never excuse another.
#include "qualifier/judge/Judge.h"

#include "qualifier/judge/Cause.h"
#include "qualifier/judge/Renaming.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/record/Printable.h"

#include <algorithm>

namespace assay {
namespace {

/// From the mildest.
enum class Finding { SlowUnderLoad, FlakesInBoth, FailsInBoth, Flakes, Hangs, Fails };

bool covers(const Sweep &sweep, const std::string &name) {
  return sweep.only.empty() || sweep.only.contains(topLevel(name));
}

/// A subtest's own name may hold slashes, so its parent is the longest prefix that is a test.
std::string parentIn(const Sweep &sweep, std::string name) {
  for (size_t slash = 0; (slash = name.rfind('/')) != std::string::npos;)
    if (sweep.tests.contains(name.erase(slash))) return name;
  return theProcess;
}

/// A test may need the ones before it, so what it does alone says nothing about a sweep of the whole package.
bool stockAlwaysPasses(const std::vector<Sweep> &stock, const std::string &name, const Sweep &judged) {
  return std::ranges::all_of(stock, [&](const Sweep &sweep) {
    bool comparable = judged.only.empty() ? sweep.only.empty() : covers(sweep, name);
    return !comparable || sweep.statusOf(name) == TestStatus::Pass;
  });
}

bool hasStatus(const TestFaults &faults, TestStatus status) {
  return std::ranges::any_of(faults, [&](const auto &fault) { return fault.second == status; });
}

/// Where tests share a name, one that passes must not hide another that stock Go passes.
TestStatus statusBeside(const Sweep::Test &inStock, const Sweep &sweep, const std::string &name) {
  if (sweep.statusOf(name) != TestStatus::Pass) return sweep.statusOf(name);
  const std::string &ends = sweep.tests.at(name).ends;
  for (size_t i = 0; i < inStock.ends.size(); ++i) {
    if (inStock.ends[i] != Sweep::passMark) continue;
    if (i >= ends.size()) return TestStatus::Absent;
    if (ends[i] != Sweep::passMark) return TestStatus::Skip;
  }
  return TestStatus::Pass;
}

/// A rare deadlock also goes away, so load must have been measured.
bool loadExplainsTimeout(const Trial &trial) {
  if (!trial.again) return false;
  const double limit = trial.first.limitSeconds;
  bool needsMuchOfLimit = trial.again->seconds > limit / 3;
  bool starved = trial.first.conduct.secondsWithoutCore > limit / 2;
  // A loop that never ends starves as well, and meanwhile does more work than the tests hold.
  bool spun = trial.first.cpuSeconds > 2 * trial.again->cpuSeconds + limit / 20;
  return needsMuchOfLimit || (starved && !spun);
}

/// The faults of each sweep of a trial.
struct History {
  explicit History(const Trial &trial)
      : first(faultsOf(trial.first, trial.stock)),
        alone(trial.alone ? faultsOf(*trial.alone, trial.stock) : TestFaults()),
        again(trial.again ? faultsOf(*trial.again, trial.stock) : TestFaults()), all(again) {
    all.insert(alone.begin(), alone.end());
    all.insert(first.begin(), first.end());
    hasHang = hasStatus(all, TestStatus::Hang);
    wasUnderLoad = loadExplainsTimeout(trial);
  }

  bool wentAway(const std::string &name) const { return !alone.contains(name) && !again.contains(name); }

  TestFaults first, alone, again;
  /// With each test's latest status.
  TestFaults all;
  bool hasHang = false, wasUnderLoad = false;
};

Finding findingFor(const std::string &name, const History &history, const std::vector<Sweep> &stock) {
  TestStatus status = history.all.at(name);
  bool outOfTime = status == TestStatus::Hang || (status == TestStatus::Absent && history.hasHang);
  auto failsAlike = [&](const Sweep &sweep) { return isFailure(status) && sweep.statusOf(name) == status; };
  if (history.wentAway(name)) {
    if (outOfTime && history.wasUnderLoad) return Finding::SlowUnderLoad;
    if (std::ranges::none_of(stock, failsAlike)) return Finding::Flakes;
    auto passes = [&](const Sweep &sweep) { return sweep.statusOf(name) == TestStatus::Pass; };
    return std::ranges::any_of(stock, passes) ? Finding::FlakesInBoth : Finding::FailsInBoth;
  }
  // Like is compared with like: stock Go must fail it alone if it fails alone, and among the others if it does there.
  bool aloneExcused = !history.alone.contains(name) || std::any_of(stock.begin() + 1, stock.end(), failsAlike);
  bool wholeExcused =
      (!history.first.contains(name) && !history.again.contains(name)) ||
      std::ranges::any_of(stock, [&](const Sweep &sweep) { return sweep.only.empty() && failsAlike(sweep); });
  if (aloneExcused && wholeExcused) return Finding::FailsInBoth;
  return outOfTime ? Finding::Hangs : Finding::Fails;
}

Outcome outcomeOf(Finding finding) {
  switch (finding) {
  case Finding::SlowUnderLoad: return Outcome::Pass;
  case Finding::FailsInBoth: return Outcome::BaselineFail;
  case Finding::FlakesInBoth:
  case Finding::Flakes: return Outcome::Flaky;
  case Finding::Hangs: return Outcome::Timeout;
  case Finding::Fails: return Outcome::Fail;
  }
  return Outcome::Fail;
}

bool isSelected(const std::string &name, size_t depth) {
  return name != theProcess && static_cast<size_t>(std::ranges::count(name, '/')) + 1 >= depth;
}

void listTests(const Sweep &sweep, const TestFaults &faults, const Trial &trial,
               const std::vector<std::string> &watched, Result &result) {
  std::map<std::string, Sweep::Test> tests = sweep.tests;
  for (const auto &[name, status] : faults) tests[name].status = status;
  tests.erase(theProcess);
  for (const auto &[name, test] : tests) {
    bool faulty = faults.contains(name);
    if (faulty) {
      ++result.counts.failed;
      result.failedTests.push_back(printable(name));
    } else if (isSelected(name, trial.selectedDepth)) {
      int all = std::max<int>(1, std::ssize(test.ends));
      int skipped = test.status == TestStatus::Pass ? std::ranges::count(test.ends, Sweep::skipMark) : all;
      result.counts.passed += all - skipped;
      result.counts.skipped += skipped;
    }
    if (faulty || name == topLevel(name) || std::ranges::binary_search(watched, name))
      result.tests.push_back({printable(name), test.status, test.seconds});
  }
  result.seconds = sweep.seconds;
  result.cpuSeconds = sweep.cpuSeconds;
}

/// `names` are in the order of their weight.
void explain(const std::vector<std::string> &names, const Trial &trial, const History &history, Result &result) {
  constexpr size_t shownLimit = 8;
  auto outputOf = [&](const std::string &faulty, const std::string &name) {
    const Sweep &sweep = history.again.contains(faulty)   ? *trial.again
                         : history.alone.contains(faulty) ? *trial.alone
                                                          : trial.first;
    auto output = sweep.output.find(name);
    return output == sweep.output.end() ? "" : output->second;
  };
  std::string text, lastWords = outputOf(names.front(), theProcess);
  for (size_t i = 0; i < std::min(names.size(), shownLimit); ++i) {
    std::string output = names[i] == theProcess ? "" : outputOf(names[i], names[i]);
    // The test that was printing when the process died holds the start of the same text.
    if (size_t repeated = lastWords.size() < 80 ? std::string::npos : output.find(lastWords.substr(0, 40));
        repeated != std::string::npos)
      output.erase(repeated);
    text += "--- " + headline(describeFault(names[i], history.all.at(names[i]))) + "\n" + output;
    if (!text.ends_with('\n')) text += '\n';
  }
  if (names.size() > shownLimit) text += "--- and " + std::to_string(names.size() - shownLimit) + " more\n";
  result.excerpt = printable(text + lastWords);
  TestStatus status = history.all.at(names.front());
  std::string crash = status == TestStatus::Crash ? causeOfCrash(lastWords) : "";
  result.cause = headline(printable(crash.empty() ? describeFault(names.front(), status) : crash));
}

} // namespace

std::string describeFault(const std::string &name, TestStatus status) {
  std::string subject = name == theProcess ? "the test binary" : name;
  switch (status) {
  case TestStatus::Pass:
  case TestStatus::Fail: return subject + (name == theProcess ? " contradicts its own results" : " fails");
  case TestStatus::Skip: return subject + (name == theProcess ? " exits without running its tests" : " is skipped");
  case TestStatus::Crash: return subject + " crashes";
  case TestStatus::Hang: return subject + " runs out of time";
  case TestStatus::Absent: return subject + " never runs";
  }
  return subject;
}

std::optional<Outcome> outcomeSoFar(const Trial &trial, const std::string &test, TestStatus status) {
  const TestStatus inStock = trial.stock.front().statusOf(test);
  if (isFailure(status) && inStock == status) return Outcome::BaselineFail;
  if (!isFailure(status) && inStock != TestStatus::Pass) return std::nullopt;
  // As for any fault that was not seen a second time.
  return Outcome::Flaky;
}

TestFaults faultsOf(const Sweep &sweep, const std::vector<Sweep> &stock) {
  TestFaults faults;
  const Sweep &whole = stock.front();
  const std::set<std::string> renamed = renamedByAddress(sweep, whole);
  SubtestCounts counts(sweep, stock);
  for (const auto &[name, test] : sweep.tests)
    if (isFailure(test.status)) faults[name] = test.status;
  for (const auto &[name, test] : whole.tests) {
    TestStatus here = statusBeside(test, sweep, name);
    if (here == TestStatus::Pass || isFailure(here) || !covers(sweep, name) || renamed.contains(name)) continue;
    // That stock Go fails a test is no leave to skip it.
    if (isFailure(test.status) && name != theProcess && name == topLevel(name)) faults[name] = here;
    if (test.status != TestStatus::Pass) continue;
    const std::string parent = parentIn(whole, name);
    const bool isSubtest = parent != theProcess;
    const bool parentEnded = renamed.contains(parent) || sweep.statusOf(parent) == TestStatus::Pass ||
                             sweep.statusOf(parent) == TestStatus::Fail;
    // A parent's own fault covers its subtests, and so does its excuse.
    if (isSubtest && !parentEnded && (faults.contains(parent) || whole.statusOf(parent) == TestStatus::Pass)) continue;
    // Where stock Go itself changes the names from run to run, only their number can be compared.
    const bool isOneOfTooFew = isSubtest && here == TestStatus::Absent && counts.fallShortBelow(topLevel(name));
    if (isOneOfTooFew || stockAlwaysPasses(stock, name, sweep)) faults[name] = here;
  }
  return faults;
}

std::set<std::string> suspectsOf(const Trial &trial) {
  std::set<std::string> suspects;
  for (const auto &[name, status] : faultsOf(trial.first, {trial.stock.front()})) suspects.insert(topLevel(name));
  return suspects.contains(theProcess) ? std::set<std::string>() : suspects;
}

bool needsWholeRetry(const Trial &trial) {
  History history(trial);
  return history.alone.empty() ||
         std::ranges::any_of(history.first, [&](const auto &fault) { return !history.alone.contains(fault.first); });
}

bool needsWholeStock(const Trial &trial) {
  const Sweep &alone = trial.stock.back();
  return !alone.only.empty() && std::ranges::any_of(faultsOf(trial.first, trial.stock), [&](const auto &fault) {
    return alone.statusOf(fault.first) != trial.stock.front().statusOf(fault.first);
  });
}

bool looksFlaky(const Trial &trial) {
  History history(trial);
  return std::ranges::any_of(history.first, [&](const auto &fault) {
    Finding finding = findingFor(fault.first, history, trial.stock);
    return history.wentAway(fault.first) && (finding == Finding::Flakes || finding == Finding::FailsInBoth);
  });
}

void judge(const Trial &trial, const std::vector<std::string> &watched, Result &result) {
  History history(trial);
  std::map<std::string, Finding> findings;
  std::vector<std::string> names;
  for (const auto &[name, status] : history.all) {
    findings[name] = findingFor(name, history, trial.stock);
    names.push_back(name);
  }
  auto weight = [&](const std::string &name) {
    return std::pair(findings[name], history.all[name] != TestStatus::Absent);
  };
  std::ranges::stable_sort(names, std::greater(), weight);
  Finding worst = names.empty() ? Finding::SlowUnderLoad : findings[names.front()];
  result.outcome = outcomeOf(worst);
  result.stockFlakes = worst == Finding::FlakesInBoth;

  if (trial.first.conduct.leftProcesses) result.notes.emplace_back("its tests left a process behind, which was killed");

  if (result.outcome != Outcome::Pass) {
    listTests(trial.first, history.all, trial, watched, result);
    return explain(names, trial, history, result);
  }
  listTests(trial.again ? *trial.again : trial.first, {}, trial, watched, result);
  result.ranOutOfTime = !names.empty();
  if (result.ranOutOfTime)
    result.notes.emplace_back("it ran out of time under load, and passed with the machine to itself");
  if (result.counts.passed > 0) {
    result.passes = trial.passes;
    return;
  }
  bool stockRunsSome = std::ranges::any_of(trial.stock.front().tests, [&](const auto &test) {
    return isFailure(test.second.status) && (test.first == theProcess || isSelected(test.first, trial.selectedDepth));
  });
  result.outcome = stockRunsSome ? Outcome::Fail : Outcome::NoTests;
  if (stockRunsSome) result.cause = "no test runs, where stock Go runs some and fails";
  result.exitedEarly = !stockRunsSome && trial.first.statusOf(theProcess) == TestStatus::Skip;
  if (result.exitedEarly) result.notes.emplace_back("its test binary exits before any test can start");
}

} // namespace assay
