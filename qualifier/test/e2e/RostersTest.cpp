// A roster stands in for stock Go only while the tests that pass are exactly the same.
#include "qualifier/plan/Rosters.h"

#include "qualifier/record/Codec.h"
#include "qualifier/record/RunStore.h"
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

bool askedStock(const Json &report) {
  Record record = RecordFolder(report.at("record").get<std::string>()).read();
  return std::ranges::count(record.results.at(0).spans, "stock", &Span::what) > 0;
}

TEST(Rosters, AnyLostTestBringsInStockGo) {
  Project project;
  project.expect(0, "assay qualify $ODD=none -o ../honest");
  const Result honest = RecordFolder(project.root() / "honest").read().results.at(0);
  auto heldToRoster = [&](int exitCode, const std::string &deed, const Result &known) {
    project.expect(0, "assay plan $ODD=" + deed + " --no-cache -o plan.json");
    Plan plan = decodePlan(project.read("plan.json"), "plan.json");
    plan.jobs[0].roster = Roster::of(plan, plan.jobs[0], known).digest();
    project.write("plan.json", encodePlan(plan));
    return project.json(exitCode, "assay qualify --plan plan.json");
  };
  Json met = heldToRoster(0, "none", honest);
  EXPECT_EQ(met["results"][0]["by_roster"], true);
  EXPECT_FALSE(askedStock(met));
  for (const char *deed : {"skip", "all-skip", "subtest-absent", "subtests-trade", "main-exits", "fail"})
    EXPECT_EQ(heldToRoster(1, deed, honest)["results"][0]["outcome"], "fail") << deed;
  // A binary that never starts its tests does not meet even an empty roster.
  EXPECT_EQ(heldToRoster(1, "main-returns", {})["results"][0]["outcome"], "fail");
}

TEST(Rosters, TheyAreRecordedUsedAndNoEvidence) {
  Project project;
  project.write("promotion.yaml",
                "version: 1\nscope: package\npasses: 1\nplatforms: [" + Platform::host().str() + "]\n");
  const std::string command = "assay qualify container/ring";
  EXPECT_TRUE(askedStock(project.json(0, command)));
  project.expect(0, "assay run rosters last -o rosters.json");
  EXPECT_EQ(project.result(0, command + " --no-cache")["by_roster"], true);
  EXPECT_THAT(project.expect(1, "assay promote container/ring --from last"), HasSubstr("a roster stood in"));

  // The cached result rests on the roster, and goes with it.
  project.commitAll();
  project.expect(0, "sed -i s/TestNew/TestOld/ rosters.json");
  Json stale = project.result(0, command);
  EXPECT_EQ(stale["cached"], false);
  EXPECT_EQ(stale["by_roster"], false);
  EXPECT_EQ(project.result(0, command + " --no-cache --against HEAD")["by_roster"], true);

  project.expect(0, "git checkout rosters.json");
  for (const char *other : {" --count 1", " --no-cache --long", " --no-cache --env A=b"})
    EXPECT_EQ(project.result(0, command + other)["by_roster"], false) << other;
  project.write("rosters.json", R"({"version": 1, "rosters": {"x": 3}})");
  EXPECT_THAT(project.expect(2, command), HasSubstr("rosters.json is damaged"));
  project.expect(2, command + " --against HEAD");
  project.commitAll();
  project.expect(0, "git checkout HEAD~ rosters.json");
  EXPECT_EQ(project.result(0, command + " --no-cache --against HEAD")["by_roster"], false);
}

} // namespace
} // namespace assay
