// A team's own way of building: go.work, tags, cgo and the flags of its tests.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

/// workspace/ in place of the module, and without lists.
class TeamProject : public Project {
public:
  TeamProject() {
    removeTree(module());
    fs::copy(ASSAY_SOURCE_DIR "/qualifier/test/e2e/workspace", module(), fs::copy_options::recursive);
  }

  void init(const std::string &options) const {
    expect(0, "assay policy init --scope package --platform " + Platform::host().str() + " " + options);
    expect(0, "sed -i 's/^passes: 3/passes: 1/' promotion.yaml");
  }
};

TEST(Team, AWorkspaceGoesFromInitToAPromotedWhitelist) {
  TeamProject team;
  team.init("--tags integration --cgo");
  team.expect(0, "sed -i 's|^test_args: {}|test_args: {example.com/app/store: [-db, in memory]}|' promotion.yaml");
  EXPECT_THAT(team.expect(0, "assay promote --candidates"), HasSubstr("4 of 4 meet the rule"));
  EXPECT_THAT(team.expect(0, "assay policy list --reason 'builds only'"),
              testing::AllOf(HasSubstr("example.com/lib/doc"), Not(HasSubstr("plain"))));
  team.expect(0, "assay policy check");

  team.write("lib/fresh/fresh.go", "package fresh\n");
  const Json run = team.json(0, "cd app/plain && assay qualify");
  EXPECT_THAT(outcomesOf(run["results"]), ElementsAre("plain pass", "store pass", "doc no-tests", "sum pass"));
  EXPECT_EQ(run["unlisted"], Json::array({"example.com/lib/fresh"}));
  for (std::string format : {"text", "junit", "markdown", "html"}) {
    const std::string report = team.expect(0, "assay report --format " + format);
    for (const char *words : {"s packages is in neither list", "--tags integration", "--cgo", "go.work", "in memory"})
      EXPECT_THAT(report, HasSubstr(words)) << format;
  }
  team.expect(0, "assay repro ./app/store");

  const std::string refresh = "assay promote --refresh ./app/plain --dry-run --from last";
  team.expect(0, refresh);
  for (std::string file : {"go.work", "lib/go.mod", "lib/doc/doc.go"}) {
    const std::string before = team.read(file);
    team.write(file, before + "// edited\n");
    EXPECT_THAT(team.expect(1, refresh), HasSubstr("it tested other sources")) << file;
    team.write(file, before);
  }
}

TEST(Team, TestsBehindATagAreNotTakenForNone) {
  TeamProject team;
  team.init("");
  team.write("lib/doc/doc_windows_test.go", "//go:build integration\n\npackage doc\nfunc TestA(t *testing.T) {}\n");
  team.write("lib/doc/other_test.go",
             "//go:build ignore || (js && slow)\n\npackage doc\nfunc TestB(t *testing.T) {}\n");
  const Json ruling = team.json(0, "assay promote --candidates ./app/plain ./lib/doc");
  EXPECT_EQ(ruling["promoted"].size(), 1);
  EXPECT_EQ(ruling["refused"][0]["package"], "example.com/app/plain");
  EXPECT_THAT(ruling["refused"].dump(), HasSubstr("depends on the build tags integration"));

  EXPECT_EQ(team.result(0, "assay qualify ./app/plain --tags integration")["outcome"], "pass");
  EXPECT_THAT(team.expect(1, "assay promote ./app/plain --from last"),
              HasSubstr("it used --tags integration, and the rule does not"));
}

TEST(Team, APackageWhoseTestsNeverStartIsNotPromotedAsHavingNone) {
  TeamProject team;
  team.init("");
  team.write("lib/early/a_test.go",
             "package early\nimport (\"os\"; \"testing\")\n"
             "func TestMain(*testing.M) { os.Exit(0) }\nfunc TestF(t *testing.T) { t.Fail() }\n");
  EXPECT_THAT(team.expect(1, "assay promote ./lib/early"), HasSubstr("exits before any test can start"));
}

