// Starting, showing, checking and editing the lists, with no test run.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

TEST(PolicyCommands, InitMakesWhatIsMissingAndReplacesNothing) {
  Project project;
  const std::string rule = project.read("promotion.yaml");
  EXPECT_THAT(project.expect(2, "assay policy init"), HasSubstr("has its lists already"));
  EXPECT_THAT(project.expect(2, "rm *list.yaml && assay policy init --cgo"),
              HasSubstr("promotion.yaml is there already"));
  EXPECT_EQ(project.json(0, "assay policy init")["files"].size(), 2);
  EXPECT_EQ(project.read("promotion.yaml"), rule);
  // As a kill between the two lists leaves it.
  project.expect(0, "mv blacklist.yaml .blacklist.yaml.staged && assay policy check");
  project.expect(
      0, "assay policy init --policy ../new --race --tags 'b a' -- '#: x' && assay policy check --policy ../new");
  EXPECT_THAT(
      project.expect(0, "assay plan ./good --policy ../new -o ../plan && jq -c .build.tags,.tests.arguments ../plan"),
      HasSubstr("[\"a\",\"b\"]\n{\"*\":[\"#: x\"]}"));
}

TEST(PolicyCommands, SeveralPackagesAreDemotedExplainedAndListed) {
  Project project;
  project.write("good/c/c.go", "package c\nimport \"C\"\n");
  project.write(
      "whitelist.yaml",
      "version: 1\npackages: {example.com/m/good: a, example.com/m/user: {reason: b, payload: p}, sort: c}\n");
  const std::string before = project.lists();
  project.expect(2, "assay demote ./good ./nowhere --reason r");
  project.expect(2, "assay demote ./good ./user --test TestSum --reason r");
  EXPECT_EQ(project.lists(), before);

  EXPECT_EQ(project.json(0, "assay demote ./good/... container/... --reason Slow")["packages"].size(), 5);
  EXPECT_EQ(project.json(0, "assay demote ./user --platform linux/arm64 --reason qemu")["package"],
            "example.com/m/user");
  EXPECT_EQ(project.read("whitelist.yaml"),
            "version: 1\npackages: {example.com/m/user: {reason: b, payload: p}, sort: c}\n");
  const Json explained = project.json(0, "assay policy explain sort example.com/m/good/...")["packages"];
  EXPECT_EQ(explained.size(), 3);
  EXPECT_EQ(explained[1]["reason"], "Slow");
  EXPECT_EQ(explained[2]["status"], "whitelisted");

  auto listed = [&](const std::string &filter) {
    std::vector<std::string> rows;
    for (const Json answer = project.json(0, "assay policy list " + filter); const Json &entry : answer["entries"])
      rows.push_back(fs::path(entry["package"].get<std::string>()).filename().string() + " " +
                     entry["status"].get<std::string>());
    return rows;
  };
  EXPECT_THAT(listed("./user"), ElementsAre("user whitelisted", "user narrowed"));
  EXPECT_THAT(listed("--status whitelisted --platform linux/arm64"), ElementsAre("sort unproved"));
  EXPECT_THAT(listed("example.com/... --reason slow"), ElementsAre("good blacklisted", "c blacklisted"));
  EXPECT_THAT(project.expect(2, "assay policy list srot"), HasSubstr("did you mean \"sort\""));
}

TEST(PolicyCommands, CheckNamesEveryFault) {
  Project project;
  project.write("whitelist.yaml", "version: 1\npackages:\n  srot: a\n  os:\n  io: a\n  io: b\n  net/...: a\n");
  project.write("blacklist.yaml", "version: 1\npackages:\n  io: {reason: a, platforms: [linux/mips], why: b}\n");
  project.write("promotion.yaml",
                "version: 1\nscope: all\nplatforms: linux/amd64\ntest_args:\n  example.com/m/god: [-a]\n");
  project.write("profiles/a.yaml", "version: 1\npackages: [os, bytes]\ncount: 0\n");
  project.write("profiles/b.yaml", "version: 1\n\tcount: 1\n");
  project.write("profiles/c.yml", "");
  const std::string answer = project.expect(2, "assay policy check");
  EXPECT_THAT(answer, HasSubstr("there are 12 faults"));
  for (const char *place :
       {"whitelist.yaml:3", "whitelist.yaml:4", "whitelist.yaml:6", "whitelist.yaml:7", "blacklist.yaml:3: unknown",
        "linux/mips", "promotion.yaml:2", "promotion.yaml:5", "a.yaml:2", "a.yaml:3", "b.yaml:2", "c.yml"})
    EXPECT_THAT(answer, HasSubstr(place));
}

} // namespace
} // namespace assay
