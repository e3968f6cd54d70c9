// Slow packages in slices: how they are cut, and how their results come together.
#include "qualifier/plan/Slices.h"

#include "qualifier/record/Codec.h"
#include "qualifier/record/Evidence.h"
#include "support/test/Expect.h"

#include <algorithm>
#include <random>

namespace assay {
namespace {

/// Package `slow` in three slices, between two whole packages.
Record slicedRecord(const std::vector<Outcome> &ofSlices) {
  const Platform host = Platform::host();
  Record record{"run", {.jobs = {{"before", host}, {"slow", host}, {"then", host}}}};
  const std::string key = durationKey(record.plan.jobs[1]);
  sliceSlowJobs(record.plan, 8, {.seconds = {{key, 30}}, .tests = {{key, {{"TestA", 10}, {"TestB", 10}}}}});
  record.part = partOf(record.plan, {}, 0);
  for (size_t job : record.part)
    if (Outcome outcome = job >= 1 && job <= 3 ? ofSlices.at(job - 1) : Outcome::Pass; outcome != Outcome::NotRun)
      record.results[job] = {.outcome = outcome, .passes = 1, .counts = {.passed = 2}, .functions = {.llvm = 9}};
  return record;
}

TEST(Slices, APackageIsOneRowAndAsBadAsItsWorstSlice) {
  using enum Outcome;
  const std::vector<std::pair<std::vector<Outcome>, Outcome>> cases = {
      {{Pass, Pass, Pass}, Pass},     {{NoTests, Pass, NoTests}, Pass}, {{NoTests, NoTests, NoTests}, NoTests},
      {{Pass, NotRun, Pass}, NotRun}, {{NotRun, Pass, Fail}, Fail},     {{Timeout, NoTests, Pass}, Timeout},
      {{Timeout, Fail, Pass}, Fail}};
  for (const auto &[slices, whole] : cases) {
    Record record = slicedRecord(slices);
    ASSERT_EQ(record.rows().size(), 3);
    EXPECT_EQ(record.rows()[1].result.outcome, whole);
    EXPECT_EQ(record.verdict(), whole <= NoTests);
  }
  EXPECT_EQ(slicedRecord({Pass, Pass, Pass}).rows()[1].result.counts.passed, 6);
}

TEST(Slices, AnExcusedSliceExcusesNoOther) {
  Record record = slicedRecord({Outcome::Flaky, Outcome::BaselineFail, Outcome::Pass});
  record.results[1].stockFlakes = true;
  EXPECT_FALSE(record.verdict());
  record.plan.allowBaselineFail = true;
  EXPECT_TRUE(record.verdict());
  record.results[3].functions.nativeInScope = 1;
  EXPECT_FALSE(record.verdict());
}

TEST(Slices, AreNoEvidenceAndAPartSaysThatItLacksSome) {
  Record record = slicedRecord({Outcome::Pass, Outcome::Pass, Outcome::Pass});
  EXPECT_THAT(evidenceOf(record, record.rows()[1]).flaws, testing::ElementsAre(testing::HasSubstr("in slices")));
  EXPECT_FALSE(record.rows()[1].isPartial);
  record.part = {1, 3, 4};
  EXPECT_TRUE(record.rows()[0].isPartial);
  EXPECT_THAT(record.rows()[0].result.notes, testing::Contains("this part has 2 of its 3 slices"));
}

TEST(Slices, APlanThatLosesATestIsRefused) {
  const Plan good = slicedRecord({Outcome::Pass, Outcome::Pass, Outcome::Pass}).plan;
  EXPECT_EQ(decodePlan(encodePlan(good), "plan").jobs.at(3).slice, good.jobs[3].slice);
  using Jobs = std::vector<Job>;
  for (auto damage : std::vector<void (*)(Jobs &)>{
           [](Jobs &jobs) { jobs.erase(jobs.begin() + 2); }, [](Jobs &jobs) { jobs.resize(3); },
           [](Jobs &jobs) { jobs[3].slice.tests.insert("TestC"); }, [](Jobs &jobs) { jobs[1].slice.tests.clear(); },
           [](Jobs &jobs) { jobs[2].package = "other"; }, [](Jobs &jobs) { jobs[0].slice.tests = {"TestA"}; },
           [](Jobs &jobs) { jobs[0].slice.of = 0; }}) {
    Plan plan = good;
    damage(plan.jobs);
    expectError([&] { decodePlan(encodePlan(plan), "plan"); }, ExitCode::BadInput, "do not add up");
  }
}

TEST(Slices, SixteenShardsAreBalancedThoughOnePackageIsMostOfTheWork) {
  std::mt19937 random(20261226); // NOLINT(bugprone-random-generator-seed): a test must repeat
  for (int round = 0; round < 20; ++round) {
    Plan plan;
    DurationSamples samples;
    for (int i = 0; i < 200; ++i) {
      const Job &job = plan.jobs.emplace_back(Job{fmt::format("p{}", i), Platform::host()});
      Result result{.outcome = Outcome::Pass};
      for (int test = 0; test < 1 + 300 / (1 + i * i); ++test) {
        result.tests.push_back({fmt::format("Test{}", test), TestStatus::Pass, static_cast<double>(random() % 12)});
        result.seconds += result.tests.back().seconds;
      }
      samples.add(plan, {0, job, result});
    }
    const Durations durations = samples.medians();
    sliceSlowJobs(plan, 16, durations);
    assignShards(plan, 16, durations);
    std::vector<double> loads(16);
    for (const Job &job : decodePlan(encodePlan(plan), "plan").jobs)
      loads.at(job.shard - 1) += durations.expectedSeconds(job);
    EXPECT_LT(std::ranges::max(loads), 1.15 * std::ranges::min(loads));
  }
}

TEST(Slices, WhatMayBecomeAProofStaysWhole) {
  const Job plain{"slow", Platform::host()};
  std::vector<Job> jobs(4, plain);
  jobs[0].mustProve = true;
  jobs[1].count = 3;
  jobs[2].role = Role::Candidate;
  jobs[3].role = Role::SkippedTests;
  Plan plan{.jobs = jobs};
  sliceSlowJobs(plan, 100, {.seconds = {{durationKey(plain), 30}}, .tests = {{durationKey(plain), {{"TestA", 10}}}}});
  EXPECT_EQ(plan.jobs.size(), jobs.size());
}

} // namespace
} // namespace assay