TEST(Team, WhatAPackageNeedsIsSaid) {
  TeamProject team;
  team.init("");
  for (const Json run = team.json(1, "assay qualify ./lib/sum ./app/store"); const Json &result : run["results"])
    EXPECT_THAT(result["cause"].get<std::string>(), testing::StartsWith("example.com/lib/sum needs cgo"));
  team.write("lib/c/c.go", "package c\nimport \"C\"\n");
  team.write("whitelist.yaml", "version: 1\npackages:\n  example.com/lib/c: r\n");
  EXPECT_THAT(team.expect(1, "assay promote --refresh"), HasSubstr("example.com/lib/c needs cgo"));
  team.write("third/go.mod", "module third\n");
  team.write("third/third.go", "package third\n");
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"assay qualify ./lib/c", "it needs cgo"},
      {"assay qualify ./third", "go.work"},
      {"assay qualify ./app/plain --tags integration -- -db=x", "flag provided but not defined: -db"},
      {"assay qualify ./app/plain -- -test.run=None", "`assay qualify --test`"},
      {"assay qualify ./app/plain -- -db ''", "-name="},
      {"assay qualify test/helloworld.go -- -db=x", "no package is selected"},
      {"assay qualify ./app/plain --tags 'a;b'", "is not a build tag"},
      {"assay plan ./lib/doc -o plan && mv go.work off && cd lib && assay qualify --plan ../plan",
       "follows a go.work"}};
  for (const auto &[command, message] : mistakes) EXPECT_THAT(team.expect(2, command), HasSubstr(message));
}

TEST(Team, ArgumentsAfterDashesReachTheTestsAndCountOnlyAsTheRuleHasThem) {
  TeamProject team;
  team.init("--cgo -- -db 'in memory'");
  team.expect(0, "assay qualify ./app/store ./lib/doc -- '-db=in memory' -test.parallel=2 word");
  EXPECT_THAT(team.expect(1, "assay promote ./app/store --from last"),
              HasSubstr("the rule asks for `-- -db 'in memory'`"));
  team.expect(0, "assay qualify ./app/store -- -db 'in memory' && assay promote ./app/store --from last");
}

TEST(Team, TheRuleCanAskForTheRaceDetector) {
  TeamProject team;
  team.init("--race");
  team.write("lib/racy/racy_test.go", R"go(package racy
import "testing"
var V int
func TestRacy(t *testing.T) {
	done := make(chan bool)
	go func() { V++; done <- true }()
	V++
	<-done
})go");
  const Json ruling = team.json(0, "assay promote --candidates ./lib/sum ./lib/racy");
  EXPECT_EQ(ruling["promoted"][0]["package"], "example.com/lib/sum");
  EXPECT_THAT(ruling["refused"].dump(), HasSubstr("baseline-fail")) << "both compilers' builds see the race";
}

TEST(Team, PatternsSpanTheModulesOfAWorkspace) {
  TeamProject team;
  team.write("lib/c/c.go", "package c\nimport \"C\"\n");
  const std::string plan = "assay plan -o ../plan --platform " + Platform::host().str();
  for (std::string pattern : {" ./...", " work", " example.com/..."})
    EXPECT_THAT(team.expect(0, plan + pattern), testing::AllOf(HasSubstr("4 jobs"), HasSubstr("example.com/lib/c on")));
  EXPECT_THAT(team.expect(0, plan + " ./... --race"), HasSubstr("5 jobs"));
  EXPECT_THAT(team.expect(0, "cd lib && " + plan + " work --no-workspace"), HasSubstr("2 jobs"));
  EXPECT_THAT(team.expect(0, "sed -i /lib/d go.work && cd lib && " + plan + " work"),
              testing::AllOf(HasSubstr("2 jobs"), HasSubstr("go.work does not use this module")));
  EXPECT_THAT(team.expect(2, "echo nonsense >>go.work && cd app && " + plan + " work"), HasSubstr("go.work:"));
}

TEST(Team, AssayGoFindsTheLoaderOfAnotherArchitecture) {
  const std::string other = Platform::host().arch == "amd64" ? "arm64" : "amd64";
  TeamProject team;
  team.write("app/main.go", "package main\nimport \"example.com/lib/sum\"\nfunc main() { println(sum.Of(40, 2)) }\n");
  const std::string go = "CGO_ENABLED=1 GOARCH=" + other + " assay go --scope package ";
  EXPECT_EQ(team.expect(0, go + "run app/main.go"), "42\n");
  EXPECT_EQ(team.expect(0, go + "run -C app -ldflags=-w main.go"), "42\n");
}

} // namespace
} // namespace assay
