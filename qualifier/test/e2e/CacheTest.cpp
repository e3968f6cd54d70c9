// When a result is used again, and when it must not be.
#include "qualifier/test/e2e/Project.h"
#include "qualifier/test/e2e/Variant.h"

namespace assay {
namespace {

TEST(Cache, ASecondRunStartsNoBinaryUntilAnInputChanges) {
  Project project;
  auto outcomes = [&](int exitCode, const std::string &flags = "") {
    return outcomesOf(project.json(exitCode, "assay qualify ./good ./user " + flags)["results"]);
  };
  using testing::ElementsAre;
  EXPECT_THAT(outcomes(0), ElementsAre("good pass", "user pass"));
  EXPECT_THAT(project.expect(0, "assay qualify ./good ./user"), HasSubstr("no test binary ran"));
  EXPECT_THAT(outcomes(0, "--no-cache"), ElementsAre("good pass", "user pass"));
  project.write("good/testdata/unread/new.txt", "");
  EXPECT_THAT(outcomes(0), ElementsAre("good pass", "user pass cached"));
  project.write("good/testdata/sum.txt", "56\n");
  EXPECT_THAT(outcomes(1), ElementsAre("good baseline-fail", "user pass cached"));
  project.expect(0, "sed -i 's/sum += i/sum += 2 * i/' good/good.go");
  EXPECT_THAT(outcomes(1), ElementsAre("good baseline-fail", "user baseline-fail"));
}

/// Adds package builds, whose TestMain compiles a helper in a child process, and package starts, which runs `true`.
void addPackagesThatStartPrograms(const Project &project) {
  project.write("helper/main.go", "package main\n//go:noinline\nfunc Victim() int { return 0 }\n"
                                  "func main() { _ = []int{1}[Victim()] }\n");
  project.write("builds/main_test.go", R"go(package builds
import ("os/exec"; "testing")
var helper error
func TestMain(m *testing.M) { helper = exec.Command("sh", "-c", "go run ../helper").Run(); m.Run() }
func TestHelper(t *testing.T) { if helper != nil { t.Fatal(helper) } }
)go");
  project.write("starts/main_test.go", R"go(package starts
import ("os/exec"; "testing")
func TestTrue(t *testing.T) { if err := exec.Command("true").Run(); err != nil { t.Fatal(err) } }
)go");
}

TEST(Cache, AResultServesANewPayloadWithTheSameCodeUnlessItsCompilerRan) {
  Project project;
  const Payload real = Store(Home::at(ASSAY_TEST_HOME)).resolve();
  const Manifest manifest = rebuiltOn(2, real.manifest);
  const fs::path twin = project.root() / manifest.name;
  runChecked({.argv = {"cp", "-a", canonical(real.root), twin}});
  writeFileAtomically(twin / manifestFile, toJson(manifest));
  addPackagesThatStartPrograms(project);

  // container/ring has tests both inside and outside the package.
  const std::string command = "assay qualify container/ring ./builds ./starts";
  EXPECT_THAT(outcomesOf(project.json(0, command)["results"]),
              testing::ElementsAre("ring pass", "builds pass", "starts pass"));
  EXPECT_THAT(project.expect(0, command), HasSubstr("no test binary ran"));
  EXPECT_THAT(outcomesOf(project.json(0, command + " --payload " + twin.string())["results"]),
              testing::ElementsAre("ring pass cached", "builds pass", "starts pass cached"));
}

TEST(Cache, ARebuiltPluginCompilesATestsHelperAgain) {
  Project project;
  addPackagesThatStartPrograms(project);
  const std::string command = "assay qualify ./builds --llvm-plugin ../plugin.so";
  project.expect(0, "sed 's/Victim/Nobody/g' " SABOTAGE_PLUGIN " >../harmless.so && "
                    "objcopy --remove-section .note.gnu.build-id ../harmless.so ../plugin.so && " +
                        command);
  EXPECT_EQ(project.result(1, "cp " SABOTAGE_PLUGIN " ../plugin.so && " + command)["outcome"], "fail");
}

TEST(Cache, AnotherPathOrAnotherAssayIsAMiss) {
  Project project;
  addPackagesThatStartPrograms(project);
  auto outcomes = [&](int exitCode, const std::string &assay) {
    return outcomesOf(project.json(exitCode, assay + " qualify ./good ./starts")["results"]);
  };
  using testing::ElementsAre;
  EXPECT_THAT(outcomes(0, "assay"), ElementsAre("good pass", "starts pass"));
  project.expect(0, "mkdir ../bin && ln -s /bin/false ../bin/true && cp $(type -P assay) ../other && echo >>../other");
  EXPECT_THAT(outcomes(1, "PATH=$PWD/../bin:$PATH assay"), ElementsAre("good pass cached", "starts baseline-fail"));
  EXPECT_THAT(outcomes(0, "../other"), ElementsAre("good pass", "starts pass"));
}

TEST(Cache, CountsTheProcessesThatRun) {
  Project project;
  project.write("../state/visits-false", ".");
  std::string command = "assay qualify $ODD=flaky";
  EXPECT_EQ(project.result(0, command + " --count 3")["passes"], 3);
  EXPECT_EQ(project.read("../state/visits-false"), "....");
  EXPECT_EQ(project.result(0, command)["cached"], true);
  EXPECT_EQ(project.read("../state/visits-false"), "....");
}

/// Whether qualifying package user asked the go command to compile.
bool compiles(const Project &project, const std::string &flags = "") {
  project.expect(0, "rm -rf ../run && assay qualify ./user -o ../run " + flags);
  return project.read("../run/results/0.json").find(R"("what":"compile")") != std::string::npos;
}

/// Files that have only just changed are not trusted to stay as they are.
bool stopsCompiling(const Project &project) {
  for (int run = 0; run < 20; ++run)
    if (!compiles(project)) return true;
  return false;
}

TEST(Cache, NothingIsCompiledUntilASourceOrASettingChanges) {
  Project project;
  for (const char *edit : {"echo >>go.mod", "touch go.sum", "echo >>user/user_test.go", "rm good/good_test.go"}) {
    ASSERT_TRUE(stopsCompiling(project));
    project.expect(0, edit);
    EXPECT_TRUE(compiles(project)) << edit;
  }
  ASSERT_TRUE(stopsCompiling(project));
  compiles(project, "--no-cache"); // stock Go's build, which a cached result did not need
  for (const char *flags : {"--env A=b", "--no-cache"}) EXPECT_FALSE(compiles(project, flags)) << flags;
  for (const char *flags : {"--opt O1", "--keep ../kept"}) EXPECT_TRUE(compiles(project, flags)) << flags;
}

TEST(Cache, ABinaryIsLinkedAgainOnlyIfItWouldDifferOrIsDamaged) {
  Project project;
  ASSERT_TRUE(stopsCompiling(project));
  const std::string command = "assay qualify ./user --no-cache", kept = "$ASSAY_HOME/cache/binaries";
  Json linked = project.result(0, command);
  // A new link would write the entry anew.
  project.expect(0, "sed -i -E 's/\"assembly\":[0-9]+/\"assembly\":7/' " + kept + "/*.json");
  Json reused = project.result(0, command);
  EXPECT_EQ(reused["functions"]["assembly"], 7);
  EXPECT_EQ(reused["tests"], linked["tests"]);
  EXPECT_GT(reused["cpu_seconds"], 0);
  project.expect(0, "for file in " + kept + "/*.json; do cp /bin/true ${file%.json}; done");
  EXPECT_EQ(project.result(0, command)["functions"], linked["functions"]);
  project.expect(0, "sed -i 's/sum += i/sum -= i/' good/good.go");
  EXPECT_EQ(project.result(1, command)["outcome"], "baseline-fail");
}

TEST(Cache, NoQuietEditKeepsAPass) {
  for (const char *edit :
       {"cp -p good/good.go ../old && sed 's/sum += i/sum -= i/' ../old >good/good.go && "
        "touch -r ../old good/good.go",
        "echo 'package user; func init() { panic(0) }' >user/new_test.go", "echo 'module other' >good/go.mod"}) {
    Project project;
    ASSERT_TRUE(stopsCompiling(project));
    project.expect(0, edit);
    EXPECT_EQ(project.result(1, "assay qualify ./user")["outcome"], "baseline-fail") << edit;
  }
}

TEST(Cache, AnEmbeddedFileIsWatched) {
  Project project;
  project.write("user/deep/word.txt", "yes");
  project.write("user/word.go", "package user\n\nimport _ \"embed\"\n\n//go:embed deep/word.txt\nvar word string\n\n"
                                "func init() { _ = word[2] }\n");
  project.expect(0, "assay qualify ./user");
  EXPECT_EQ(project.result(0, "assay qualify ./user")["cached"], true);
  project.expect(1, "printf no >user/deep/word.txt && assay qualify ./user");
}

} // namespace
} // namespace assay
