#include "qualifier/promote/Promote.h"

#include "policies/PolicyFolder.h"
#include "qualifier/go/LeftOut.h"
#include "qualifier/go/Recorded.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/record/Printable.h"
#include "qualifier/report/Summary.h"
#include "qualifier/run/CarryOut.h"
#include "qualifier/subject/Selection.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

Names namesOf(const PackagesByPlatform &packages) {
  Names names;
  for (const auto &[platform, some] : packages) names.insert(some.begin(), some.end());
  return names;
}

void noteWhatIsLeftOut(const Go &go, const std::vector<std::string> &patterns, const Rule &rule) {
  if (std::vector<std::string> leftOut = packagesLeftOut(go, patterns, rule.platforms); !leftOut.empty())
    note(forTerminal(fmt::format("{}: {}", leftOutHeading, join(leftOut, ", "))));
}

/// From the request and the lists. What the records happen to hold adds nothing, and takes nothing away.
Names requestedNames(const PromotionRequest &request, const Policy &policy, const std::vector<Record> &records) {
  // An import path of std needs no Go, so records from another machine can be used without their payload.
  Names ofPayload;
  for (const Record &record : records)
    for (const Job &job : record.plan.jobs)
      if (job.isInPayload()) ofPayload.insert(job.package);
  Names names;
  std::vector<std::string> patterns;
  for (const std::string &argument : request.packages)
    if (ofPayload.contains(argument))
      names.insert(argument);
    else
      patterns.push_back(argument);
  if (!patterns.empty()) {
    const Go go = goForRecords(records, request.payload, policy.rule.needs);
    names.merge(namesOf(resolvePackages(go, patterns, policy.rule.platforms)));
    noteWhatIsLeftOut(go, patterns, policy.rule);
  }
  if (!request.packages.empty()) return names;

  for (const auto &[name, entry] : policy.lists.whitelist) names.insert(name);
  if (!request.candidates) return names;
  Go go = goForRecords(records, request.payload, policy.rule.needs);
  noteWhatIsLeftOut(go, {"work"}, policy.rule);
  for (const Platform &platform : policy.rule.platforms) {
    go.platform = platform;
    std::ranges::copy(universeOf(go), std::inserter(names, names.end()));
  }
  return names;
}

Record gatherEvidence(const PromotionRequest &request, const Policy &policy, const Names &names) {
  const Go go = Go::ofPayload(request.payload).withNeeds(policy.rule.needs);
  Plan plan = planOfProof(request, policy, factsOf(go.payload), names);
  plan.build = go.withBuild(plan.build).build;
  markStandard(plan, go);
  StoredRun run = RunStore().start(plan, partOf(plan, {}, 0), fs::current_path());
  carryOut(run, go.payload,
           {.workers = request.workers.value_or(0),
            .order = request.candidates ? Order::DependenciesFirst : Order::LongestFirst});
  return run.record;
}

} // namespace

Promotion promote(const PromotionRequest &request) {
  if (request.packages.empty() && !request.sifts()) throw badInput("name packages, or give --candidates or --refresh");
  if (request.sifts() && !request.lifted().isWhole())
    throw badInput("--platform and --test lift a narrowing of named packages, without --candidates or --refresh");
  PolicyFolder folder = PolicyFolder::require(request.policy);
  Policy policy = folder.load();

  std::vector<Record> records = RunStore().readAll(request.from);
  if (records.empty()) checkListedNames(Go::ofPayload(request.payload), policy);
  const Names names = sifted(requestedNames(request, policy, records), request, policy.lists);
  if (records.empty()) records.push_back(gatherEvidence(request, policy, names));

  // Gathering takes long, so the ruling is made on the policy and the sources as they are now.
  const Policy now = folder.load();
  const Demand demand =
      demandOf(now, now.profile(request.profile), currentSources(records, names, request.payload, now.rule.needs));
  Ruling ruling;
  folder.edit([&](Lists &lists) { ruling = ruleOn(request, now.rule, demand, names, records, lists); });
  std::vector<std::string> runs(records.size());
  std::ranges::transform(records, runs.begin(), &Record::id);
  return {ruling, runs};
}

} // namespace assay
