// Whatever makes a run differ from the plain one is a flaw in it as proof.
#include "qualifier/record/Evidence.h"

#include "qualifier/record/Codec.h"
#include "support/Sha256.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

constexpr const char *unknownSources = "it does not say which sources it tested";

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
  const FunctionCounts &functions = row.result.functions;
  bool built = ranClean(row.result.outcome) || row.result.outcome == Outcome::Built;
  TestOptions besideArguments = plan.tests; // of which the rule is the judge
  besideArguments.arguments.clear();
  const std::vector<std::pair<bool, std::string>> checks = {
      {!plan.payload.notEvidence.empty(), plan.payload.notEvidence},
      {row.result.cached, "it came from the result cache"},
      {row.result.baselineCached && !row.result.cached, "its baseline came from the result cache"},
      {!row.result.roster.empty(), "a roster stood in for stock Go"},
      {row.result.ranOutOfTime, "it ran out of time before it passed"},
      {!plan.tests.filter.empty() || row.job.role == Role::SkippedTests, "it ran only some tests"},
      {!row.job.slice.isWhole(), "its tests ran in slices"},
      {!row.result.tagsOfTests.empty(), "whether it has tests depends on the build tags " +
                                            join(row.result.tagsOfTests, ", ") +
                                            "; see `tags`, `cgo` and `race` in the rule"},
      {row.result.exitedEarly, "its test binary exits before any test can start; see what its TestMain needs"},
      {besideArguments.changesWhatTestsSee(), "it used --env, or another setting that changes what its tests see"},
      {functions.nativeInScope > 0, "functions in its scope were left native"},
      {built && (functions.llvm == 0 || row.result.binarySha256.empty()), "nothing shows that LLVM compiled it"},
  };
  std::vector<std::string> flaws;
  for (const auto &[applies, flaw] : checks)
    if (applies) flaws.push_back(flaw);
  for (const BuildSetting &setting : buildSettings())
    if (!setting.isInRule && setting.isUsedIn(plan.build)) flaws.push_back(std::string("it used ") + setting.flag);
  return flaws;
}

/// The name of the first that differs.
std::optional<std::string> changeInSources(const SourceHashes &then, const SourceHashes &now) {
  auto [old, fresh] = std::ranges::mismatch(then, now);
  if (old == then.end() && fresh == now.end()) return std::nullopt;
  if (old == then.end() || fresh == now.end()) return (old == then.end() ? fresh : old)->first;
  return std::min(old->first, fresh->first);
}

std::vector<std::string> shortfallsOf(const Plan &plan, const Record::Row &row, const Demand &demand) {
  const Result &result = row.result;
  if (result.outcome == Outcome::NotRun) return {};
  std::vector<std::string> flaws;
  if (demand.tests.longTests && plan.tests.shortTests) flaws.emplace_back("it ran in short mode");
  auto limitOf = [&](const auto &tests) {
    return result.executor == "qemu" ? tests.emulatedTimeoutSeconds : tests.timeoutSeconds;
  };
  const double had = limitOf(plan.tests), allowed = limitOf(demand.tests);
  if (allowed > 0 && had > allowed && (had > limitOf(demand.tolerated) || result.seconds > allowed))
    flaws.emplace_back("it had more time than the profile allows");
  auto now = demand.sources.find({row.job.package, row.job.platform});
  if (result.sourcesAreKnown && now != demand.sources.end())
    if (std::optional<std::string> changed = changeInSources(result.sources, now->second))
      flaws.push_back("it tested other sources than those here (" + *changed + ")");
  return flaws;
}

/// Where a binary names the folder that it was built in, only its sources say that it is the same.
std::string subjectOf(const std::string &settings, const Record::Row &row) {
  const Job work{.package = row.job.package, .listedTests = row.job.listedTests};
  Sha256 hash;
  hash.field(settings).field(encodePlan({.jobs = {work}})).field(row.result.executor);
  hash.field(kindOf(row.job.package).buildsAlikeEverywhere ? row.result.binarySha256 : "");
  for (const auto &[name, content] : row.result.sources) hash.field(name).field(content);
  return hash.finish();
}

/// The tests that the blacklist skips are expected to fail, for as long as it does.
bool failsOnlySkippedTests(const Record::Row &row, const Lists &lists) {
  const std::vector<std::string> skipped = decide(lists, row.job.package, row.job.platform).skippedTests;
  return std::ranges::none_of(row.job.listedTests, [&](const std::string &test) {
    auto isWithinTest = [&](const std::string &failed) { return failed == test || failed.starts_with(test + "/"); };
    return !std::ranges::binary_search(skipped, test) && std::ranges::any_of(row.result.failedTests, isWithinTest);
  });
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

Evidence evidenceOf(const Record &record, const Record::Row &row, const Demand &demand) {
  const Plan &plan = record.plan;
  const Result &result = row.result;
  std::set<std::string> passed;
  for (const TestResult &test : result.tests)
    if (test.status == TestStatus::Pass) passed.insert(test.name);
  std::vector<std::string> flaws = flawsOfRun(plan, row);
  std::ranges::copy(shortfallsOf(plan, row, demand), std::back_inserter(flaws));
  if (!result.sourcesAreKnown && result.outcome != Outcome::NotRun) flaws.emplace_back(unknownSources);
  Needs needs = plan.build.needs();
  needs.arguments = plan.tests.arguments;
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
          .flaws = std::move(flaws),
          .passedTests = std::move(passed),
          .needs = std::move(needs),
          .package = row.job.package};
}

std::map<std::string, std::vector<Evidence>> evidenceIn(const std::vector<Record> &records, const Demand &demand,
                                                        const Lists &lists) {
  std::map<std::string, std::vector<Evidence>> all;
  for (const Record &record : records) {
    const std::string settings = sha256(encodePlan({.build = record.plan.build, .tests = record.plan.tests}));
    auto add = [&](const Record::Row &row) {
      if (row.job.role == Role::SkippedTests && failsOnlySkippedTests(row, lists)) return;
      all[row.job.package].emplace_back(evidenceOf(record, row, demand)).subject = subjectOf(settings, row);
    };
    for (const Record::Row &row : record.rows()) add(row);
    // A row may show another result in place of a failure: one that its plan excuses, or that of another slice.
    for (const auto *results : {&record.results, &record.suspects})
      for (const auto &[job, result] : *results)
        if (whatItShows(result) == Evidence::Shows::Failure) add({job, record.plan.jobs[job], result});
  }
  return all;
}

std::vector<std::string> gapsInProof(const Record &record, const Record::Row &row) {
  const Job &job = row.job;
  Evidence evidence = evidenceOf(record, row, {record.plan.demanded});
  // A record of assay 0.1 keeps the verdict that it was given.
  if (record.seal.empty()) std::erase(evidence.flaws, unknownSources);
  if (evidence.shows == Evidence::Shows::NotApplicable && evidence.flaws.empty() && mayApplyElsewhere(record, row))
    return {};
  Lists lists;
  for (const std::string &test : job.listedTests) lists.blacklist[job.package].tests[test] = {};
  return assess(record.plan.rule, lists, job.package, {job.platform}, {evidence}).missing;
}

} // namespace assay
