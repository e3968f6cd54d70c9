// What `promote --from` makes of records that do not show what is asked.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

TEST(Evidence, PassesAddUpOnlyForTheSourcesThatAreHere) {
  Project project;
  const std::string promote = "assay promote ./user --dry-run --from ../a --from ../b";
  project.expect(0, "assay qualify ./user --count 2 -o ../a && assay qualify ./user -o ../b && " + promote);
  project.expect(0, "cp -a . ../original");
  const std::map<std::string, std::string> edits = {{"good/good.go", "example.com/m/good"},
                                                    {"user/user_test.go", "the tests of example.com/m/user"},
                                                    {"user/testdata/new", "the testdata of example.com/m/user"},
                                                    {"go.mod", "go.mod"}};
  for (const auto &[file, name] : edits) {
    EXPECT_THAT(project.expect(1, "mkdir -p user/testdata && echo >> " + file + " && " + promote),
                HasSubstr("other sources than those here (" + name + ")"));
    project.expect(0, "rm -r user good && cp -a ../original/. .");
  }
  EXPECT_THAT(project.expect(1, "rm -r ../b && assay qualify ./user --long -o ../b && " + promote),
              HasSubstr("do not add up"));
}

TEST(Evidence, SourcesThatChangeDuringTheRunProveNothing) {
  Project project;
  project.write("edits/edits_test.go",
                "package edits\nimport (\"os\"; \"testing\")\n"
                "func TestEdit(*testing.T) { os.WriteFile(\"../user/new.go\", []byte(\"package user\"), 0o666) }\n");
  EXPECT_THAT(project.expect(1, "assay promote ./edits ./user --jobs 1"), HasSubstr("which sources it tested"));
}

TEST(Evidence, IsHeldToTheProfileAndToAllThatWasAskedFor) {
  Project project;
  project.write("whitelist.yaml", "version: 1\npackages:\n  example.com/m/good: r\n  example.com/m/user: r\n");
  project.expect(0, "assay qualify ./good --profile nightly && assay promote ./good --dry-run --from last");
  for (std::string request : {"--refresh", "example.com/m/..."})
    EXPECT_THAT(project.expect(1, "assay promote --dry-run --from last " + request), HasSubstr("example.com/m/user"));
  project.write("profiles/pr.yaml", "version: 1\nshort: false\ntimeout: 1ms\n");
  EXPECT_THAT(project.expect(1, "assay promote ./good --from last"),
              testing::AllOf(HasSubstr("short mode"), HasSubstr("more time")));
}

TEST(Evidence, ADamagedRecordBlocksOnlyTheCommandsThatNeedIt) {
  Project project;
  project.expect(0, "assay qualify ./good && assay qualify ./user && truncate -s 9 $(ls "
                    "$ASSAY_HOME/state/runs/*/run.json | tail -1)");
  for (const char *command : {"run list", "payload prune --dry-run --source " ASSAY_SOURCE_DIR, "repro ./good --print"})
    EXPECT_THAT(project.expect(0, std::string("assay ") + command), HasSubstr("left out"));
  project.expect(2, "assay report");
}

} // namespace
} // namespace assay
