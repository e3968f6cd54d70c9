// A package that is on record as slow runs in slices.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

struct Sliced : testing::Test {
  Sliced() {
    project.write("durations.json",
                  writeDocument({{"seconds", {{key, 100}}}, {"tests", {{key, {{"TestDeed", 35}, {"TestGone", 35}}}}}}));
  }

  const std::string key = "example.com/m/odd " + Platform::host().str();
  Project project;
};

TEST_F(Sliced, EveryTestRunsOnceOnOneMachineOrSeveral) {
  Json whole = project.result(0, "assay qualify $ODD=none --jobs 2 --no-split");
  EXPECT_THAT(project.expect(0, "assay qualify $ODD=none --jobs 2"), HasSubstr("slice 3 of 3"));
  EXPECT_EQ(project.result(0, "assay report")["tests"], whole["tests"]);

  project.expect(0, "assay plan $ODD=none --shards 2 -o ../plan && for i in 1 2; do "
                    "assay qualify --plan ../plan --shard $i/2 -o ../part$i || exit; done");
  EXPECT_THAT(project.expect(2, "assay run durations ../part1 ../part2"), HasSubstr("`assay merge` first"));
  EXPECT_EQ(project.result(1, "assay merge ../part1 --plan ../plan")["outcome"], "not-run");
  Json merged = project.json(0, "assay merge ../part1 ../part2 --plan ../plan")["results"];
  ASSERT_EQ(merged.size(), 1);
  EXPECT_EQ(merged[0]["tests"], whole["tests"]);
}

TEST_F(Sliced, TheDurationsOfItsSlicesAreThoseOfOnePackage) {
  project.expect(0, "assay qualify $ODD=none --jobs 2 --no-cache");
  Json durations = project.json(0, "assay run durations last");
  EXPECT_EQ(durations["seconds"].size(), 1);
  EXPECT_GT(durations["links"].at(key), 0);
}

TEST_F(Sliced, AFailureInOneSliceFailsThePackageAndCanBeRepeated) {
  Json result = project.result(1, "assay qualify $ODD=fail --jobs 2");
  EXPECT_EQ(result["failed_tests"], Json({"TestDeed"}));
  EXPECT_THAT(result["notes"].dump(), HasSubstr("--no-split"));
  EXPECT_EQ(project.json(1, "assay repro ./odd")["same"], true);
}

TEST_F(Sliced, ACountedRunKeepsTheTestsTogetherAndItsFailureEvictsTheSlices) {
  const std::string command = "assay qualify $ODD=after-first --jobs 2";
  EXPECT_EQ(project.result(0, command)["cached"], false);
  EXPECT_EQ(project.result(0, command)["cached"], true);
  EXPECT_EQ(project.result(1, command + " --count 1")["outcome"], "fail");
  EXPECT_EQ(project.result(0, command)["cached"], false);
}

} // namespace
} // namespace assay
