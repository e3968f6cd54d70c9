#include "qualifier/promote/Ruling.h"

#include "qualifier/plan/Planner.h"
#include "qualifier/plan/Request.h"

#include <algorithm>

namespace assay {
namespace {

Lists withLifted(Lists lists, const Names &names, const Part &part) {
  for (const std::string &name : names) liftNarrowing(lists, name, part);
  return lists;
}

/// Where a lifted test, or with none the package, starts to count.
std::set<Platform> liftedPlatforms(const Lists &before, const std::string &name, const Part &part) {
  std::set<Platform> platforms = part.platforms;
  if (part.platforms.empty())
    for (const std::string &test : part.tests) {
      const std::set<Platform> &skippedOn = before.blacklist.at(name).tests.at(test).platforms;
      platforms.insert(skippedOn.begin(), skippedOn.end());
    }
  return platforms;
}

} // namespace

Names sifted(Names names, const PromotionRequest &request, const Lists &lists) {
  if (request.sifts())
    std::erase_if(names, [&](const std::string &name) {
      return lists.whitelist.contains(name) ? !request.refresh : !request.candidates;
    });
  if (names.empty()) throw badInput("nothing is selected for promotion; see `assay promote --help`");
  return names;
}

Plan planOfProof(const PromotionRequest &request, const Policy &policy, const PayloadFacts &payload,
                 const Names &names) {
  if (!payload.notEvidence.empty()) throw refusal("{} cannot promote: {}", payload.name, payload.notEvidence);
  Profile profile = policy.profile(request.profile);
  profile.scope = policy.rule.scope;
  profile.opt = policy.rule.opt;
  profile.needs = policy.rule.needs;
  profile.count = policy.rule.passes;
  profile.cache = false;
  const Lists lists = withLifted(policy.lists, names, request.lifted());
  PackagesByPlatform packages;
  for (const std::string &name : names)
    for (const Platform &platform :
         platformsToProve(policy.rule, lists, name, liftedPlatforms(policy.lists, name, request.lifted())))
      packages[platform].push_back(name);
  Plan plan = emptyPlan(payload, policy.rule, profile);
  addRequiredJobs(plan, packages, lists, profile);
  watchUnskippedTests(plan, policy.lists);
  return plan;
}

Demand demandOf(const Policy &policy, const Profile &profile, SourcesByJob sources) {
  Demand demand{.tests = TestDemand::of(profile), .sources = std::move(sources)};
  TestDemand &widest = demand.tolerated;
  for (const auto &[name, other] : policy.profiles) {
    widest.timeoutSeconds = std::max(widest.timeoutSeconds, TestDemand::of(other).timeoutSeconds);
    widest.emulatedTimeoutSeconds =
        std::max(widest.emulatedTimeoutSeconds, TestDemand::of(other).emulatedTimeoutSeconds);
  }
  return demand;
}

Ruling ruleOn(const PromotionRequest &request, const Rule &promotionRule, const Demand &demand, const Names &names,
              const std::vector<Record> &records, Lists &lists) {
  std::map<std::string, Names> causes;
  for (const Record &record : records)
    for (const Record::Row &row : record.rows())
      if (row.job.role != Role::SkippedTests && wentWrong(row.result.outcome))
        causes[row.job.package].insert(nameOf(row.result.outcome) + ": " + row.result.cause);

  Part lifted = request.lifted();
  Lists after = withLifted(lists, names, lifted);
  std::map<std::string, std::vector<Evidence>> evidence = evidenceIn(records, demand, after);
  Ruling ruling;
  bool keptPromise = true;
  for (const std::string &name : names) {
    std::set<Platform> platforms = platformsToProve(promotionRule, after, name, liftedPlatforms(lists, name, lifted));
    Assessment found = assess(promotionRule, after, name, platforms, evidence[name]);
    if (found.missing.empty())
      found.missing = gapsInLiftedTests(promotionRule, lists, after, name, platforms, evidence[name]);
    (found.missing.empty() ? ruling.ready : ruling.refused)[name] = found;
    if (found.missing.empty()) continue;
    keptPromise &= request.sifts() && !lists.whitelist.contains(name);
    for (const std::string &cause : causes[name].empty() ? Names{found.missing.front()} : causes[name])
      ruling.packagesByCause[cause].insert(name);
  }
  ruling.positive = keptPromise;
  ruling.moved = !request.dryRun && (request.sifts() || ruling.refused.empty());
  if (!ruling.moved) return ruling;
  for (const auto &[name, assessment] : ruling.ready) admit(after, name, assessment.entry);
  lists = after;
  return ruling;
}

} // namespace assay
