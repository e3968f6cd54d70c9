#include "qualifier/go/Recorded.h"

#include "payloads/Store.h"
#include "qualifier/go/ModuleSources.h"

namespace assay {

PayloadFacts factsOf(const Payload &payload) {
  const Manifest &manifest = payload.manifest;
  return {manifest.name,      manifest.identity,      manifest.goVersion,     manifest.llvm.version,
          manifest.llvm.repo, manifest.llvm.revision, manifest.assayRevision, manifest.whyNotEvidence().value_or(""),
          manifest.goSources};
}

Payload payloadOfPlan(const Plan &plan, const std::string &flag) {
  Store store(Home::fromEnvironment());
  std::optional<Payload> payload = flag.empty() ? store.find(plan.payload.name) : store.resolve(flag);
  if (payload && payload->manifest.identity == plan.payload.identity) return *payload;
  if (!flag.empty())
    throw badInput("{} is not the compiler that was planned, {}: their identities differ", flag, plan.payload.name);
  if (std::optional<Payload> twin = store.findByIdentity(plan.payload.identity)) return *twin;
  throw environmentError("no stored payload has the identity of {0}; run `assay payload fetch {0}`, or name its folder "
                         "with --payload",
                         plan.payload.name);
}

Go goForRecords(const std::vector<Record> &records, const std::string &payloadFlag, const Needs &needs) {
  Home home = Home::fromEnvironment();
  if (payloadFlag.empty() && !records.empty())
    if (std::optional<Payload> own = Store(home).findByIdentity(records.front().plan.payload.identity))
      return Go{*own, home}.withNeeds(needs);
  return Go::ofPayload(payloadFlag).withNeeds(needs);
}

SourcesByJob currentSources(const std::vector<Record> &records, const std::set<std::string> &packages,
                            const std::string &payloadFlag, const Needs &needs) {
  std::map<Platform, std::set<std::string>> wanted;
  for (const Record &record : records)
    for (const Job &job : record.plan.jobs)
      if (!job.isInPayload() && packages.contains(job.package)) wanted[job.platform].insert(job.package);
  SourcesByJob current;
  for (const auto &[platform, names] : wanted) {
    Go go = goForRecords(records, payloadFlag, needs);
    go.platform = platform;
    const ModuleSources sources(go, {names.begin(), names.end()});
    for (const std::string &name : names) current[{name, platform}] = sources.hashesOf(name);
  }
  return current;
}

} // namespace assay
