// The promotion rule, and the folder that holds it.
#include "policies/Promotion.h"
#include "policies/Moves.h"
#include "policies/PolicyFolder.h"
#include "policies/test/Samples.h"
#include "support/Text.h"

namespace assay {
namespace {

using testing::HasSubstr;

const Rule bothPlatforms{{amd64, arm64}, Scope::Closure};

Evidence passing(const Platform &platform, const std::string &run = "r", int passes = 3) {
  return {run, platform, "pay", "id", Scope::Closure, "O2", Evidence::Shows::Pass, "pass", passes};
}

Assessment assessed(const std::vector<Evidence> &evidence, const Lists &lists = {}, const Rule &rule = bothPlatforms) {
  return assess(rule, lists, "os", platformsToProve(rule, lists, "os"), evidence);
}

std::string missing(const std::vector<Evidence> &evidence) { return join(assessed(evidence).missing, "\n"); }

TEST(Promotion, TheEntrySaysWhatWasShown) {
  Evidence emulated = passing(arm64);
  emulated.emulator = "qemu";
  Assessment result = assessed({passing(amd64), emulated});
  EXPECT_THAT(result.missing, testing::IsEmpty());
  EXPECT_EQ(result.entry.reason, "passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure");
  EXPECT_EQ(result.entry.payload, "pay");

  Rule hardware = bothPlatforms;
  hardware.emulatorCounts = false;
  EXPECT_THAT(assessed({passing(amd64), emulated}, {}, hardware).missing.at(0), HasSubstr("real hardware"));
}

TEST(Promotion, PassesAddUpAcrossRunsButNoRunCountsTwice) {
  EXPECT_EQ(missing({passing(amd64), passing(arm64, "a", 2), passing(arm64, "b", 1)}), "");
  EXPECT_EQ(missing({passing(amd64), passing(arm64, "a", 2), passing(arm64, "a", 2)}),
            "linux/arm64: 2 of 3 consecutive uncached passes");
}

TEST(Promotion, AFailureCountsWhereverItStandsAmongCopiesOfItsRun) {
  Evidence failed = passing(arm64);
  failed.shows = Evidence::Shows::Failure;
  EXPECT_NE(missing({passing(amd64), passing(arm64), failed}), "");
  EXPECT_NE(missing({passing(amd64), failed, passing(arm64)}), "");
}

TEST(Promotion, SaysExactlyWhatIsMissing) {
  auto spoiled = [](const std::function<void(Evidence &)> &spoil) {
    Evidence evidence = passing(arm64);
    spoil(evidence);
    return missing({passing(amd64), evidence});
  };
  EXPECT_EQ(missing({passing(amd64)}), "linux/arm64: 0 of 3 consecutive uncached passes");
  EXPECT_THAT(spoiled([](Evidence &e) { e.scope = Scope::NoRuntime; }), HasSubstr("its scope is no-runtime"));
  EXPECT_THAT(spoiled([](Evidence &e) { e.opt = "O0"; }), HasSubstr("it is at O0"));
  EXPECT_THAT(spoiled([](Evidence &e) { e.identity = "other"; }), HasSubstr("different compilers"));
  EXPECT_THAT(spoiled([](Evidence &e) { e.skippedTests = {"TestA"}; }), HasSubstr("it skipped TestA"));
  EXPECT_THAT(spoiled([](Evidence &e) { e.flaws = {"it was cached"}; }), HasSubstr("it was cached"));
  EXPECT_THAT(spoiled([](Evidence &e) { e.shows = Evidence::Shows::Nothing; }), HasSubstr("does not count"));
}

TEST(Promotion, AFailureOutsideTheRuleCountsUntilItsPlatformIsNarrowed) {
  Rule onlyAmd64 = bothPlatforms;
  onlyAmd64.platforms = {amd64};
  Evidence failed = passing(arm64);
  failed.shows = Evidence::Shows::Failure;
  EXPECT_THAT(assessed({passing(amd64), failed}, {}, onlyAmd64).missing, testing::ElementsAre(HasSubstr("demote")));
  Lists lists;
  lists.blacklist["os"].package = Exclusion{"known", {arm64}};
  EXPECT_THAT(assessed({passing(amd64), failed}, lists, onlyAmd64).missing, testing::IsEmpty());
}

TEST(Promotion, OneFailureOutweighsAnyPasses) {
  Evidence flaky = passing(arm64, "b");
  flaky.shows = Evidence::Shows::Failure;
  flaky.outcome = "flaky";
  EXPECT_EQ(missing({passing(amd64), passing(arm64), flaky}), "linux/arm64: flaky in run b");
}

TEST(Promotion, ANarrowedPlatformNeedsNoProofButSomePlatformDoes) {
  Lists lists;
  demote(lists, "os", {{arm64}, {}}, "emulator");
  EXPECT_THAT(assessed({passing(amd64)}, lists).missing, testing::IsEmpty());
  demote(lists, "os", {{amd64}, {}}, "faults");
  EXPECT_THAT(assessed({passing(amd64)}, lists).missing.at(0), HasSubstr("every platform"));
}

TEST(Promotion, ALiftedTestNeedsItsOwnPassesOnEachPlatformInRunsThatCount) {
  Lists before, after;
  demote(before, "os", {{}, {"TestA/sub"}}, "fails");
  auto gaps = [&](const std::vector<Evidence> &evidence) {
    return join(
        gapsInLiftedTests(bothPlatforms, before, after, "os", platformsToProve(bothPlatforms, after, "os"), evidence),
        "\n");
  };
  auto with = [](Evidence evidence, const std::string &test) { return evidence.passedTests = {test}, evidence; };
  Evidence here = with(passing(amd64), "TestA/sub"), there = with(passing(arm64, "b"), "TestA/sub");
  EXPECT_EQ(gaps({here, there}), "");
  std::string lacking = "linux/arm64: TestA/sub itself has 0 of 3 consecutive uncached passes";
  EXPECT_EQ(gaps({here, with(passing(arm64), "TestA")}), lacking);
  there.flaws = {"it ran only some tests"};
  EXPECT_EQ(gaps({here, passing(arm64), there}), lacking);
  there = with(passing(arm64, "b", 2), "TestA/sub");
  EXPECT_THAT(gaps({here, there, there}), HasSubstr("2 of 3"));

  demote(after, "os", {{arm64}, {}}, "emulator");
  EXPECT_EQ(gaps({here}), "");
  demote(after, "os", {{amd64}, {"TestA/sub"}}, "fails");
  EXPECT_THAT(gaps({here}), HasSubstr("excludes the whole package"));
}

TEST(Policy, ProfilesFollowTheRuleSoThatOneEditMovesThemAll) {
  Policy policy = parsePolicy({{"promotion.yaml", "version: 1\nplatforms: [linux/arm64]\nscope: package"}}, "");
  for (const char *name : {"quick", "pr", "nightly", "release"}) EXPECT_EQ(policy.profile(name).scope, Scope::Package);
  EXPECT_TRUE(comparePolicies(parsePolicy({}, ""), policy).at(0).weakens());
  expectError([&] { policy.profile("nighty"); }, ExitCode::BadInput, "did you mean \"nightly\"");
  expectError([] { parsePolicy({{"profiles/x.yaml", "version: 1\ncount: 0"}}, ""); }, ExitCode::BadInput, "x.yaml:2");
}

TEST(PolicyFolder, TheRepositorysOwnLoadsAndNamesEvidenceForEveryEntry) {
  Policy policy = PolicyFolder::nearest(ASSAY_SOURCE_DIR)->load();
  EXPECT_EQ(decide(policy.lists, "no/such", amd64).entry, "*");
  for (const auto &[name, entry] : policy.lists.whitelist) EXPECT_NE(entry.payload, "") << name;
  for (const auto &[name, profile] : policy.profiles) policy.requireEntriesSelect(profile);
}

TEST(PolicyFolder, WhatAKilledEditLeavesIsUndoneOrFinished) {
  ListFiles old = filesOf("", "  os: no\n"), next = filesOf("  os: yes\n", "");
  using Files = std::map<std::string, std::string>;
  auto isPromoted = [&](const Files &left) {
    TemporaryFolder folder;
    writeFileAtomically(folder.path() / "whitelist.yaml", old.whitelist.bytes);
    writeFileAtomically(folder.path() / "blacklist.yaml", old.blacklist.bytes);
    for (const auto &[name, bytes] : left) writeFileAtomically(folder.path() / name, bytes);
    Lists lists = PolicyFolder(folder.path()).load().lists;
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
    EXPECT_TRUE(lists == meaningOf(old) || lists == meaningOf(next));
    return lists == meaningOf(next);
  };
  EXPECT_FALSE(isPromoted({{".whitelist.yaml.staged", "vers"}}));
  EXPECT_FALSE(isPromoted({{".whitelist.yaml.staged", next.whitelist.bytes}, {".blacklist.yaml.staged", "vers"}}));
  EXPECT_TRUE(isPromoted({{"whitelist.yaml", next.whitelist.bytes},
                          {".blacklist.yaml.staged", next.blacklist.bytes},
                          {".blacklist.yaml.replaced", old.blacklist.bytes}}));
}

TEST(PolicyFolder, WhatAKilledEditStagedOverwritesNoLaterEdit) {
  TemporaryFolder folder;
  const std::string old = filesOf("", "  os: no\n").blacklist.bytes, edited = old + "  sort: by hand\n",
                    staged = filesOf("", "").blacklist.bytes;
  for (const auto &[name, bytes] : std::map<std::string, std::string>{{"whitelist.yaml", "version: 1"},
                                                                      {"blacklist.yaml", edited},
                                                                      {".blacklist.yaml.replaced", old},
                                                                      {".blacklist.yaml.staged", staged}})
    writeFileAtomically(folder.path() / name, bytes);
  EXPECT_TRUE(PolicyFolder(folder.path()).load().lists.blacklist.contains("sort"));
  EXPECT_EQ(readFile(folder.path() / "blacklist.yaml"), edited);
  EXPECT_EQ(readFile(folder.path() / "blacklist.yaml.unapplied"), staged);
}

} // namespace
} // namespace assay
