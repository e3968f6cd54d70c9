// Libraries without modules, as a profile names them.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

TEST(Libraries, AProfileRunsThoseWithTestsAndSetsApartWhatStockGoFails) {
  Project project;
  const std::string profile = "version: 1\nallow_baseline_fail: true\ngopath: [_code, " +
                              (project.module() / "_more").string() +
                              "]\nlibraries:\n  golang-old-dev: old.example/lib\n";
  project.write("profiles/theirs.yaml", profile);
  EXPECT_THAT(project.expect(3, "assay qualify --profile theirs"),
              HasSubstr("apt-get install --no-install-recommends golang-old-dev"));

  project.write("_more/src/old.example/lib/plain/plain.go", "package plain\nfunc Two() int { return 2 }\n");
  project.write("_code/src/README", "");
  EXPECT_THAT(project.expect(2, "assay qualify --profile theirs"), HasSubstr("golang-old-dev has no tests"));

  auto testThatWants = [](const std::string &number) {
    return "package lib\nimport (\"testing\"; \"old.example/lib/plain\")\n"
           "func TestTwo(t *testing.T) { if plain.Two() != " +
           number + " { t.Fail() } }\n";
  };
  project.write("_code/src/old.example/lib/good/a_test.go", testThatWants("2"));
  project.write("_code/src/old.example/lib/stale/a_test.go", testThatWants("3"));
  EXPECT_THAT(outcomesOf(project.json(0, "cd good && assay qualify --profile theirs")["results"]),
              ElementsAre("good pass", "stale baseline-fail"));
  project.expect(0, "assay repro old.example/lib/good");
  EXPECT_EQ(project.result(0, "assay qualify --gopath _code:_more old.example/lib/plain")["outcome"], "no-tests");

  project.write("profiles/theirs.yaml", profile + "fresh_seeds: 1\nscope: package\n");
  EXPECT_THAT(outcomesOf(project.json(0, "assay qualify --profile theirs")["results"]),
              ElementsAre(testing::EndsWith("000 pass"), "good pass", "stale baseline-fail"));

  project.write("profiles/theirs.yaml", profile + "packages: [os]\n");
  EXPECT_THAT(project.expect(2, "assay qualify --profile theirs"), HasSubstr("theirs.yaml:4"));
}

} // namespace
} // namespace assay
