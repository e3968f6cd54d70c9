// The reader of test output and the judge, on values.
#include "qualifier/judge/Judge.h"
#include "qualifier/bisect/Search.h"
#include "qualifier/go/Inspection.h"
#include "qualifier/judge/Cause.h"
#include "qualifier/judge/OutputReader.h"
#include "qualifier/judge/TestPattern.h"

#include "qualifier/judge/Renaming.h"
#include "support/test/Expect.h"

#include <algorithm>
#include <thread>

namespace assay {
namespace {

using enum TestStatus;
using Statuses = std::map<std::string, TestStatus>;

/// `^` stands for the byte that frames a line.
Statuses statusesAfter(std::string output, const Ending &ending, size_t pieceSize = 1000,
                       OutputReader reader = OutputReader()) {
  std::ranges::replace(output, '^', '\x16');
  for (size_t i = 0; i < output.size(); i += pieceSize) reader.read(std::string_view(output).substr(i, pieceSize));
  Sweep sweep;
  reader.finish(ending, sweep);
  Statuses statuses;
  for (const auto &[name, test] : sweep.tests) statuses[name] = test.status;
  return statuses;
}

TEST(OutputReader, ReadsTheSameHoweverTheOutputIsCut) {
  for (size_t pieceSize : {1, 2, 7, 1000})
    EXPECT_EQ(statusesAfter("^=== RUN   A\nno break^=== RUN   A/x_(1)\n^ stray\n^--- SKIP: A/x_(1) (0.00s)\n"
                            "--- FAIL: A (0.00s)\n^half^--- PASS: A (0.50s)\n^PASS\n",
                            {0}, pieceSize),
              (Statuses{{"", Pass}, {"A", Pass}, {"A/x_(1)", Skip}}));
}

TEST(OutputReader, BlamesADeathOnWhatWasRunningAndForgetsWhatWasWaiting) {
  std::string start = "^=== RUN   A\n^=== PAUSE A\n^=== RUN   B\n";
  EXPECT_EQ(statusesAfter(start, {0}), (Statuses{{"", Pass}, {"B", Crash}}));
  EXPECT_EQ(statusesAfter(start, {2, true}), (Statuses{{"", Pass}, {"B", Hang}}));
  EXPECT_EQ(statusesAfter(start + "^=== CONT  A\n^--- FAIL: A (0.00s)\npanic: x\n", {2}),
            (Statuses{{"", Pass}, {"A", Crash}}));
}

TEST(OutputReader, APassNeedsTheLastLineAndTheExitCodeToAgree) {
  std::string passed = "^=== RUN   A\n^--- PASS: A (0.00s)\n";
  EXPECT_EQ(statusesAfter(passed, {0})[""], Crash);
  EXPECT_EQ(statusesAfter(passed + "^PASS\n", {1})[""], Fail);
  EXPECT_EQ(statusesAfter(passed + "^PASS\n", {std::nullopt})[""], Fail);
  EXPECT_EQ(statusesAfter(passed + "^FAIL\n^PASS\n", {0})[""], Fail);
  EXPECT_EQ(statusesAfter("^--- PASS: A (0.00s)\n^PASS\n", {0}), (Statuses{{"", Pass}}));
}

TEST(OutputReader, ATestsTimeIncludesItsParallelSubtests) {
  OutputReader reader;
  reader.read(
      "\x16=== RUN   A\n\x16=== PAUSE A\n\x16=== CONT  A\n\x16=== RUN   B\n\x16=== RUN   B/x\n\x16=== PAUSE B/x\n");
  std::this_thread::sleep_for(std::chrono::milliseconds(30));
  reader.read("\x16--- PASS: B/x (0.03s)\n\x16--- PASS: B (0.00s)\n\x16--- PASS: A (0.01s)\n\x16PASS\n");
  Sweep sweep;
  reader.finish({0}, sweep);
  EXPECT_GE(sweep.tests["B"].seconds, 0.03);
  EXPECT_EQ(sweep.tests["A"].seconds, 0.01);
}

TEST(OutputReader, BlamesNoTestOfSeveralThatRunUntilTheyRunOneAtATime) {
  const std::string crowd =
      "^=== RUN   A\n^=== PAUSE A\n^=== RUN   B\n^=== PAUSE B\n^=== CONT  A\n^=== CONT  B\n^=== RUN   B/x\n";
  EXPECT_EQ(statusesAfter(crowd, {2}), (Statuses{{"", Crash}}));
  EXPECT_EQ(statusesAfter(crowd, {2}, 1000, OutputReader({}, true)),
            (Statuses{{"", Pass}, {"B", Crash}, {"B/x", Crash}}));
}

TEST(OutputReader, EveryListedTestMustEnd) {
  const std::string once = "^=== RUN   A\n^--- PASS: A (0.00s)\n^PASS\n";
  EXPECT_EQ(statusesAfter(once, {0}, 1000, OutputReader({{"A", 1}}))[""], Pass);
  EXPECT_EQ(statusesAfter(once, {0}, 1000, OutputReader({{"A", 2}}))[""], Crash);
  EXPECT_EQ(statusesAfter(once, {0}, 1000, OutputReader({{"A", 1}, {"B", 1}}))[""], Crash);
  EXPECT_EQ(statusesAfter("^=== RUN   A\n" + once, {0}, 1000, OutputReader({{"A", 1}}))["A"], Pass)
      << "its child ran too";
  EXPECT_EQ(statusesAfter("^PASS\n", {0}, 1000, OutputReader({{"A", 1}}))[""], Crash);
}

TEST(OutputReader, FindsACrashAfterVeryManyTestsAndBlamesNobodyForTooMany) {
  std::string output;
  for (int i = 0; i < 120'000; ++i) output += fmt::format("^=== RUN   T{0}\n^--- PASS: T{0} (0.00s)\n", i);
  EXPECT_EQ(statusesAfter(output + "^=== RUN   Last\n", {2}, 65536)["Last"], Crash);
  for (int i = 0; i < 2100; ++i) output += "^=== RUN   " + std::to_string(i) + std::string(8000, 'x') + "\n";
  expectError([&] { statusesAfter(output, {0}, 65536); }, ExitCode::Environment, "16 MiB");
}

TEST(TestPattern, EscapesNamesAndCountsLevels) {
  EXPECT_EQ(exactPattern({"TestA", "TestB/a+(b|c)", "TestC"}), R"(^(TestA|TestC)$|^TestB$/^a\+\(b\|c\)$)");
  for (auto [pattern, depth] : {std::pair("", 1), {"A/b/c", 3}, {"A/b|C", 1}, {"(A/b)[/]\\/", 1}, {"A/", 1}})
    EXPECT_EQ(patternDepth(pattern), depth) << pattern;
  EXPECT_EQ(topLevelPattern("A/x|(?i)b[/|]|/y"), "(?:A)|(?:(?i)b[/|])|(?:)");
}

Sweep sweepWith(const Statuses &statuses, const std::set<std::string> &only = {}) {
  Sweep sweep{{{theProcess, {}}}, {}, only};
  for (const auto &[name, status] : statuses) sweep.tests[name].status = status;
  return sweep;
}

Outcome outcomeOf(const Trial &trial) {
  Result result;
  judge(trial, {}, result);
  return result.outcome;
}

TEST(Judge, ASharedFailureExcusesNoOther) {
  Sweep stock = sweepWith({{"A", Fail}, {"B", Pass}}), both = sweepWith({{"A", Fail}, {"B", Fail}});
  EXPECT_EQ(outcomeOf({{stock, stock}, stock, stock}), Outcome::BaselineFail);
  EXPECT_EQ(outcomeOf({{stock, stock}, both, both}), Outcome::Fail);
  EXPECT_EQ(outcomeOf({{stock, stock}, both, stock, stock}), Outcome::Flaky);
  Sweep crashed = sweepWith({{"A", Crash}, {"B", Pass}});
  EXPECT_EQ(outcomeOf({{stock, stock}, crashed, crashed}), Outcome::Fail);
}

TEST(Judge, OneFlakeOfStockGoExcusesNoLastingFailure) {
  Sweep failed = sweepWith({{"A", Fail}}), passed = sweepWith({{"A", Pass}});
  EXPECT_EQ(outcomeOf({{failed, passed}, failed, failed}), Outcome::Fail);
}

TEST(Judge, ATestThatNeedsAnEarlierOneIsJudgedAmongTheOthers) {
  Sweep stock = sweepWith({{"A", Pass}, {"B", Pass}});
  for (TestStatus status : {Skip, Fail}) {
    Sweep whole = sweepWith({{"A", Pass}, {"B", status}}), alone = sweepWith({{"B", status}}, {"B"});
    EXPECT_TRUE(needsWholeStock({{stock, alone}, whole, alone}));
    EXPECT_EQ(outcomeOf({{stock, alone, stock}, whole, alone, whole}), Outcome::Fail);
  }
}

TEST(Judge, ATimeoutThatGoesAwayPassesOnlyWithSignsOfLoad) {
  auto judged = [](double secondsWithoutCore, double cpuSeconds, double secondsAlone) {
    Sweep hung = sweepWith({{"A", Hang}}), passed = sweepWith({{"A", Pass}});
    hung.limitSeconds = 100;
    hung.conduct.secondsWithoutCore = secondsWithoutCore;
    hung.cpuSeconds = cpuSeconds;
    passed.seconds = passed.cpuSeconds = secondsAlone;
    Result result;
    judge({{passed, passed}, hung, passed, passed}, {}, result);
    EXPECT_EQ(result.ranOutOfTime, result.outcome == Outcome::Pass);
    return result.outcome;
  };
  EXPECT_EQ(judged(0, 1, 1), Outcome::Flaky);
  EXPECT_EQ(judged(90, 9, 10), Outcome::Pass);
  EXPECT_EQ(judged(0, 1, 60), Outcome::Pass);
  EXPECT_EQ(judged(60, 40, 1), Outcome::Flaky) << "it spun";
}

TEST(Judge, TwoTestsOfOneNameAreTwoTests) {
  auto withEnds = [](const char *ends) {
    Sweep sweep = sweepWith({{"A", Pass}});
    sweep.tests["A"].ends = ends;
    return sweep;
  };
  EXPECT_EQ(faultsOf(withEnds("pp"), {withEnds("sp")}), TestFaults());
  EXPECT_EQ(faultsOf(withEnds("ps"), {withEnds("sp")}), (TestFaults{{"A", Skip}}));
  EXPECT_EQ(faultsOf(withEnds("p"), {withEnds("pp")}), (TestFaults{{"A", Absent}}));
}

TEST(Judge, AFailureThatMovesIsAFailure) {
  Sweep stock = sweepWith({{"A", Pass}, {"B", Pass}});
  EXPECT_EQ(outcomeOf({{stock, stock},
                       sweepWith({{"A", Hang}, {"B", Pass}}),
                       sweepWith({{"A", Pass}}, {"A"}),
                       sweepWith({{"A", Pass}, {"B", Crash}})}),
            Outcome::Fail);
}

TEST(Judge, ATestThatStockGoDoesNotPassMayNotVanishEither) {
  for (TestStatus inStock : {Fail, Skip})
    for (const Sweep &here : {sweepWith({{"A", Skip}, {"B", Pass}}), sweepWith({{"B", Pass}})}) {
      Sweep stock = sweepWith({{"A", inStock}, {"A/x", Pass}, {"B", Pass}});
      EXPECT_EQ(outcomeOf({{stock, stock}, here, here}), Outcome::Fail);
    }
}

/// A passing test A with these passing subtests.
Sweep withSubtests(const std::vector<std::string> &names) {
  Statuses statuses = {{"A", Pass}};
  for (const std::string &name : names) statuses["A/" + name] = Pass;
  return sweepWith(statuses);
}

TEST(Judge, ASubtestMayBeNamedAfterAnotherAddressButNotVanish) {
  std::vector stock = {withSubtests({"0x4a0010", "0x4a0010/deep", "0x4a0020"})};
  EXPECT_NE(faultsOf(withSubtests({"0x4b0010", "0x4b0010/deep", "0x4b0020"}), stock), TestFaults())
      << "they are constants";
  stock[0].addresses = hexNumbersIn(stock[0]);
  EXPECT_EQ(faultsOf(withSubtests({"0xc000012345", "0xc000012345/deep", "0x4b0020"}), stock), TestFaults());
  EXPECT_EQ(faultsOf(withSubtests({"0x4b0010", "0x4b0020"}), stock), (TestFaults{{"A/0x4a0010/deep", Absent}}));
  EXPECT_EQ(faultsOf(withSubtests({"0x4b0010", "0x4b0010/deep", "0x4b0010#01"}), stock),
            (TestFaults{{"A/0x4a0020", Absent}}));
}

TEST(Judge, ASubtestUnderANewNameStandsInForNoneThatStockGoAlwaysRuns) {
  const Sweep stock = withSubtests({"size=8", "0x10"}), here = withSubtests({"size=0", "0x20"});
  EXPECT_EQ(faultsOf(here, {stock, stock}), (TestFaults{{"A/0x10", Absent}, {"A/size=8", Absent}}));
}

TEST(Judge, SubtestsWithRandomNamesAreCounted) {
  const std::vector stock = {withSubtests({"17", "17/deep", "42"}), withSubtests({"5", "5/deep", "99"})};
  EXPECT_EQ(faultsOf(withSubtests({"3", "3/deep", "64"}), stock), TestFaults());
  EXPECT_NE(faultsOf(withSubtests({"3", "3/deep"}), stock), TestFaults());
  EXPECT_NE(faultsOf(withSubtests({"3", "64"}), stock), TestFaults());
  EXPECT_NE(faultsOf(withSubtests({"3", "3/deep", "3#01"}), stock), TestFaults());
}

TEST(Judge, NeitherAnotherSpellingNorARepeatNorASiblingMakesUpForASubtestWithARandomName) {
  EXPECT_NE(faultsOf(withSubtests({"read-5", "read-6"}),
                     {withSubtests({"read-1", "write-2"}), withSubtests({"read-3", "write-4"})}),
            TestFaults());
  EXPECT_NE(faultsOf(withSubtests({"e", "e/x", "f", "e#01", "e#01/x"}),
                     {withSubtests({"a", "a/x", "b", "b/x"}), withSubtests({"c", "c/x", "d", "d/x"})}),
            TestFaults());
  Sweep skipping = withSubtests({"c", "s", "s/1", "s/2"});
  skipping.tests["A/c/x"].status = Skip;
  EXPECT_NE(faultsOf(skipping, {withSubtests({"a", "a/x", "s", "s/1"}), withSubtests({"b", "b/x", "s", "s/1"})}),
            TestFaults());
}

TEST(Judge, NothingRunningIsNoTestsOnlyIfStockGoRunsNothing) {
  Sweep skipped = sweepWith({{"A", Skip}});
  EXPECT_EQ(outcomeOf({{skipped}, skipped}), Outcome::NoTests);
  EXPECT_EQ(outcomeOf({{sweepWith({{"A", Skip}, {theProcess, Crash}})}, skipped}), Outcome::Fail);
}

TEST(Coverage, APackageOutsideTheScopeOrABinaryWithoutLlvmIsRefused) {
  Inspection binary{{5, 1, 0, 0}, {{"runtime.main", "native", "runtime", false}}};
  EXPECT_EQ(faultInCoverage(binary, "os", Scope::NoRuntime), "");
  EXPECT_THAT(faultInCoverage(binary, "runtime", Scope::NoRuntime), testing::HasSubstr("outside scope no-runtime"));
  EXPECT_THAT(faultInCoverage({}, "os", Scope::Closure), testing::HasSubstr("no function"));
}

TEST(Cause, LeavesOutWhatDiffersBetweenPackages) {
  EXPECT_EQ(causeOfCrash("text\npanic: index 12 at 0xc000f0 of int64 [recovered]\n"), "panic: index N at N of int64");
  EXPECT_EQ(causeOfBuildFailure("# a [a.test]\nb/c.go:1:2: cannot lower X\n"), "cannot lower X");
}

TEST(Search, FindsEverySingleCulpritAndEveryPairInFewProbes) {
  Suspects all;
  for (char name = 'a'; name <= 'p'; ++name) all.emplace_back(1, name);
  for (const std::string &one : all)
    for (const std::string &other : all) {
      int probes = 0;
      Suspects found = smallestFailing(all, [&](const Suspects &some) {
        ++probes;
        return std::ranges::count(some, one) > 0 && std::ranges::count(some, other) > 0;
      });
      EXPECT_THAT(found, testing::UnorderedElementsAreArray(std::set{one, other}));
      EXPECT_LE(probes, one == other ? 5 : 19);
    }
  EXPECT_EQ(firstFailing(0, 100, [](int limit) { return limit >= 37; }), 37);
  EXPECT_EQ(runsToClear(7, 7), 1);
  EXPECT_GT(confidenceAfter(20, 10, 30), 0.97);
}

} // namespace
} // namespace assay
