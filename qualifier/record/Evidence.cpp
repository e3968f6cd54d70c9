// Whatever makes a run differ from the plain one is a flaw in it as proof.
#include "qualifier/record/Evidence.h"

#include "qualifier/plan/Planner.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

Evidence::Shows whatItShows(const Result &result) {
  switch (result.outcome) {
  case Outcome::Pass: return Evidence::Shows::Pass;
  case Outcome::NoTests: return Evidence::Shows::NoTests;
  case Outcome::NotApplicable: return Evidence::Shows::NotApplicable;
  case Outcome::Built:
  case Outcome::NotRun: return Evidence::Shows::Nothing;
  case Outcome::BaselineFail:
  case Outcome::Flaky:
  case Outcome::Fail:
  case Outcome::Timeout:
  case Outcome::BuildFail: return Evidence::Shows::Failure;
  }
  return Evidence::Shows::Failure;
}

std::vector<std::string> flawsOfRun(const Plan &plan, const Record::Row &row) {
  const BuildOptions &build = plan.build;
  const FunctionCounts &functions = row.result.functions;
  bool built = row.result.outcome <= Outcome::Built && row.result.outcome != Outcome::NotApplicable;
  const std::vector<std::pair<bool, std::string>> checks = {
      {!plan.payload.notEvidence.empty(), plan.payload.notEvidence},
      {row.result.cached, "it came from the result cache"},
      {!row.result.roster.empty(), "a roster stood in for stock Go"},
      {row.result.ranOutOfTime, "it ran out of time before it passed"},
      {!plan.tests.filter.empty() || row.job.role == Role::SkippedTests, "it ran only some tests"},
      {!row.job.slice.isWhole(), "its tests ran in slices"},
      {!build.llvmArgs.empty() || !build.llvmPlugin.empty(), "it used --llvm-arg or --llvm-plugin"},
      {build.noWorkarounds, "it used --no-workarounds"},
      {build.cgo || !build.ldflags.empty() || !build.buildmode.empty(), "it used --cgo, --ldflags or --buildmode"},
      {!plan.tests.environment.empty(), "it used --env"},
      {!build.native.empty() || functions.nativeInScope > 0, "functions in its scope were left native"},
      {built && functions.llvm == 0, "nothing shows that LLVM compiled it"},
  };
  std::vector<std::string> flaws;
  for (const auto &[applies, flaw] : checks)
    if (applies) flaws.push_back(flaw);
  return flaws;
}

std::vector<std::string> gapsAgainst(const Evidence &evidence, const Rule &rule,
                                     const std::vector<std::string> &allowedSkips) {
  std::vector<std::string> gaps = flawsIn(evidence, rule, allowedSkips);
  if (evidence.shows == Evidence::Shows::Failure) gaps.push_back("its outcome is " + evidence.outcome);
  if (evidence.shows == Evidence::Shows::Pass && evidence.passes < rule.passes)
    gaps.push_back(fmt::format("it has {} of {} consecutive passes", evidence.passes, rule.passes));
  return gaps;
}

/// A job of another part has no result here yet.
bool mayApplyElsewhere(const Record &record, const Record::Row &row) {
  for (size_t index = 0; index < record.plan.jobs.size(); ++index) {
    const Job &other = record.plan.jobs[index];
    if (other.package != row.job.package || other.platform == row.job.platform || !other.mustProve) continue;
    auto result = record.results.find(index);
    if (result == record.results.end() || result->second.outcome != Outcome::NotApplicable) return true;
  }
  return false;
}

} // namespace

Evidence evidenceOf(const Record &record, const Record::Row &row) {
  const Plan &plan = record.plan;
  const Result &result = row.result;
  std::set<std::string> passed;
  for (const TestResult &test : result.tests)
    if (test.status == TestStatus::Pass) passed.insert(test.name);
  return {.run = result.run.empty() ? record.id : result.run,
          .platform = row.job.platform,
          .payload = plan.payload.name,
          .identity = plan.payload.identity,
          .scope = plan.build.scope,
          .opt = plan.build.opt,
          .shows = whatItShows(result),
          .outcome = nameOf(result.outcome) + (result.cause.empty() ? "" : " (" + result.cause + ")"),
          .passes = result.passes,
          .emulator = result.executor == "qemu" ? result.executor : "",
          .skippedTests = row.job.listedTests,
          .flaws = flawsOfRun(plan, row),
          .passedTests = std::move(passed)};
}

std::vector<std::string> gapsInProof(const Record &record, const Record::Row &row) {
  std::vector<std::string> gaps = gapsAgainst(evidenceOf(record, row), record.plan.rule, row.job.listedTests);
  if (row.result.outcome == Outcome::NotApplicable && !mayApplyElsewhere(record, row))
    gaps.emplace_back("it is not applicable on any platform of this run");
  return gaps;
}

std::vector<std::string> gapsInEvidence(const std::vector<Record> &records, const Policy &policy,
                                        const Profile &profile, const Platform &platform) {
  Rule demand{{platform}, profile.scope, profile.opt, profile.count, policy.rule.emulatorCounts};
  std::set<std::string> proved, failed;
  std::map<std::string, std::vector<std::string>> reasons;
  for (const Record &record : records)
    for (const Record::Row &row : record.rows()) {
      if (row.job.platform != platform || row.job.role != Role::Required) continue;
      Evidence evidence = evidenceOf(record, row);
      if (record.plan.tests.shortTests && !profile.shortTests) evidence.flaws.emplace_back("it ran in short mode");
      if (record.plan.tests.timeoutSeconds > std::chrono::duration<double>(profile.timeout).count() *
                                                 (evidence.emulator.empty() ? 1 : profile.emulatorTimeoutScale))
        evidence.flaws.emplace_back("it had more time than the profile allows");
      std::vector<std::string> gaps =
          gapsAgainst(evidence, demand, decide(policy.lists, row.job.package, platform).skippedTests);
      if (evidence.shows == Evidence::Shows::Failure) failed.insert(row.job.package);
      if (gaps.empty())
        proved.insert(row.job.package);
      else
        reasons[row.job.package].push_back("in run " + record.id + " " + join(gaps, ", and "));
    }

  std::vector<std::string> selected = selectFromWhitelist(policy.lists, profile, platform), gaps;
  if (selected.empty())
    gaps.push_back(fmt::format("profile {} selects nothing from the whitelist on {}", profile.name, platform.str()));
  for (const std::string &package : selected)
    if (!proved.contains(package) || failed.contains(package))
      gaps.push_back(fmt::format("{} on {}: {}", package, platform.str(),
                                 reasons[package].empty() ? "no result" : join(reasons[package], "; ")));
  return gaps;
}

} // namespace assay
