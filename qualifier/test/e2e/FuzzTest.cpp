// Generated programs as subjects, and from a fault to a small program.
#include "payloads/Store.h"
#include "qualifier/fuzz/Trials.h"
#include "qualifier/test/e2e/Project.h"
#include "support/Text.h"

namespace assay {
namespace {

const std::string withFaultySums = " --llvm-plugin " SABOTAGE_PLUGIN " --llvm-arg=-sabotage-sums";

TEST(Fuzz, FindsNothingWithoutAFaultOnEitherPlatform) {
  const Json answer = Project().json(0, "assay fuzz --time 1ms --seed 2 --platform linux/amd64 --platform linux/arm64");
  EXPECT_EQ(answer["programs"], 2);
  EXPECT_EQ(answer["functions"], 220);
}

TEST(Fuzz, ShrinksAFaultToAProgramThatShowsItAndNamesThePass) {
  Project project;
  const std::string earlier = "../found/2000000000-" + Platform::host().arch + ".go";
  project.write(earlier, "mine");
  const Json finding = project.json(1, "assay fuzz --time 1ms --seed 2 -o ../found" + withFaultySums)["findings"].at(0);
  EXPECT_EQ(readFile(project.module() / earlier), "mine");
  EXPECT_THAT(finding["cause"], HasSubstr("SabotagePass"));
  EXPECT_EQ(finding["blame"], "llvm");
  const std::string program = finding["program"], run = finding["run"];
  EXPECT_LE(splitLines(readFile(program)).size(), 30);
  EXPECT_NE(project.run(run).output, project.run("assay go --scope package run " + program).output);

  EXPECT_THAT(project.expect(1, finding["repro"]), HasSubstr("and stock Go gives"));
  project.expect(2, "assay repro --test f1 " + finding["subjects"][0].get<std::string>());
  EXPECT_THAT(project.json(0, "assay bisect " + finding["subjects"][0].get<std::string>())["pass"],
              HasSubstr("SabotagePass"));
}

TEST(Fuzz, AFaultOfStockGoAloneIsNamedAndIsNoFailure) {
  Project project;
  if (project.json(0, "assay payload show")["go"]["version"] != "1.26.3") GTEST_SKIP() << "the fault is Go 1.26.3's";
  EXPECT_THAT(project.expect(0, "assay qualify generated/reports/plain --platform linux/arm64"),
              HasSubstr("reportUnwidenedAfterJoin, which is Go's fault"));
  // Stock Go's compiler crashes on f75 and is wrong about f47, and the other 108 still count.
  const std::string crashing = "assay qualify generated/v1/3000000014 --scope package --platform linux/arm64";
  EXPECT_THAT(project.expect(0, crashing), testing::AllOf(HasSubstr("f75, which is Go's fault"), HasSubstr(" 108 ")));
}

TEST(Fuzz, AFaultOfStockGoDoesNotClearWrongCodeInTheSameFunction) {
  const TemporaryFolder scratch;
  const Home home = Home::at(ASSAY_TEST_HOME);
  Go go{.payload = Store(home).resolve(""), .home = home, .directory = scratch.path()};
  if (go.payload.manifest.goVersion != "1.26.3") GTEST_SKIP() << "the fault is Go 1.26.3's";
  go.platform = {"linux", "arm64"};
  go.build.scope = Scope::Package;
  const Code body{"statement", "eU8[0] = uint8(bits.OnesCount8(bits.Reverse8(xU8) - xU8))"};
  for (const bool isWrong : {true, false}) {
    go.build.noWorkarounds = isWrong;
    const Toolchain toolchain(go, Executor::detect(go.platform), scratch.path());
    const GeneratedSubject subject("generated/trial", programOf({body}, {}), go.platform);
    Faulty faulty{.functions = {0}};
    setAsideFaultsOfGo(faulty, subject, toolchain);
    EXPECT_EQ(faulty.functions.size(), isWrong ? 1 : 0);
    EXPECT_EQ(faulty.underStockGo.size(), isWrong ? 0 : 1);
  }
}

TEST(Fuzz, TheRegressionSetHoldsTheKnownFaultsOfLlvm) {
  Project project;
  const std::string qualify = "assay qualify generated/reports/plain --platform linux/amd64";
  EXPECT_GT(project.result(0, qualify)["tests"]["passed"], 20);
  if (std::string(LLVM_MAJOR) == "22")
    EXPECT_EQ(project.result(1, qualify + " --no-workarounds")["failed_tests"],
              Json::array({"reportMulHigh16", "reportWrappingLastMatch"}));
  EXPECT_THAT(project.expect(2, "assay qualify generated/v0/1"), HasSubstr("cannot make"));
  EXPECT_THAT(project.expect(2, "assay demote generated/v1/1 --reason r"), HasSubstr("`seeds`"));
}

} // namespace
} // namespace assay
