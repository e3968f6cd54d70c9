// What the lists mean, and what they refuse.
#include "policies/Changes.h"
#include "policies/Import.h"
#include "policies/test/Samples.h"

namespace assay {
namespace {

using testing::ElementsAre;

TEST(Lists, TheMostSpecificEntryWins) {
  Lists lists =
      listsOf("  net/url: fine\n", "  '*': any\n  net/...: sockets\n  net/http/...: servers\n  net/mail: own\n");
  EXPECT_TRUE(decide(lists, "net/url", amd64).whitelisted);
  EXPECT_EQ(decide(lists, "net/mail", amd64).reason, "own");
  EXPECT_EQ(decide(lists, "net/http", amd64).reason, "servers");
  EXPECT_EQ(decide(lists, "net/http/cgi", amd64).reason, "servers");
  EXPECT_EQ(decide(lists, "net", amd64).reason, "sockets");
  EXPECT_EQ(decide(lists, "network", amd64).reason, "any");
  EXPECT_FALSE(decide({}, "os", amd64).whitelisted);
}

TEST(Lists, NarrowByPlatformAndByTest) {
  Lists lists = listsOf("  os: fine\n  sync: fine\n", R"(
  sync: {reason: faults, platforms: [linux/arm64]}
  os:
    tests:
      TestA: everywhere
      TestB/sub: {reason: emulator, platforms: linux/arm64})");
  EXPECT_TRUE(decide(lists, "sync", amd64).whitelisted);
  EXPECT_FALSE(decide(lists, "sync", arm64).whitelisted);
  EXPECT_THAT(decide(lists, "os", amd64).skippedTests, ElementsAre("TestA"));
  EXPECT_THAT(decide(lists, "os", arm64).skippedTests, ElementsAre("TestA", "TestB/sub"));
}

TEST(Lists, OrdinarySpellingsMeanTheSame) {
  auto read = [](const std::string &text) { return parseLists({"w", text}, {"b", "version: 1"}).lists; };
  std::string utf16 = "\xff\xfe";
  for (char c : std::string("version: 1\r\npackages:\r\n  os: it works\r\n")) utf16 += {c, '\0'};
  for (const std::string &text : std::vector<std::string>{
           "\xef\xbb\xbfversion: 1\r\npackages:\r\n  os: it works\r\n", "version: 1\rpackages:\r  os: it works\r",
           "# c\n---\nVersion: '1'\n\nPACKAGES:\n    \"os\":   # c\n        Reason: >\n          it\n          works",
           R"({"version": 1, "packages": {"os": "it works"}, "programs": []})", utf16})
    EXPECT_EQ(read(text), listsOf("  os: it works", "")) << text;
}

TEST(Lists, MistakesNameTheFileTheLineAndTheCause) {
  const std::vector<std::array<std::string, 3>> mistakes = {
      {"  os:\n", "", "whitelist.yaml:3: \"os\" has no reason"},
      {"  os: a\n  os: b\n", "", "whitelist.yaml:4: \"os\" is a duplicate of line 3"},
      {"  os:\n    reson: a\n", "", "whitelist.yaml:4: unknown key \"reson\""},
      {"  net/...: a\n", "", "takes only exact names"},
      {"  - os\n", "", "`name: reason`"},
      {"  os: a\n  io: \"open\n  sort: b\n", "", "whitelist.yaml:4: a quote is never closed"},
      {"  os:\u00a0a\n  io: b\n", "", "whitelist.yaml:3: a no-break space"},
      {"\tos: a\n", "", "whitelist.yaml:3: indented with a tab"},
      {"<<<<<<< HEAD\n  os: a\n=======\n  io: b\n", "", "whitelist.yaml:3: a merge conflict"},
      {"  os: a\n---\nversion: 1\n", "", "a second YAML document"},
      {"  os: a\n", "  os: b\n", "blacklist.yaml:3: \"os\" is wholly in both lists (see whitelist.yaml:3)"},
      {"", "  *: a\n", "write the star in quotes"},
      {"", "  net/*: a\n", "PATH/..."},
      {"", "  os: {reason: a, platforms: []}\n", "one or more"},
      {"", "  os: {reason: a, platforms: [plan9/mips]}\n", "blacklist.yaml:3:"},
      {"", "  os: {platforms: linux/arm64, tests: {TestA: a}}\n", "these platforms have no reason"},
      {"", "  os: {tests: {'Test.*': a}}\n", "is not the name of one test"},
  };
  for (const auto &mistake : mistakes)
    expectError([&] { listsOf(mistake[0], mistake[1]); }, ExitCode::BadInput, mistake[2]);
}

TEST(Lists, RefuseOversizedNestedAndExpandingYaml) {
  auto expectRefused = [](const std::string &text, const std::string &cause) {
    expectError([&] { listsOf(text, ""); }, ExitCode::BadInput, cause);
  };
  expectRefused(std::string(yamlSizeLimit, '#'), "larger than the limit");
  expectRefused("  a: " + std::string(20, '[') + std::string(20, ']'), "nested deeper");
  expectRefused("  a: " + std::string(1'000'000, '['), "brackets and commas");
  expectRefused("  a: &a [x, x]\n  b: [*a, *a]\n", "an alias may stand only for text");
  expectRefused("  a: &a [*a]\n", "an alias may stand only for text");
  std::string items;
  for (int i = 0; i < 160'000; ++i) items += "- x\n";
  expectRefused(items, "keys and values");
  std::string repeated = "  a: &a " + std::string(100'000, 'x') + "\n";
  for (int i = 0; i < 100; ++i) repeated += fmt::format("  p{}: *a\n", i);
  expectRefused(repeated, "the aliases expand");
  EXPECT_EQ(listsOf("  a: &why shared\n  b: *why\n", "").whitelist["b"].reason, "shared");
}

TEST(Lists, APackageThatGoLacksGetsASuggestion) {
  ListFiles files = filesOf("  compres/flate: a\n", "  compress/...: b\n");
  expectError(
      [&] { checkNames(namesIn(parseLists(files.whitelist, files.blacklist)), {"compress/flate"}, "Go 1.26.3"); },
      ExitCode::BadInput,
      R"(whitelist.yaml:3: "compres/flate" is not a package of Go 1.26.3; did you mean "compress/flate"?)");
}

TEST(Changes, NameWhatWeakensAndWhatNeedsProof) {
  Lists before = listsOf("  io: a\n  os: a\n  sort: a\n", "  sort: {tests: {TestOld: a}}\n");
  Lists after = listsOf("  cmp: a\n  maps: {reason: a, payload: p}\n  os: reworded\n  sort: a\n",
                        "  os: {reason: a, platforms: linux/arm64}\n  net: other\n");
  std::vector<std::string> seen;
  for (const Change &change : compareLists(before, after))
    seen.push_back(fmt::format("{} {}{}{}", nameOf(change.kind), change.subject, change.weakens() ? " weakens" : "",
                               change.needsProof() ? " needs proof" : ""));
  EXPECT_THAT(seen, ElementsAre("unproved cmp needs proof", "removed io weakens", "promoted maps needs proof",
                                "narrowed os weakens", "widened sort needs proof"));
}

TEST(Import, MarksEntriesAsUnprovedAndReportsWhatGoLacks) {
  Lists lists = listsOf("  io: {reason: ours, payload: p}\n", "");
  Imported imported = importGoallc(lists, {"theirs.json", R"({"packages": {
      "whitelist": {"io": "a", "os": "b", "uuid": "c"}, "graylist": {"net": "d"}, "blacklist": {"*": "e"},
      "platform_blacklist": {"linux/arm64": {"os": "f"}}}})"},
                                   {"io", "net", "os"});
  EXPECT_THAT(imported.lacking, ElementsAre("uuid"));
  EXPECT_EQ(lists.whitelist["io"].payload, "p");
  EXPECT_EQ(lists.whitelist["os"].payload, "");
  EXPECT_THAT(decide(lists, "os", amd64).reason, testing::StartsWith("not yet proved"));
  EXPECT_FALSE(decide(lists, "os", arm64).whitelisted);
  EXPECT_EQ(decide(lists, "net", amd64).entry, "net");
  expectError([&] { importGoallc(lists, {"theirs.json", "[]"}, {}); }, ExitCode::BadInput, "is not goallc's list");
}

} // namespace
} // namespace assay
