// Whatever is edited between runs, the caches change no outcome. --gtest_random_seed=N gives another sequence.
#include "qualifier/test/e2e/Variant.h"

#include <algorithm>
#include <random>

namespace assay {
namespace {

const std::string checkOfFiles = R"go(
func filesAreInOrder() bool {
	text, _ := os.ReadFile("ok/data")
	found, _ := os.Lstat("ok/data")
	_, absent := os.Lstat("ok/extra")
	return string(text) == "1" && found.Mode()&(os.ModeSymlink|0o004) == 0o004 && absent != nil
})go";

const std::map<std::string, std::string> subjects = {
    {"ok/reads.go",
     "// run\n\npackage main\nimport \"os\"\nfunc main() { if !filesAreInOrder() { panic(0) } }" + checkOfFiles},
    {"ok/data", "1"},
    {"ok/starts.go", R"go(// run

package main
import "os"
func main() {
	child, _ := os.StartProcess("/bin/sh", []string{"sh", "-c", "tool"}, &os.ProcAttr{})
	if ended, _ := child.Wait(); !ended.Success() { panic(0) }
})go"},
    {"ok/varies.go", R"go(// run -ldflags -X=main.victim=

package main
import "os"
var victim string
func main() { if victim != "" || os.Getenv("MOOD") != "" || os.Getenv("HOME") == "/" || os.Getenv("ASSAY_OPT") == "O1" { panic(0) } }
)go"}};

/// Each spoils something that one of the subjects depends on.
struct Spoiler {
  /// Shell commands, in which $ok is the folder of a subject's files.
  std::string apply, undo;
  /// Before and after the command, while it is applied.
  std::string variables, options;
};

std::vector<Spoiler> allSpoilers(const std::string &otherPayload) {
  std::vector<Spoiler> spoilers = {
      {"echo 'exit 1' >> ../bin/tool", "echo '#!/bin/sh' > ../bin/tool"},
      {"printf 2 > good/ok/data", "printf 1 > good/ok/data"},
      {"chmod o-r good/ok/data", "chmod o+r good/ok/data"},
      {"touch -r $ok/data ../time && printf 2 > $ok/data && touch -r ../time $ok/data", "printf 1 > $ok/data"},
      {"chmod o-r $ok/data", "chmod o+r $ok/data"},
      {"mv $ok/data $ok/real && ln -s real $ok/data", "mv $ok/real $ok/data"},
      {"mkdir $ok/extra", "rmdir $ok/extra"},
      {.variables = "HOME=/ "},
      {.options = " --env MOOD=bad"},
      {.options = " --opt O1"},
      {.options = " --payload " + otherPayload}};
  return spoilers;
}

TEST(CacheProperty, TheOutcomesAreThoseOfEmptyCaches) {
  Project project;
  const fs::path store = project.root() / "home/state/payloads", chosen = store.parent_path() / "default-payload";
  remove(store);
  remove(chosen);
  create_symlink(store / writeVariant(store, 1, "", subjects), chosen);
  const std::vector<Spoiler> spoilers = allSpoilers(writeVariant(store, 2, "bad", subjects));
  project.write("good/ok/data", "1");
  project.write("good/good_test.go", "package good\nimport (\"os\"; \"testing\")\nvar wereInOrder = filesAreInOrder()\n"
                                     "func TestFiles(t *testing.T) { if !wereInOrder { t.Fail() } }" +
                                         checkOfFiles);
  const std::string start = "ok=$(assay payload path)/go/test/ok PATH=$PWD/../bin:$PATH; ";
  project.expect(0,
                 start + "mkdir ../bin && echo '#!/bin/sh' > ../bin/tool && chmod a+rx ../bin/tool {$ok,good/ok}/data");

  std::set<size_t> applied;
  int reused = 0;
  auto outcomes = [&] {
    std::string variables, options;
    for (size_t i : applied) {
      variables += spoilers[i].variables;
      options += spoilers[i].options;
    }
    Json report =
        Json::parse(project.run(start + variables + "assay qualify ./good test/ok/... --json" + options).output);
    for (Json &result : report.at("results")) reused += std::exchange(result.at("cached"), false).get<bool>();
    return outcomesOf(report.at("results"));
  };
  std::map<std::set<size_t>, std::vector<std::string>> truths;
  auto compare = [&] {
    if (!truths.contains(applied)) {
      project.expect(0, "cd $ASSAY_HOME/cache && mkdir -p results fingerprints kept && mv results fingerprints kept");
      truths[applied] = outcomes();
      project.expect(0, "cd $ASSAY_HOME/cache && rm -rf results fingerprints && mv kept/* .");
      EXPECT_EQ(truths[applied] == truths[{}], applied.empty()) << "a spoiler must spoil";
    }
    EXPECT_EQ(outcomes(), truths[applied]) << "with the spoilers " << testing::PrintToString(applied);
  };
  auto toggle = [&](size_t i) {
    bool isNew = applied.insert(i).second;
    if (!isNew) applied.erase(i);
    project.expect(0, start + (isNew ? spoilers[i].apply : spoilers[i].undo));
    compare();
  };

  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  std::vector<size_t> order(spoilers.size());
  for (size_t i = 0; i < order.size(); ++i) order[i] = i;
  std::ranges::shuffle(order, random);
  compare();
  for (size_t i : order) {
    toggle(i);
    while (!applied.empty() && random() % 4 != 0) toggle(*std::next(applied.begin(), random() % applied.size()));
  }
  EXPECT_GT(reused, 0);
}

} // namespace
} // namespace assay
