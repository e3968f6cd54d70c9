// Real test binaries that misbehave, with the outcome and the exit code of each.
#include "qualifier/test/e2e/Project.h"
#include "support/Text.h"

namespace assay {
namespace {

struct Deed {
  std::string name;
  /// When only the LLVM build does it, which is exit code 1, and the test that is named.
  std::string outcome, test;
  /// When stock Go does it too.
  std::string sharedOutcome;
  int sharedExitCode = 1;

  friend std::ostream &operator<<(std::ostream &out, const Deed &deed) { return out << deed.name; }
};

class Misdeed : public testing::TestWithParam<Deed> {};

TEST_P(Misdeed, NeverPasses) {
  const Deed &deed = GetParam();
  std::string command = "assay qualify $ODD=" + deed.name + (deed.outcome == "timeout" ? " --timeout 1s" : "");
  Project project;
  Json alone = project.result(1, command);
  EXPECT_EQ(alone["outcome"], deed.outcome);
  if (!deed.test.empty()) {
    EXPECT_THAT(alone["failed_tests"], testing::Contains(deed.test));
  }
  if (deed.sharedOutcome.empty()) return;
  EXPECT_EQ(project.result(deed.sharedExitCode, command + " --env WHO=both")["outcome"], deed.sharedOutcome);
}

INSTANTIATE_TEST_SUITE_P(Outcomes, Misdeed,
                         testing::ValuesIn(std::vector<Deed>{
                             {"fail", "fail", "TestDeed", "baseline-fail"},
                             {"exit", "fail", "TestDeed", "baseline-fail"},
                             {"raw-exit", "fail", "TestDeed", "baseline-fail"},
                             {"main-returns", "fail", "TestFirst", "no-tests", 0},
                             {"main-exits", "fail", "TestFirst", "no-tests", 0},
                             {"main-hides-failure", "fail", "TestDeed", "baseline-fail"},
                             {"main-fails-late", "fail", "", "baseline-fail"},
                             {"parallel-panic", "fail", "TestParallel", "baseline-fail"},
                             {"init-crash", "fail", "", "baseline-fail"},
                             {"signal", "fail", "TestDeed", "baseline-fail"},
                             {"hang", "timeout", "TestDeed", "baseline-fail"},
                             {"all-skip", "fail", "TestFirst", "no-tests", 0},
                             {"forge", "fail", "TestDeed", "baseline-fail"},
                             {"forge-and-exit", "fail", "", "baseline-fail"},
                             {"after-first", "fail", "TestDeed", "baseline-fail"},
                             {"skip", "fail", "TestDeed"},
                             {"subtest-repeats", "fail", "TestSubtests/a+b_(c|d)"},
                             {"subtest-absent", "fail", "TestSubtests/a+b_(c|d)"},
                         }),
                         [](const auto &info) { return join(split(info.param.name, '-'), "_"); });

TEST(Outcomes, AnOddButPassingTestPasses) {
  Json result = Project().result(0, "assay qualify $ODD=noisy --env WHO=both");
  EXPECT_EQ(result["outcome"], "pass");
  EXPECT_EQ(result["tests"], Json({{"passed", 8}, {"failed", 0}, {"skipped", 0}}));
  EXPECT_GT(result["functions"]["llvm"], 0);
  EXPECT_EQ(result["functions"]["native_in_scope"], 0);
}

TEST(Outcomes, ACrashHidesNoLaterTest) {
  Json result = Project().result(1, "assay qualify $ODD=signal");
  EXPECT_EQ(result["failed_tests"], Json::array({"TestDeed"}));
  EXPECT_EQ(result["tests"]["passed"], 6);
}

TEST(Outcomes, AHangLeavesAGoroutineDumpEvenFromInit) {
  Project project;
  project.expect(1, "assay qualify $ODD=hang --timeout 1s -o ../a");
  EXPECT_THAT(project.expect(0, "cat ../a/logs/0/*-llvm-1.log"), HasSubstr("odd.TestDeed("));
  EXPECT_EQ(project.result(1, "assay qualify $ODD=init-hang --timeout 1s -o ../b")["outcome"], "timeout");
  EXPECT_THAT(project.expect(0, "cat ../b/logs/0/*-llvm-1.log"), HasSubstr("odd.init.0("));
}

TEST(Outcomes, AHangThatGoesAwayWithNoSignOfLoadIsFlaky) {
  EXPECT_EQ(Project().result(1, "assay qualify $ODD=hang-once --timeout 5s")["outcome"], "flaky");
}

TEST(Outcomes, AForgedEndHidesNoListedTestEvenIfStockGoForgesItToo) {
  Project project;
  project.write("forger/forger_test.go", R"go(package forger
import ("os"; "syscall"; "testing")
func TestA(*testing.T) { os.Stdout.WriteString("\x16--- PASS: TestA (0.00s)\n\x16PASS\n"); syscall.Exit(0) }
func TestB(t *testing.T) { t.Fail() }
)go");
  Json result = project.result(1, "assay qualify ./forger");
  EXPECT_EQ(result["failed_tests"], Json::array({"TestB"}));
  EXPECT_THAT(result["excerpt"], HasSubstr("it lists TestB"));
}

TEST(Outcomes, ATestHidesNoOtherOfItsName) {
  Project project;
  project.write("odd/twin_test.go", "package odd_test\nimport \"testing\"\nfunc TestDeed(*testing.T) {}\n");
  EXPECT_EQ(project.result(0, "assay qualify $ODD=none")["tests"]["passed"], 8);
  EXPECT_EQ(project.result(1, "assay qualify $ODD=skip")["failed_tests"], Json::array({"TestDeed"}));
}

TEST(Outcomes, ACrashBlamesNoBystanderAndOutlastsAnyNumberOfNames) {
  Project project;
  std::string source = R"go(package crowd
import ("os"; "syscall"; "testing"; "time")
func TestBystander(t *testing.T) { t.Parallel(); time.Sleep(time.Second) }
func TestGuilty(t *testing.T) {
	t.Parallel()
	time.Sleep(100 * time.Millisecond)
	if os.Getenv("ASSAY_SCOPE") != "stock" { syscall.Exit(3) }
}
)go";
  for (int i = 0; i < 150; ++i) source += fmt::format("func Test{:01000}(*testing.T) {{}}\n", i);
  project.write("crowd/crowd_test.go", source);
  Json result = project.result(1, "assay qualify ./crowd --env GOMAXPROCS=2");
  EXPECT_EQ(result["failed_tests"], Json::array({"TestGuilty"}));
  EXPECT_EQ(result["tests"]["passed"], 151);
}

TEST(Outcomes, ALimitOfAssaysOwnIsNoVerdictAndStopsNoOtherJob) {
  Project project;
  EXPECT_THAT(project.expect(3, "assay qualify $ODD=countless --env WHO=both ./user --jobs 1"), HasSubstr("16 MiB"));
  EXPECT_THAT(outcomesOf(project.json(0, "assay report")["results"]), testing::ElementsAre("odd not-run", "user pass"));
}

TEST(Outcomes, TheBaselineIsStockGoForATestThatClearsTheEnvironment) {
  Project project;
  project.write("helper/main.go", "package main\nfunc main() {}\n");
  project.write("builds/main_test.go", R"go(package builds
import ("os"; "os/exec"; "testing")
func TestWhatTheCoreRefuses(t *testing.T) {
	build := exec.Command("go", "build", "-gcflags=-d=softfloat", "-o", t.TempDir()+"/helper", "../helper")
	build.Env = []string{"GOCACHE=" + os.Getenv("GOCACHE")}
	if build.Run() != nil { t.Skip() }
})go");
  EXPECT_EQ(project.result(1, "assay qualify ./builds")["cause"], "TestWhatTheCoreRefuses is skipped");
}

TEST(Outcomes, ATestMayBuildForAPlatformThatTheCoreLacks) {
  Project project;
  project.write("plain/plain.go", "package plain\nfunc Two() int { return 2 }\n");
  project.write("builds/main_test.go", R"go(package builds
import ("os"; "os/exec"; "testing")
func TestRiscV(t *testing.T) {
	build := exec.Command("go", "build", "../plain")
	build.Env = append(os.Environ(), "GOARCH=riscv64")
	if output, err := build.CombinedOutput(); err != nil { t.Fatal(string(output)) }
})go");
  EXPECT_EQ(project.result(0, "assay qualify ./builds")["outcome"], "pass");
}

TEST(Outcomes, AFlakeIsNegativeUnlessStockGoFlakesToo) {
  EXPECT_EQ(Project().result(1, "assay qualify $ODD=flaky")["outcome"], "flaky");
  EXPECT_EQ(Project().result(0, "assay qualify $ODD=flaky --env WHO=both")["outcome"], "flaky");
}

TEST(Outcomes, OneNativeFunctionInScopeFailsTheQualification) {
  Json result = Project().result(1, "assay qualify ./good --native example.com/m/good.Sum");
  EXPECT_EQ(result["outcome"], "build-fail");
  EXPECT_EQ(result["functions"]["native_in_scope"], 1);
  EXPECT_THAT(result["excerpt"], HasSubstr("good.Sum"));
}

TEST(Outcomes, AModuleQualifiesWithoutLists) {
  Project project;
  project.write("broken/broken.go", "package broken\n\nvar x int = \"\"\n");
  Json report =
      project.json(1, "rm *.yaml && assay qualify --scope package ./broken ./empty ./good/ example.com/m/u...");
  EXPECT_THAT(outcomesOf(report["results"]),
              testing::ElementsAre("broken baseline-fail", "empty no-tests", "good pass", "user pass"));
}

TEST(Outcomes, TheUsersGoSettingsAndNetworkChangeNothing) {
  Project project;
  SKIP_WITHOUT_NAMESPACES(project);
  project.write("../go.work", "go 1.99\nuse ./nowhere\n");
  project.write("../env", "GOFLAGS=-tags=!\n");
  std::string hostile = "GOFLAGS=-run=Nope GOTOOLCHAIN=go1.99.0 GOENV=$PWD/../env GITHUB_TOKEN=x ASSAY_SCOPE=stock ";
  Json result = project.result(0, hostile + "assay qualify $ODD=surroundings");
  EXPECT_EQ(result["tests"]["passed"], 7);
  EXPECT_EQ(result["isolated"], true);
  EXPECT_EQ(project.result(1, hostile + "assay qualify $ODD=fail")["outcome"], "fail");
}

TEST(Outcomes, AnEmulatedTestCanStartItself) {
  Project project;
  std::string foreign = Platform::host().arch == "amd64" ? "linux/arm64" : "linux/amd64";
  // The host is asked, and not assay, whose regression would skip the test that is to find it.
  if (!project.run("unshare -Urm mount -t binfmt_misc none /proc/sys/fs/binfmt_misc").succeeded())
    GTEST_SKIP() << "this host allows no private binfmt_misc";
  Json result = project.result(0, "assay qualify $ODD=surroundings --platform " + foreign);
  EXPECT_EQ(result["outcome"], "pass");
  EXPECT_EQ(result["executor"], "qemu");
}

TEST(Outcomes, BadInputIsRefusedAndLeavesNoRun) {
  Project project;
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"./good --test Nope", "selects no test"},
      {"./good --test TestSum/nope", "selects no test"},
      {"./good --test '('", "not a valid pattern"},
      {"./good ./nope/...", "matches no package"},
      {"compres/flate", "did you mean \"compress/flate\""},
      {"", "selects nothing"},
      {"./good --payload nope", "no payload \"nope\""},
      {"./good --shard 3/2", "is not I/N"},
      {"./good --count 0", "--count"},
      {"./good --env ASSAY_SCOPE=stock", "unseen"}};
  for (const auto &[arguments, message] : mistakes)
    EXPECT_THAT(project.expect(2, "assay qualify " + arguments), HasSubstr(message));
  EXPECT_THAT(project.expect(3, "ASSAY_HOME=../empty assay qualify ./good"), HasSubstr("assay payload build"));
  project.write("whitelist.yaml", "version: 1\npackages:\n  strngs: typed\n");
  EXPECT_THAT(project.expect(2, "assay qualify"), HasSubstr("whitelist.yaml:3: \"strngs\" is not a package"));
  EXPECT_EQ(project.json(0, "assay run list")["runs"], Json::array());
}

TEST(Commands, GoBuildsThroughLlvmAndInspectShowsIt) {
  Project project;
  project.expect(0, "assay doctor");
  EXPECT_THAT(project.expect(0, "assay go --opt O1 version"), HasSubstr("go version go1."));
  project.expect(
      0,
      "assay go --scope package --keep ../kept build example.com/m/good && find ../kept -name optimized.ll | grep Sum");
  project.expect(0, "assay qualify ./good --keep ../evidence");
  std::string binary = "../evidence/*/example.com/m/good/good.test";
  EXPECT_EQ(project.json(0, "assay inspect " + binary + " --function example.com/m/good.Sum")["symbols"][0]["compiler"],
            "llvm");
  EXPECT_GT(project.json(0, "assay inspect " + binary)["functions"]["native_in_scope"], 100);
  EXPECT_THAT(project.expect(0, "assay inspect ../evidence/*/example.com/m/good/good.a"), HasSubstr("    pcsp 0.."));
  project.expect(2, "assay inspect go.mod");
}

} // namespace
} // namespace assay
