// Tags, cgo, the race detector and the tests' arguments, in the rule and in profiles.
#include "policies/Policy.h"
#include "policies/test/Samples.h"

namespace assay {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Policy policyWithNeeds(const std::string &ofRule, const std::string &ofProfile = "") {
  return parsePolicy({{ruleFile, "version: 1\nscope: package\nplatforms: linux/amd64\n" + ofRule},
                      {"profiles/own.yaml", "version: 1\n" + ofProfile}},
                     "");
}

TEST(Needs, AProfileHasTheRulesUnlessItNamesItsOwn) {
  const Policy policy =
      policyWithNeeds("tags: b, a\ncgo: true\ntest_args: [-x, ' two  words']\n", "tags: []\nrace: true\n");
  const TestArguments arguments = {{"*", {"-x", " two  words"}}};
  EXPECT_EQ(policy.profile("pr").needs, Needs({{"a", "b"}, true, false, false, arguments}));
  EXPECT_EQ(policy.profile("own").needs, Needs({{}, true, true, false, arguments}));
  EXPECT_EQ(parsePolicy({{ruleFile, textOfRule(policy.rule)}}, "").rule, policy.rule);
  EXPECT_EQ(comparePolicies(policyWithNeeds(""), policyWithNeeds("workspace: false")).front().subject, ruleFile);
}

TEST(Needs, TheMostSpecificArgumentsApply) {
  const TestArguments arguments = policyWithNeeds("test_args: {'*': -a, m/...: [-b], m/p: []}").rule.needs.arguments;
  EXPECT_THAT(argumentsFor(arguments, "os"), ElementsAre("-a"));
  EXPECT_THAT(argumentsFor(arguments, "m/p/q"), ElementsAre("-b"));
  EXPECT_THAT(argumentsFor(arguments, "m/p"), IsEmpty());
  EXPECT_THAT(argumentsFor(arguments, "test/a.go"), IsEmpty());
}

TEST(Needs, WhatCouldHideATestOrBeMisreadIsRefused) {
  for (std::string lines :
       {"test_args: [-test.run=A]", "test_args: {p: [--test.skip, A]}", "test_args: [-test.v=false]",
        "test_args: [-test.failfast]", "test_args: -a=1 -b", "test_args: [--help]",
        "test_args:", "test_args: {./p: [-a]}", "tags: '!a'", "cgo: false\nrace: true"})
    expectError([&] { policyWithNeeds(lines); }, ExitCode::BadInput, "promotion.yaml:4");
}

TEST(Needs, ARunMustHaveUsedJustWhatIsDemanded) {
  const std::vector<Needs> all = {{},
                                  {.tags = {"a"}},
                                  {.tags = {"a", "b"}},
                                  {.cgo = true},
                                  {.race = true},
                                  {.noWorkspace = true},
                                  {.arguments = {{"*", {"-a", "b"}}}},
                                  {.arguments = {{"*", {"-a b"}}}}};
  for (const Needs &demanded : all)
    for (const Needs &used : all) EXPECT_EQ(departuresFrom(demanded, used, "p").empty(), demanded == used);
  EXPECT_THAT(departuresFrom({.race = true}, {.cgo = true, .race = true}, "p"), IsEmpty());
  EXPECT_THAT(departuresFrom({.arguments = {{"q", {"-a"}}}}, {}, "p"), IsEmpty());
  EXPECT_THAT(departuresFrom({.tags = {"a"}}, {}, "p"), ElementsAre(HasSubstr("the rule asks for --tags a")));
}

} // namespace
} // namespace assay
