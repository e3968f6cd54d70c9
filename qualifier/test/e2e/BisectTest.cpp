// A real miscompilation, and no hints.
#include "qualifier/test/e2e/Variant.h"

namespace assay {
namespace {

/// Qualifies one test of package victim with the plugin, and bisects its failure.
Json bisectVictim(const Project &project, const std::string &options) {
  project.expect(1, "assay qualify ./victim --llvm-plugin " SABOTAGE_PLUGIN " " + options);
  return project.json(0, "assay bisect ./victim");
}

TEST(Bisect, NamesAPairOfFunctionsAndThePassBehindARareFailure) {
  Json found = bisectVictim(Project(), "--test Pair");
  EXPECT_EQ(found["package"], "example.com/m/victim");
  EXPECT_EQ(found["functions"], Json({"example.com/m/victim.firstVictim", "example.com/m/victim.secondVictim"}));
  EXPECT_THAT(found["passes"], testing::ElementsAre(HasSubstr("SabotagePass")));
  EXPECT_THAT(found["diff"], HasSubstr("\n+"));
  EXPECT_LT(found["confidence"], 1);
}

TEST(Bisect, NamesTheFunctionBehindAHang) {
  Json found = bisectVictim(Project(), "--test Hang --timeout 2s");
  EXPECT_EQ(found["functions"], Json({"example.com/m/victim.firstVictim"}));
  EXPECT_THAT(found["pass"], HasSubstr("SabotagePass"));
}

TEST(Bisect, FindsAGenericFunctionThatADependencyCompiled) {
  Project project;
  project.write("victim/generic.go",
                "package victim\n//go:noinline\nfunc Victim[T any](items []T) int { return len(items) }\n");
  // Of its two copies the linker keeps the larger, whichever compiler made it.
  for (const char *name : {"one", "two"})
    project.write(fmt::format("{}/client.go", name),
                  "package client\nimport \"example.com/m/victim\"\n//go:noinline\n"
                  "func Count() int { return victim.Victim([]struct{ A int `a:\"it's\"` }{}) }\n");
  project.write("victim/client_test.go",
                "package victim_test\nimport (\"testing\"; a \"example.com/m/one\"; b \"example.com/m/two\")\n"
                "func TestCount(t *testing.T) { if a.Count()+b.Count() != 0 { t.Fail() } }\n");
  Json found = bisectVictim(project, "--test Count");
  EXPECT_THAT(found["package"], testing::AnyOf("example.com/m/one", "example.com/m/two"));
  EXPECT_THAT(found["functions"], testing::ElementsAre(HasSubstr("victim.Victim[go.shape.struct { A int ")));
  EXPECT_THAT(found["pass"], HasSubstr("SabotagePass"));
}

TEST(Bisect, BlamesNoPassForWhatFailsAtO0AndLeavesOutWhatStockGoFails) {
  Project project;
  project.write(
      "victim/broken_test.go",
      "package victim\nimport \"testing\"\n"
      "func TestBroken(t *testing.T) { t.Run(\"both\", (*testing.T).Fail); t.Run(\"ours\", TestLowering) }\n");
  Json found = bisectVictim(project, "--test Broken");
  EXPECT_EQ(found["functions"], Json({"example.com/m/victim.isDoomed"}));
  EXPECT_EQ(found["pass"], Json());
  EXPECT_EQ(found["fails_at_O0"], true);
}

TEST(Bisect, BlamesNothingForWhatPassesOrWhatStockGoFails) {
  Project project;
  EXPECT_THAT(project.expect(1, "assay qualify ./good && assay bisect ./good"), HasSubstr("it passes here"));
  project.expect(2, "assay bisect ./good --test TestNone");
  project.write("good/testdata/sum.txt", "wrong");
  EXPECT_THAT(project.expect(1, "assay bisect ./good"), HasSubstr("under stock Go too"));
  // Package odd tells the compilers apart by the environment, as the go command does.
  EXPECT_THAT(project.expect(1, "assay qualify $ODD=fail; assay bisect ./odd"), HasSubstr("a program that it builds"));
  EXPECT_THAT(project.expect(2, "mkdir -p mine/culprit/notes && assay bisect ./odd --keep mine"),
              HasSubstr("would be replaced"));
}

TEST(Bisect, FindsTheFirstBadPayloadAmongThoseStoredAndPublished) {
  Project project;
  fs::path store = project.root() / "home/state/payloads";
  remove(store);
  const std::string sound = "-assay.off=false", faulty = "-env=ASSAY_LLVM_PLUGIN=" SABOTAGE_PLUGIN;
  std::string good = writeVariant(store, 1, sound), lastGood = writeVariant(store, 2, sound),
              broken = writeVariant(store, 3, "-no-such-flag"), firstBad = writeVariant(project.root(), 4, faulty),
              bad = writeVariant(store, 6, faulty);
  writeVariant(store, 5, faulty);
  project.expect(0, "assay payload publish ../" + firstBad + " --remote ../remote");

  const std::string command = "assay bisect ./victim --test TestOne --remote ../remote --payloads ";
  Json found = project.json(0, command + good + " " + bad);
  EXPECT_EQ(found["payload"], firstBad);
  EXPECT_EQ(found["last_good"], lastGood);
  EXPECT_EQ(found["untested"], Json::array({broken}));
  EXPECT_THAT(project.expect(1, command + firstBad + " " + bad), HasSubstr("does not pass with " + firstBad));
  EXPECT_THAT(project.expect(2, command + bad + " " + good), HasSubstr("give the good payload first"));
}

} // namespace
} // namespace assay
