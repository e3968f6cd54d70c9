// What assay 0.1 stored still opens. The files of release-0.1/ are its own, with a neutral folder.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

const std::string stored = ASSAY_SOURCE_DIR "/qualifier/test/e2e/release-0.1/";

TEST(EarlierRelease, ARecordWithSlicesAndARosterOpensAndIsNoEvidence) {
  Project project;
  Json report = project.json(0, "assay report " + stored + "record");
  EXPECT_EQ(report["verdict"], "pass");
  ASSERT_THAT(outcomesOf(report["results"]), testing::ElementsAre("ring pass"));
  EXPECT_EQ(report["results"][0]["tests"]["passed"], 15);
  EXPECT_THAT(report["results"][0]["notes"].dump(), testing::AllOf(HasSubstr("roster"), HasSubstr("in 2 slices")));
  EXPECT_EQ(project.result(0, "assay merge " + stored + "record")["tests"], report["results"][0]["tests"]);
  project.write("promotion.yaml", "version: 1\nscope: package\npasses: 1\nplatforms: [linux/amd64]\n");
  EXPECT_THAT(project.expect(1, "assay promote container/ring --from " + stored + "record"),
              HasSubstr("does not count"));
}

TEST(EarlierRelease, APlanWithSlicesAndARosterRunsWholeBesideStockGo) {
  Project project;
  Json plan = Json::parse(readFile(stored + "record/run.json"))["plan"];
  plan["version"] = 1;
  plan["payload"]["identity"] = project.json(0, "assay payload show")["identity"];
  for (Json &job : plan["jobs"]) job["platform"] = Platform::host().str();
  project.write("plan.json", plan.dump());
  Json result = project.result(0, "assay qualify --plan plan.json --jobs 1 -o ../run");
  EXPECT_EQ(result["tests"]["passed"], 15);
  EXPECT_EQ(result["notes"], Json::array());
  EXPECT_THAT(project.read("../run/results/0.json"), HasSubstr(R"("what":"stock")"));
}

} // namespace
} // namespace assay
