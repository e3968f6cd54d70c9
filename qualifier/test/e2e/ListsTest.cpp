// Promotion, demotion, and a pull request's changes, through the command.
#include "qualifier/test/e2e/Project.h"
#include "support/CacheEntry.h"

namespace assay {
namespace {

const std::string failingTest =
    "package bad\n\nimport (\n\"os\"\n\"testing\"\n)\n\nfunc TestFine(t *testing.T) {}\n\n"
    "func TestBad(t *testing.T) {\nif os.Getenv(\"ASSAY_SCOPE\") != \"stock\" { panic(\"bug\") }\n}\n";

TEST(Promote, MovesAllOrNoneAndDemoteIsItsInverse) {
  Project project;
  project.write("bad/bad_test.go", failingTest);
  std::string before = project.lists();
  EXPECT_THAT(project.expect(1, "assay promote ./good ./bad"), HasSubstr("refused example.com/m/bad"));
  EXPECT_THAT(project.expect(0, "assay promote ./good --from last --dry-run"), HasSubstr("ready example.com/m/good"));
  EXPECT_EQ(project.lists(), before);

  project.expect(0, "assay promote ./good --from last");
  Json explained = project.json(0, "assay policy explain ./good");
  EXPECT_EQ(explained["status"], "whitelisted");
  EXPECT_EQ(explained["reason"], "passed 3 times in a row on " + Platform::host().str() + " at scope package");
  EXPECT_THAT(outcomesOf(project.json(0, "assay qualify")["results"]), ElementsAre("good pass"));

  project.expect(2, "assay demote ./good");
  project.expect(0, "assay demote ./good --reason 'it: broke'");
  EXPECT_EQ(project.lists(), before + "  example.com/m/good: \"it: broke\"\n");
}

TEST(Promote, RefusesEvidenceThatIsThinCachedOrFiltered) {
  Project project;
  auto refusalAfter = [&](const std::string &flags) {
    return project.expect(1, "assay qualify ./good " + flags + " >/dev/null && assay promote ./good --from last");
  };
  EXPECT_THAT(refusalAfter(""), HasSubstr("1 of 3 consecutive uncached passes"));
  project.expect(0, "assay qualify container/ring && assay qualify container/ring");
  EXPECT_THAT(project.expect(1, "assay promote container/ring --from last"), HasSubstr("result cache"));
  EXPECT_THAT(refusalAfter("--count 3 --test Sum"), HasSubstr("only some tests"));
  project.write("promotion.yaml", "version: 1\nscope: package\nplatforms: [linux/amd64, linux/arm64]\n");
  EXPECT_THAT(refusalAfter("--count 3"), HasSubstr(": 0 of 3 consecutive"));
}

TEST(Promote, CandidatesMoveOrAreGroupedByCause) {
  Project project;
  project.expect(0, "rm -r odd user victim");
  project.write("bad/bad_test.go", failingTest);
  project.write("worse/bad_test.go", failingTest);
  project.write("a/a.go", "package a\n\nvar x int = y\n");
  Json outcome = project.json(0, "assay promote --candidates");
  EXPECT_THAT(outcome["promoted"][0]["reason"], HasSubstr("builds only"));
  EXPECT_EQ(outcome["promoted"][1]["package"], "example.com/m/good");
  EXPECT_EQ(outcome["causes"][0],
            Json({{"cause", "fail: panic: bug"}, {"packages", {"example.com/m/bad", "example.com/m/worse"}}}));
  EXPECT_EQ(outcome["causes"].size(), 2);

  project.write("promotion.yaml", project.read("promotion.yaml") + "passes: 4\n");
  project.expect(0, "assay promote --refresh");
  EXPECT_THAT(project.read("whitelist.yaml"), HasSubstr("passed 4 times"));
}

TEST(Promote, ANarrowingSkipsOneSubtestUntilItIsLifted) {
  Project project;
  project.expect(0, "assay demote ./odd --test 'TestSubtests/a+b_(c|d)' --reason fails");
  EXPECT_EQ(project.result(0, "assay qualify $ODD=subtest-fails")["tests"]["passed"], 6);
  EXPECT_THAT(project.expect(1, "assay qualify $ODD=subtest-fails --no-skips"), HasSubstr("TestSubtests/a+b_(c|d)"));
  project.expect(0, "assay promote ./odd --test 'TestSubtests/a+b_(c|d)'");
  EXPECT_EQ(project.read("blacklist.yaml"), "version: 1\npackages:\n");
}

TEST(Promote, ALiftedTestMustItselfPass) {
  Project project;
  project.write("shy/shy_test.go", R"(package shy

import "testing"

func TestShy(t *testing.T) { t.Skip() }

func TestGone(t *testing.T) {}

func TestParent(t *testing.T) {
	t.Run("bold", func(*testing.T) {})
	t.Run("shy", func(t *testing.T) { t.Skip() })
}
)");
  project.expect(0, "assay demote ./shy --reason r --test TestShy --test TestGone --test TestParent/bold "
                    "--test TestParent/shy --test TestParent/gone && sed -i /TestGone/d shy/shy_test.go");
  std::string before = project.lists();
  EXPECT_THAT(project.expect(1, "assay promote ./shy --test TestParent/shy"), HasSubstr("shy itself has 0 of 3"));
  project.expect(0, "assay qualify ./shy --no-skips --count 3");
  for (std::string test : {"TestShy", "TestGone", "TestParent/shy", "TestParent/gone"})
    EXPECT_THAT(project.expect(1, "assay promote ./shy --from last --test " + test), HasSubstr(test + " itself has 0"));
  EXPECT_EQ(project.lists(), before);
  project.expect(0, "assay promote ./shy --from last --test TestParent/bold");
  EXPECT_THAT(project.lists(), Not(HasSubstr("bold")));
}

TEST(Promote, ADamagedPayloadGivesNoEvidence) {
  Project project;
  project.expect(0, R"sh(cp -a "$(assay payload path)" ../damaged && touch ../damaged/go/src/testing/added.txt)sh");
  for (std::string command : {"promote ./good", "qualify ./good --no-cache", "qualify ./good --count 3"})
    EXPECT_THAT(project.expect(1, "assay " + command + " --payload ../damaged"),
                HasSubstr("added: go/src/testing/added.txt"));
  EXPECT_THAT(project.expect(1, "assay promote ./good --from last"), HasSubstr("not-run"));

  project.write("vandal/vandal_test.go", R"go(package vandal
import ("os"; "testing")
func TestWrites(t *testing.T) { os.WriteFile("../../damaged/go/src/testing/added.txt", nil, 0666) })go");
  project.expect(0, "rm ../damaged/go/src/testing/added.txt");
  EXPECT_THAT(project.expect(3, "assay qualify ./vandal --count 3 -o ../run --payload ../damaged"),
              HasSubstr("its payload changed while it ran"));
  project.expect(2, "assay promote ./vandal --from ../run");
}

TEST(Promote, ANightlyRunFindsWhatNowPasses) {
  Project project;
  project.expect(0, "rm -r odd empty victim");
  project.write("bad/bad_test.go", failingTest);
  project.write("whitelist.yaml", "version: 1\npackages:\n  example.com/m/good: fine\n");
  project.expect(0, "assay demote ./good --test TestZero --reason old");
  std::string host = " on " + Platform::host().str();
  EXPECT_EQ(project.json(0, "assay qualify --profile nightly")["now_passing"],
            Json::array({"example.com/m/good: TestZero" + host, "example.com/m/user" + host}));
  EXPECT_EQ(project.json(0, "assay promote --candidates --from last")["promoted"][0]["package"], "example.com/m/user");
}

TEST(Against, AChangeCannotGradeItself) {
  Project project;
  project.write("bad/bad_test.go", failingTest);
  std::string good = "version: 1\npackages:\n  example.com/m/good: {reason: r, payload: p}\n";
  project.write("whitelist.yaml", good + "  example.com/m/bad: {reason: r, payload: p}\n");
  project.commitAll();

  project.write("whitelist.yaml", good);
  EXPECT_THAT(project.expect(0, "assay policy check --against HEAD"), HasSubstr("removed  example.com/m/bad"));
  EXPECT_THAT(project.expect(1, "assay qualify --against HEAD"), HasSubstr("needs a maintainer's consent"));

  project.write("whitelist.yaml", good + "  example.com/m/user: {reason: r, payload: p}\n");
  project.write("promotion.yaml", project.read("promotion.yaml") + "passes: 1\n");
  EXPECT_EQ(project.json(0, "assay qualify --against HEAD --allow-weakening")["results"][1]["passes"], 3);
  EXPECT_THAT(project.expect(1, "assay qualify --against HEAD --allow-weakening --test Use"),
              HasSubstr("only some tests"));

  project.write("whitelist.yaml", good + "  example.com/m/user: by hand\n");
  EXPECT_THAT(project.expect(1, "assay policy check --against HEAD"), HasSubstr("without evidence"));
  project.expect(2, "assay policy check --against no-such-branch");
}

TEST(Against, AJointRunGoesWhereANarrowingWasLifted) {
  Project project;
  std::string foreign = Platform::host().arch == "amd64" ? "linux/arm64" : "linux/amd64";
  std::string empty = project.read("blacklist.yaml");
  project.write("whitelist.yaml", "version: 1\npackages:\n  example.com/m/good: {reason: r, payload: p}\n");
  project.expect(0, "assay demote ./good --reason r --platform " + foreign);
  project.commitAll();
  project.write("blacklist.yaml", empty);
  EXPECT_THAT(project.json(0, "assay plan --against HEAD -o ../plan.json")["platforms"], testing::Contains(foreign));
  EXPECT_THAT(project.expect(1, "assay qualify --against HEAD"), HasSubstr(foreign + ", which this run leaves out"));
}

TEST(Import, EntriesArriveUnproved) {
  Project project;
  project.write("theirs.json",
                R"({"packages": {"whitelist": {"cmp": "ok", "no/such": "ok"}, "blacklist": {"*": "no"}}})");
  EXPECT_EQ(project.json(0, "assay policy import theirs.json")["lacking"], Json::array({"no/such"}));
  EXPECT_EQ(project.json(0, "assay policy check")["unproved"], 1);
}

TEST(JointRun, WhatIsAbsentIsNotRunAndOtherPlansAreRefused) {
  Project project;
  project.expect(0, "assay plan ./good ./user --shards 2 -o ../plan.json");
  project.expect(
      0, "assay qualify --plan ../plan.json --shard 1/2 --out ../one && assay run pack ../one -o ../one.tar.zst");
  EXPECT_THAT(outcomesOf(project.json(1, "assay merge ../one.tar.zst")["results"]),
              ElementsAre("good pass", "user not-run"));
  project.expect(0, "assay qualify --plan ../plan.json --shard 2/2 --out ../two");
  project.expect(0, "assay merge ../one.tar.zst ../two --plan ../plan.json -o ../joint");
  EXPECT_EQ(project.json(0, "assay report ../joint")["verdict"], "pass");

  std::string replaced = project.json(0, "assay report ../joint")["run"];
  project.expect(2, "rm -r ../joint && assay merge ../two -o ../joint; assay report " + replaced);
  project.expect(2, "assay qualify --plan ../plan.json --test Sum");
  EXPECT_THAT(project.expect(2, "assay qualify ./good && assay merge ../two last"), HasSubstr("another plan"));
  project.expect(2, "truncate -s 100 ../one.tar.zst && assay report ../one.tar.zst");
}

TEST(Platforms, OneCommandGivesOneVerdictOnBoth) {
  Project project;
  const std::string both = "assay qualify ./good --platform linux/amd64 --platform linux/arm64";
  EXPECT_THAT(outcomesOf(project.json(0, both)["results"]), testing::ElementsAre("good pass", "good pass"));
  project.write("good/bad_arm64.go", "package good\nvar _ int = missing\n");
  EXPECT_THAT(outcomesOf(project.json(1, both)["results"]), testing::ElementsAre("good pass", "good baseline-fail"));
}

TEST(Platforms, WhatCannotRunHereIsOnlyBuiltAndProvesNothing) {
  Project project;
  project.write("promotion.yaml", "version: 1\nscope: package\nplatforms: [darwin/arm64]\n");
  Json result = project.result(0, "assay qualify ./good --platform darwin/arm64 --count 3");
  EXPECT_EQ(result["outcome"], "built");
  EXPECT_EQ(result["executor"], "none");
  EXPECT_GT(result["functions"]["llvm"], 0);
  const std::string before = project.lists();
  EXPECT_THAT(project.expect(1, "assay promote ./good --from last"), HasSubstr("its outcome is built"));
  EXPECT_THAT(project.expect(1, "assay promote ./empty"), HasSubstr("its outcome is built"));
  EXPECT_EQ(project.lists(), before);
}

TEST(Shards, OnlyTheWholeRunMustHaveATestThatMatches) {
  Project project;
  const std::string parts = R"sh(assay plan ./good ./user --shards 2 --test $0 -o ../plan && for i in 1 2; do
    assay qualify --plan ../plan --shard $i/2 -o ../$0$i || exit 9; done; assay merge ../$0[12] --plan ../plan)sh";
  project.expect(0, quoteCommand({"bash", "-c", parts, "Zero"}));
  EXPECT_THAT(project.expect(2, quoteCommand({"bash", "-c", parts, "None"})), HasSubstr("selects no test"));
}

TEST(Order, TheLongestJobGoesFirstButCandidatesFollowTheirImports) {
  Project project;
  auto makeUserSlow = [&] {
    writeEntry(project.root() / "home/cache/durations.json",
               {{"seconds", {{"example.com/m/user " + Platform::host().str(), 1000}}}});
  };
  makeUserSlow();
  EXPECT_THAT(project.expect(0, "assay promote --candidates ./user ./good --jobs 1 --dry-run 2>&1 | grep '^pass'"),
              testing::ContainsRegex("good.*user"));
  makeUserSlow();
  EXPECT_THAT(project.expect(0, "assay qualify ./good ./user --jobs 1 --no-cache 2>&1 | grep '^pass'"),
              testing::ContainsRegex("user.*good"));
}

TEST(Against, ListsInANewPlaceAreRefusedAndEveryEditToPoliciesCounts) {
  Project project;
  project.expect(0, "assay promote ./good && mkdir policies && mv *.yaml policies && echo a > policies/notes");
  project.commitAll();
  project.write("policies/notes", "b\n");
  EXPECT_THAT(project.expect(1, "assay qualify --against HEAD"), HasSubstr("notes is redefined"));
  EXPECT_THAT(project.expect(2, "cp policies/promotion.yaml . && assay policy check"), HasSubstr("would not be read"));
  EXPECT_THAT(project.expect(2, "cp policies/*.yaml . && assay policy check"), HasSubstr("lists in both"));
  EXPECT_THAT(project.expect(2, "mkdir new && mv *.yaml new && assay qualify --policy new --against HEAD"),
              HasSubstr("HEAD has its lists at policies/whitelist.yaml"));
}

TEST(Against, ListsMayMoveOutOfPoliciesAndLeaveTheRuleThere) {
  Project project;
  project.expect(0, "assay promote ./good ./user && mkdir policies && mv *.yaml policies && echo a > policies/notes");
  project.commitAll();
  project.expect(0, "git mv policies/*list.yaml .");
  for (const char *place : {"", "--policy .", "--policy policies/"}) {
    const Json report = project.json(0, std::string("assay qualify --against HEAD ") + place);
    EXPECT_EQ(report["changes"], Json::array());
    EXPECT_EQ(report["results"][0]["scope"], "package") << "the rule says so";
  }
  project.expect(0, "assay demote ./user --reason moved && echo b > policies/notes");
  EXPECT_THAT(project.expect(1, "cd policies && assay qualify --against HEAD"),
              testing::AllOf(HasSubstr("m/user is removed"), HasSubstr("notes is redefined")));
  EXPECT_THAT(project.expect(2, "cp policies/promotion.yaml . && assay policy check"), HasSubstr("there are both"));
}

TEST(Against, WeakerListsThatWaitedBelowCannotTakeOverUnseen) {
  Project project;
  project.expect(0, "assay promote ./good && mkdir policies && cp *.yaml policies && mv policies ../weaker");
  project.expect(0, "assay promote ./user && mv ../weaker policies");
  project.commitAll();
  EXPECT_THAT(project.expect(1, "rm *.yaml && assay qualify --against HEAD"), HasSubstr("m/user is removed"));
}

TEST(Against, ACommitsProfilesAreFoundAsTheWorkTreesAre) {
  Project project;
  project.write("shared/pr.yaml", "version: 1\nshort: false\n");
  project.write("shared/old/unused.yaml", "version: 1\n");
  project.expect(0, "assay promote ./good && ln -s shared profiles");
  project.commitAll();
  EXPECT_EQ(project.json(0, "assay policy check --against HEAD")["changes"], Json::array());
  EXPECT_THAT(project.expect(1, "rm shared/pr.yaml && assay qualify --against HEAD"),
              HasSubstr("pr.yaml is redefined"));
}

} // namespace
} // namespace assay
