// Which jobs get a roster, and which share of it.
#include "qualifier/plan/Rosters.h"

#include "qualifier/plan/Slices.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

Record runOfOnePackage() {
  Record record{"run", {.jobs = {{.package = "slow", .platform = Platform::host(), .standard = true}}}, {0}};
  record.results[0] = {.outcome = Outcome::Pass,
                       .counts = {.passed = 6},
                       .tests = {{.name = "TestA", .passes = 1},
                                 {.name = "TestB", .passes = 2, .skips = "b"},
                                 {.name = "TestC", .passes = 3},
                                 {.name = "TestD", .status = TestStatus::Skip}}};
  return record;
}

Rosters rostersIn(const Record &record) {
  Rosters rosters;
  collectRosters(record, rosters);
  return rosters;
}

TEST(Roster, EachSliceIsHeldToItsOwnTests) {
  const Record record = runOfOnePackage();
  Plan plan = record.plan;
  const std::string key = durationKey(plan.jobs[0]);
  sliceSlowJobs(plan, 8, {.seconds = {{key, 30}}, .tests = {{key, {{"TestA", 10}, {"TestB", 10}}}}});
  handOutRosters(plan, rostersIn(record));
  ASSERT_EQ(plan.jobs.size(), 3);
  const std::vector<TestResult> &tests = record.results.at(0).tests;
  const std::vector<std::vector<TestResult>> shares = {{tests[1]}, {tests[0]}, {tests[2], tests[3]}};
  for (size_t i = 0; i < shares.size(); ++i)
    EXPECT_EQ(plan.jobs[i].roster, Roster::of(plan, plan.jobs[i], {.tests = shares[i]}).digest()) << i;
}

TEST(Roster, NoneServesAProofOrOtherSettings) {
  const Record record = runOfOnePackage();
  const std::vector<void (*)(Plan &)> changes = {[](Plan &plan) { plan.jobs[0].mustProve = true; },
                                                 [](Plan &plan) { plan.jobs[0].count = 2; },
                                                 [](Plan &plan) { plan.jobs[0].role = Role::Candidate; },
                                                 [](Plan &plan) { plan.jobs[0].standard = false; },
                                                 [](Plan &plan) { plan.jobs[0].listedTests = {"T"}; },
                                                 [](Plan &plan) { plan.payload.goVersion = "1.99"; },
                                                 [](Plan &plan) { plan.tests.filter = "A"; },
                                                 [](Plan &plan) { plan.build.cgo = true; }};
  for (size_t i = 0; i <= changes.size(); ++i) {
    Plan plan = record.plan;
    if (i < changes.size()) changes[i](plan);
    handOutRosters(plan, rostersIn(record));
    EXPECT_EQ(plan.jobs[0].roster.empty(), i < changes.size()) << i;
  }
}

TEST(Roster, NoneComesOfAnother) {
  Record record = runOfOnePackage();
  record.results[0].roster = "met";
  EXPECT_THROW(rostersIn(record), Error);
}

TEST(Roster, NoneComesOfAFailureOrOfUncountedSubtests) {
  Record record = runOfOnePackage();
  record.results[0].tests[2].passes = 0;
  EXPECT_THROW(rostersIn(record), Error);
  record.results[0].outcome = Outcome::BaselineFail;
  EXPECT_TRUE(rostersIn(record).empty());
}

} // namespace
} // namespace assay
