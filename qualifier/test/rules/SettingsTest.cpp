// From flags to a plan, and what each setting then means.
#include "qualifier/plan/Request.h"
#include "qualifier/record/Codec.h"
#include "qualifier/record/Evidence.h"
#include "qualifier/test/rules/Samples.h"

namespace assay {
namespace {

void setToSomething(bool &value) { value = true; }
void setToSomething(std::string &value) { value = "/proc/self/status"; }
void setToSomething(std::vector<std::string> &values) { values = {"one", "two"}; }

TEST(Settings, EachIsStoredNamedAndKeepsARunFromBeingEvidence) {
  for (const BuildSetting &setting : buildSettings()) {
    SCOPED_TRACE(setting.flag);
    BuildFlags flags;
    std::visit([&](auto member) { setToSomething(flags.given.*member); }, setting.member);
    if (setting.namesAFolder) flags.given.*std::get<std::string BuildOptions::*>(setting.member) = "/proc";
    Record record = recordWith({Outcome::Pass});
    record.plan.build = flags.over({});
    EXPECT_EQ(decodePlan(encodePlan(record.plan), "plan").build, flags.given);
    EXPECT_NE(planId(record.plan), planId(recordWith({Outcome::Pass}).plan));
    EXPECT_THAT(describe(record.plan.build), testing::Contains(testing::StartsWith(setting.flag)));
    const Evidence evidence = evidenceOf(record, record.rows()[0], {});
    EXPECT_THAT(flawsIn(evidence, {}, {}), ElementsAre(HasSubstr(setting.flag)));
    EXPECT_EQ(flawsIn(evidence, {.needs = flags.given.needs()}, {}).empty(), setting.isInRule);
  }
}

TEST(Settings, TheTestsArgumentsAreStoredAndAreEvidenceOnlyUnderTheRuleThatHasThem) {
  Record record = recordWith({Outcome::Pass});
  record.plan.tests = emptyPlan({}, {}, {}, {.testArguments = {"-db=memory"}}).tests;
  record.plan.rule = {.platforms = {amd64}, .passes = 1};
  EXPECT_TRUE(record.plan.tests.changesWhatTestsSee());
  EXPECT_THAT(gapsInProof(record, record.rows()[0]), ElementsAre(HasSubstr("it used `-- -db=memory`")));
  record.plan.rule.needs.arguments = {{"p0", {"-db=memory"}}};
  record.plan = decodePlan(encodePlan(record.plan), "plan");
  EXPECT_THAT(gapsInProof(record, record.rows()[0]), ElementsAre());
  record.plan.tests.arguments["p0"] = {"-test.skip=A"};
  expectError([&] { decodePlan(encodePlan(record.plan), "plan"); }, ExitCode::BadInput, "is damaged");
}

TEST(Settings, AFlagReplacesOnlyItsOwnSetting) {
  const BuildOptions recorded{.opt = "O1", .llvmArgs = {"-a"}, .native = {"f"}};
  EXPECT_EQ(BuildFlags({.scope = "package", .given = {.llvmArgs = {"-b"}}}).over(recorded),
            BuildOptions({.scope = Scope::Package, .opt = "O1", .llvmArgs = {"-b"}, .native = {"f"}}));
  expectError([] { BuildFlags({.given = {.llvmPlugin = "absent.so"}}).over({}); }, ExitCode::BadInput, "not a file");
}

TEST(PlanRequest, ItsFlagsOverrideTheProfile) {
  const PlanRequest request{.environment = {"A=b=c"}, .timeout = "90s", .count = 2, .longTests = true};
  const Profile profile = overridden({.opt = "O2"}, request);
  EXPECT_FALSE(profile.cache);
  EXPECT_EQ(emptyPlan({}, {}, profile, request).tests, TestOptions({"", false, 90, 90, {{"A", "b=c"}}}));
}

TEST(PlanRequest, WhatWouldNotTakeEffectIsRefused) {
  for (const char *assignment : {"GOFLAGS=-race", "ASSAY_SCOPE=stock", "GH_TOKEN=x", "=x"})
    expectError([&] { emptyPlan({}, {}, {}, {.environment = {assignment}}); }, ExitCode::BadInput, "--env");
  expectError([] { overridden({}, {.shortTests = true, .longTests = true}); }, ExitCode::BadInput, "not both");
  for (const char *shard : {"0/2", "3/2", "1", "1/2x"})
    expectError([&] { parseShard(shard); }, ExitCode::BadInput, "I/N");
}

} // namespace
} // namespace assay
