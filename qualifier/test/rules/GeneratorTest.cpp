#include "qualifier/generator/Generated.h"

#include "policies/Policy.h"
#include "qualifier/generator/Forms.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/release/Gaps.h"
#include "qualifier/test/rules/Samples.h"
#include "support/Sha256.h"

namespace assay {
namespace {

TEST(Generator, ANameFixesItsProgram) {
  Sha256 hash;
  for (int seed = 1; seed <= 20; ++seed) {
    const GeneratedProgram program = generateProgram(nameOfSeed(seed)).value();
    hash.field(program.tuning.opt);
    for (const auto *texts : {&program.files, &program.tuning.processors})
      for (const auto &[name, text] : *texts) hash.field(text);
  }
  EXPECT_EQ(nameOfSeed(1) + " " + hash.finish().substr(0, 16), "generated/v1/1 30be43c545225e49")
      << "records name programs by this version, so raise it in policies/Kinds.cpp";
  for (const char *other : {"generated/v0/1", "generated/v1/01", "generated/v1/", "generated/v1/99999999999999999999"})
    EXPECT_FALSE(generateProgram(other)) << other;
}

TEST(Generator, NoLoopCountsWithAVariableThatItsBodyMaySet) {
  for (const Form &form : plainStatements) EXPECT_THAT(std::string(form.text), testing::Not(HasSubstr("j++")));
}

TEST(Generator, ShrinkingNeverLeavesABreakOutsideItsLoop) {
  const Code leaves{"statement", "if $0 {\nbreak\n}", {{"bool", "(xI8 < 3)"}}};
  const Code body{
      "block", "", {{"statement", "for i = range n {\n$0\n}", {{"block", "", {leaves, {"statement", "xI8++"}}}}}}};
  std::vector<std::string> texts;
  for (const Code &smaller : smallerBodies(body)) texts.push_back(smaller.render());
  EXPECT_THAT(texts, testing::IsSupersetOf(
                         {"xI8++", "for i = range n {\nxI8++\n}", "for i = range n {\nif (xI8 < 3) {\nbreak\n}\n}"}));
  EXPECT_THAT(texts, testing::Each(testing::AnyOf(testing::StartsWith("for "), testing::Not(HasSubstr("break")))));
}

TEST(Generator, AReleaseNeedsTheFixedSeedsAndFreshOnes) {
  const Policy policy = parsePolicy({{"whitelist.yaml", "version: 1\npackages:\n  p0: passes\n"},
                                     {"promotion.yaml", "version: 1\nscope: closure\nplatforms: linux/amd64"},
                                     {"profiles/release.yaml", "version: 1\nseeds: 1\nfresh_seeds: 2"}},
                                    "");
  const Profile &profile = policy.profile("release");
  EXPECT_EQ(policy.profile("pr").seeds, 0) << "it is built in";
  auto gapsAfter = [&](const std::vector<std::vector<std::string>> &groups, Outcome last = Outcome::Pass) {
    Record record = recordWith({Outcome::Pass});
    for (const std::vector<std::string> &names : groups)
      for (const std::string &name : names) {
        record.part.push_back(record.plan.jobs.size());
        record.results[record.plan.jobs.size()] = resultWith(Outcome::Pass);
        record.plan.jobs.push_back({name, amd64});
      }
    record.results.rbegin()->second.outcome = last;
    return gapsInRelease({record}, policy, profile, {});
  };
  const std::vector<std::string> fixed = fixedGenerated(profile), fresh = freshGenerated(profile, "20261225");
  EXPECT_THAT(gapsAfter({fixed, fresh}), testing::IsEmpty());
  EXPECT_THAT(gapsAfter({fixed}), ElementsAre(HasSubstr("0 of 2 generated programs with fresh seeds")));
  EXPECT_EQ(gapsAfter({fresh}).size(), 3);
  EXPECT_THAT(gapsAfter({fixed, fresh}, Outcome::Fail), testing::Contains(HasSubstr(fresh.back())));
  EXPECT_NE(fresh, freshGenerated(profile, "20261226"));
}

} // namespace
} // namespace assay
