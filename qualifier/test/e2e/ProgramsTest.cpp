// Programs in the style of Go's test/ folder, in a payload that has only these.
#include "qualifier/test/e2e/Variant.h"

namespace assay {
namespace {

const std::string victim = "//go:noinline\nfunc Victim() int { return 2 }\n";

const std::map<std::string, std::string> programs = {
    {"ok/run.go", "// run\n\npackage main\nfunc main() { println(6 * 7) }\n"},
    {"ok/run.out", "42\n"},
    {"ok/compile.go",
     "// compile -B\n\npackage p\nfunc F(a int) int { f := func() int { return a }; return f() + f() }\n"},
    {"ok/rundir.go", "// rundir\n\npackage ignored\n"},
    {"ok/rundir.dir/a.go", "package a\n" + victim},
    {"ok/rundir.dir/main.go", "package main\nimport \"./a\"\nfunc main() { if a.Victim() != 2 { panic(0) } }\n"},
    {"ok/runindir.go", "// runindir\n\npackage ignored\n"},
    {"ok/runindir.dir/main.go", "package main\nfunc main() {}\n"},
    {"ok/runoutput.go",
     "// runoutput\n\npackage main\nimport \"os\"\n"
     "func main() { os.Stdout.WriteString(\"package main\\nfunc main() { println(Victim()) }\\n\" + `" +
         victim + "`) }\n"},
    {"ok/runoutput.out", "2\n"},
    {"needs/cgo.go", "// run\n\n//go:build cgo\n\npackage main\nimport \"runtime/cgo\"\n"
                     "func main() { cgo.NewHandle(1).Delete() }\n"},
    {"aside/check.go", "// errorcheck\n\npackage p\nvar _ int = \"\" // ERROR \"cannot\"\n"},
    {"aside/other.go", "// run\n\n//go:build plan9\n\npackage main\nfunc main() { panic(0) }\n"},
    {"bad/chatty.go", "// run\n\npackage main\nfunc main() { println(\"more than nothing\") }\n"},
};

struct Programs : testing::Test {
  Programs() {
    fs::path store = project.root() / "home/state/payloads", chosen = store.parent_path() / "default-payload";
    remove(store);
    remove(chosen);
    create_symlink(store / writeVariant(store, 1, "", programs), chosen);
  }
  Project project;
};

TEST_F(Programs, EachRecipePassesAndWhatChecksTheNativeCompilerIsNoPass) {
  Json results = project.json(0, "assay qualify test/ok/... test/aside/...")["results"];
  EXPECT_THAT(outcomesOf(results),
              testing::ElementsAre("check.go not-applicable", "other.go not-applicable", "compile.go pass",
                                   "run.go pass", "rundir.go pass", "runindir.go pass", "runoutput.go pass"));
  EXPECT_EQ(results[5]["functions"]["native_in_scope"], 0);
  EXPECT_GT(results[5]["functions"]["llvm"], 0);
  EXPECT_THAT(project.expect(2, "assay qualify test/aside/..."), HasSubstr("nothing that was selected is applicable"));
  EXPECT_EQ(project.result(1, "assay qualify test/bad/chatty.go")["outcome"], "baseline-fail");
  project.expect(2, "assay qualify test/ok/run.go --test TestAny");
}

TEST_F(Programs, GetCgoWhenTheirConstraintsNeedIt) {
  const std::string command = "assay qualify test/needs/cgo.go";
  EXPECT_EQ(project.result(0, command)["outcome"], "pass");
  EXPECT_EQ(project.result(0, command)["cached"], false) << "the C compiler may have changed";
}

TEST_F(Programs, OneThatAppliesNowhereCannotBeAddedByHand) {
  project.commitAll();
  project.write("whitelist.yaml", "version: 1\npackages:\nprograms:\n  ok/run.go: {reason: r, payload: p}\n");
  project.expect(0, "assay qualify --against HEAD");
  project.write("whitelist.yaml", project.read("whitelist.yaml") + "  aside/check.go: {reason: r, payload: p}\n");
  EXPECT_THAT(project.expect(1, "assay qualify --against HEAD"), HasSubstr("not applicable on any platform"));
}

TEST_F(Programs, ArePromotedOnlyIfTheyApply) {
  project.expect(0, "assay promote test/ok/run.go");
  EXPECT_THAT(project.read("whitelist.yaml"), testing::ContainsRegex("programs:\n +ok/run.go:"));
  EXPECT_NE(project.run("assay promote test/aside/check.go").exitCode, 0);
  EXPECT_THAT(outcomesOf(project.json(0, "assay qualify")["results"]), testing::ElementsAre(HasSubstr("run.go pass")));
}

TEST_F(Programs, AreNotAnsweredFromTheCacheOnceThePluginHasChanged) {
  const std::string command = "assay qualify test/ok/compile.go --llvm-plugin plugin.so";
  project.expect(0, "cp " SABOTAGE_PLUGIN " plugin.so && " + command);
  EXPECT_EQ(project.result(0, command)["cached"], true);
  EXPECT_EQ(project.result(0, "echo >> plugin.so && " + command)["cached"], false);
}

TEST_F(Programs, RunAgainUnderANewPayloadOnlyIfTheyDifferOrStartAProgram) {
  std::map<std::string, std::string> files = programs;
  files["ok/starts.go"] = "// run\n\npackage main\nimport \"os\"\n"
                          "func main() { os.StartProcess(\"/bin/true\", []string{\"true\"}, &os.ProcAttr{}) }\n";
  files["ok/varies.go"] = "// run -ldflags -X=main.victim=\n\npackage main\nvar victim string\n"
                          "func main() { if victim == \"bad\" { panic(0) } }\n";
  files["ok/reads.go"] = "// run\n\npackage main\nimport \"os\"\n"
                         "func main() { if text, _ := os.ReadFile(\"ok/data\"); len(text) != 1 { panic(0) } }\n";
  files["ok/data"] = "1";
  auto outcomesOnDay = [&](int day, const std::string &flag, int exitCode) {
    return outcomesOf(
        project.json(exitCode, "assay qualify test/ok/{reads,runoutput,starts,varies}.go --payload " +
                                   writeVariant(project.root() / "home/state/payloads", day, flag, files))["results"]);
  };
  EXPECT_THAT(outcomesOnDay(2, "", 0),
              ElementsAre("reads.go pass", "runoutput.go pass", "starts.go pass", "varies.go pass"));
  EXPECT_THAT(outcomesOnDay(3, "", 0), ElementsAre("reads.go pass cached", "runoutput.go pass cached", "starts.go pass",
                                                   "varies.go pass cached"));
  EXPECT_THAT(outcomesOnDay(4, "bad", 1), ElementsAre("reads.go pass cached", "runoutput.go pass cached",
                                                      "starts.go pass", "varies.go baseline-fail"));
  files["ok/data"] = "22";
  EXPECT_THAT(outcomesOnDay(5, "", 1),
              ElementsAre("reads.go baseline-fail", "runoutput.go pass", "starts.go pass", "varies.go pass"));
}

TEST_F(Programs, OneWithAHugeBinaryPasses) {
  const std::string source = "// run\n\npackage main\nvar data = [70 << 20]byte{1, 70<<20 - 1: 2}\n"
                             "func main() { if data[0] != 1 { panic(0) } }\n";
  std::string payload = writeVariant(project.root() / "home/state/payloads", 2, "", {{"ok/huge.go", source}});
  EXPECT_EQ(project.result(0, "assay qualify test/ok/huge.go --payload " + payload)["outcome"], "pass");
}

TEST_F(Programs, BadInputLateInARunLosesNoResult) {
  const std::string source = "// run\n\npackage main\nfunc main() {}\n";
  std::string payload = writeVariant(project.root() / "home/state/payloads", 2, "",
                                     {{"ok/a.go", source},
                                      {"ok/aa.go", source},
                                      {"ok/aa.out", "unsaid"},
                                      {"ok/b.go", source},
                                      {"ok/b.out", std::string(65 << 20, 'x')}});
  const std::string rest = " test/ok/b.go --jobs 1 --payload " + payload;
  EXPECT_THAT(project.expect(2, "assay qualify test/ok/aa.go" + rest), HasSubstr("larger than"));
  EXPECT_EQ(project.json(0, "assay run list")["runs"].size(), 1);
  EXPECT_THAT(project.expect(2, "assay qualify test/ok/a.go" + rest), HasSubstr("larger than"));
  EXPECT_THAT(project.expect(0, "assay run list"), HasSubstr("1 pass"));
}

TEST_F(Programs, AFailureUnderOnePayloadIsForgivenUnderNoOtherWithThatBinary) {
  std::map<std::string, std::string> files = {
      {"ok/moody.go", "// run\n\npackage main\nimport \"os\"\nfunc main() { if _, absent := os.Stat(\"" +
                          (project.root() / "mood").string() + "\"); absent == nil { panic(0) } }\n"}};
  fs::path store = project.root() / "home/state/payloads";
  const std::string command = "assay qualify test/ok/moody.go --payload ", first = writeVariant(store, 2, "", files);
  project.expect(0, command + first);
  writeFileAtomically(project.root() / "mood", "");
  project.expect(1, command + writeVariant(store, 3, "", files) + " --no-cache");
  project.expect(1, command + first);
}

TEST_F(Programs, AMiscompiledOneFailsAndIsRepeatedAndBisected) {
  EXPECT_THAT(outcomesOf(project.json(1, "assay qualify test/ok/rundir.go test/ok/runoutput.go "
                                         "--llvm-plugin " SABOTAGE_PLUGIN)["results"]),
              testing::ElementsAre("rundir.go fail", "runoutput.go fail"));
  EXPECT_EQ(project.json(1, "assay repro test/ok/rundir.go")["same"], true);
  EXPECT_EQ(project.run("assay repro test/ok/runoutput.go --print > commands && . ./commands 2>&1").output, "3\n");
  Json found = project.json(0, "assay bisect test/ok/rundir.go");
  EXPECT_EQ(found["functions"], Json::array({"test/a.Victim"}));
  EXPECT_THAT(found["pass"], HasSubstr("SabotagePass"));
}

} // namespace
} // namespace assay
