// What assay 0.1 stored still opens. The files of release-0.1/ are its own, with a neutral folder.
#include "payloads/GoSources.h"
#include "qualifier/test/e2e/Variant.h"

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

TEST(EarlierRelease, APayloadPromotesAndItsBaselineCannotReachLlvm) {
  Project project;
  SKIP_WITHOUT_NAMESPACES(project);
  const Payload real = Store(Home::at(ASSAY_TEST_HOME)).resolve();
  Manifest manifest = real.manifest;
  manifest.goSources.clear();
  manifest.identity = identityOf(manifest);
  runChecked({.argv = {"cp", "-a", real.root, project.root() / "old"}});
  writeFileAtomically(project.root() / "old" / manifestFile, toJson(manifest));
  project.write("asks/asks_test.go", R"go(package asks
import ("bytes"; "os"; "os/exec"; "testing")
func TestCompiler(t *testing.T) {
	ask := exec.Command("go", "tool", "compile", "-V=full")
	// That release's compiler knew nothing of the warden.
	ask.Env = append(os.Environ(), "ASSAY_SCOPE=closure")
	if version, _ := ask.Output(); bytes.Contains(version, []byte("assay=")) { t.Skip() }
})go");
  EXPECT_EQ(project.result(1, "assay qualify ./asks --payload ../old")["cause"], "TestCompiler is skipped");
  const bool isKnownGo = real.manifest.goSources == knownGoSources(manifest.goVersion);
  project.expect(isKnownGo ? 0 : 1, "assay promote ./good --payload ../old");
}

} // namespace
} // namespace assay
