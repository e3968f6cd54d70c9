// What is learnt from the times of past runs.
#include "qualifier/plan/Durations.h"

#include "support/test/Expect.h"

namespace assay {
namespace {

struct Timed : testing::Test {
  void add(Result result) {
    result.outcome = Outcome::Pass;
    samples.add({}, {0, job, result});
  }

  const Job job{"p", Platform::host()};
  const std::string key = durationKey(job);
  DurationSamples samples;
};

TEST_F(Timed, OneBadRunDoesNotCount) {
  add({.seconds = 10, .tests = {{.name = "TestA", .seconds = 6}}, .spans = {{.what = "link", .seconds = 0.25}}});
  add({.seconds = 12, .tests = {{.name = "TestA", .seconds = 7}}, .spans = {{.what = "link", .seconds = 0.75}}});
  add({.seconds = 90, .tests = {{.name = "TestA", .seconds = 80}}, .spans = {{.what = "link", .seconds = 9}}});
  const Durations durations = readDocument(writeDocument(documentOf(samples.medians())), "durations", durationsIn);
  EXPECT_EQ(durations.expectedSeconds(job), 12.75);
  EXPECT_EQ(durations.tests.at(key), SecondsByName({{"TestA", 7}}));
}

TEST_F(Timed, ARunThatDidNotLinkSaysNothingOfLinking) {
  add({.seconds = 1, .spans = {{.what = "stock", .seconds = 5}, {.what = "test", .seconds = 1}}});
  Durations durations = samples.medians();
  durations.fillGapsFrom({.seconds = {{key, 40}}, .links = {{key, 3}}});
  Job thrice = job;
  thrice.count = 3;
  EXPECT_EQ(durations.expectedSeconds(thrice), 6);
}

TEST_F(Timed, ParallelTestsShareThePackagesTime) {
  add({.seconds = 10,
       .tests = {{.name = "TestA", .seconds = 10},
                 {.name = "TestA/sub", .seconds = 10},
                 {.name = "TestB", .seconds = 9.9},
                 {.name = "TestQuick", .seconds = 0.1}}});
  EXPECT_EQ(samples.medians().tests.at(key), SecondsByName({{"TestA", 5}, {"TestB", 4.95}}));
}

TEST_F(Timed, TestsOverlapOnlyWithinTheirSlice) {
  Record record{"run", {.jobs = {job, job}}, {0, 1}};
  record.plan.jobs[0].slice = {.number = 1, .of = 2};
  record.plan.jobs[1].slice = {.number = 2, .of = 2};
  record.results[0] = {.outcome = Outcome::Pass, .seconds = 9, .tests = {{.name = "TestA", .seconds = 9}}};
  record.results[1] = {.outcome = Outcome::Pass,
                       .seconds = 6,
                       .tests = {{.name = "TestB", .seconds = 6}, {.name = "TestC", .seconds = 6}}};
  samples.add(record.plan, record.rows().at(0));
  EXPECT_EQ(samples.medians().tests.at(key), SecondsByName({{"TestA", 9}, {"TestB", 3}, {"TestC", 3}}));
}

TEST_F(Timed, PartOfTheWorkGivesNoDuration) {
  const Result passed{.outcome = Outcome::Pass, .seconds = 1}, failed{.outcome = Outcome::Fail, .seconds = 1};
  Job probe = job;
  probe.role = Role::SkippedTests;
  samples.add({}, {0, job, failed});
  samples.add({}, {0, probe, passed});
  samples.add({}, {.index = 0, .job = job, .result = passed, .isPartial = true});
  samples.add({.tests = {.filter = "TestA"}}, {0, job, passed});
  EXPECT_THAT(samples.medians().seconds, testing::IsEmpty());
}

} // namespace
} // namespace assay
