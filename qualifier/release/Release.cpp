#include "qualifier/release/Release.h"

#include "payloads/LineDiff.h"
#include "payloads/ship/Release.h"
#include "qualifier/go/Recorded.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/record/RunStore.h"
#include "qualifier/release/Gaps.h"
#include "qualifier/release/Notes.h"
#include "support/Text.h"

namespace assay {
namespace {

struct ReleaseCandidate {
  Payload payload;
  std::vector<Record> records;
};

ReleaseCandidate findCandidate(const Store &store, const ReleaseRequest &request) {
  std::vector<Record> records = RunStore().readAll(request.from);
  Payload payload =
      records.empty() || !request.payload.empty() ? store.resolve(request.payload) : payloadOfPlan(records[0].plan, "");
  const std::string &identity = payload.manifest.identity;
  for (const Record &record : records)
    if (record.plan.payload.identity != identity)
      throw refusal("run {} tested {}, whose identity is not that of {}; qualify the payload that is to be released",
                    record.id, record.plan.payload.name, payload.manifest.name);
  if (request.from.empty())
    RunStore(store.home()).forEachHead([&](const Record &head, const RecordFolder &folder) {
      if (head.plan.payload.identity == identity && head.plan.profile == releaseProfile)
        records.insert(records.begin(), folder.read());
      return true;
    });
  return {payload, records};
}

void requireReleaseEvidence(const ReleaseCandidate &candidate, const Policy &policy) {
  std::set<std::string> whitelisted;
  for (const auto &[package, entry] : policy.lists.whitelist) whitelisted.insert(package);
  const Profile &profile = policy.profile(releaseProfile);
  std::vector<std::string> gaps =
      gapsInRelease(candidate.records, policy, profile,
                    currentSources(candidate.records, whitelisted, candidate.payload.root, profile.needs));
  if (gaps.empty()) return;
  if (constexpr size_t shown = 20; gaps.size() > shown) {
    gaps[shown] = fmt::format("and {} more", gaps.size() - shown);
    gaps.resize(shown + 1);
  }
  const std::string &name = candidate.payload.manifest.name;
  throw refusal("{0} is not released:\n  {1}\nRun `assay qualify --profile release --payload {0}` for each platform.",
                name, join(gaps, "\n  "));
}

std::vector<std::string> changedLines(const std::string &before, const std::string &after) {
  const std::vector<std::string> old = splitLines(before), fresh = splitLines(after);
  std::vector<std::string> lines;
  for (const Edit &edit : editsBetween(before, after)) {
    for (size_t i = 0; i < edit.removed; ++i) lines.push_back("-" + old.at(edit.before + i));
    for (size_t i = 0; i < edit.added; ++i) lines.push_back("+" + fresh.at(edit.after + i));
  }
  return lines;
}

std::map<Platform, WhitelistCoverage> coverageOfRelease(const Policy &policy) {
  std::map<Platform, WhitelistCoverage> coverage;
  for (const Platform &platform : policy.rule.platforms)
    coverage[platform] = {selectFromWhitelist(policy.lists, policy.profile(releaseProfile), platform).size(),
                          selectFromWhitelist(policy.lists, Profile(), platform).size()};
  return coverage;
}

} // namespace

Released release(const ReleaseRequest &request) {
  Store store(Home::fromEnvironment());
  Workspace workspace(request.workspace);
  PolicyFolder folder = PolicyFolder::require(request.policy);
  Policy policy = folder.load();
  policy.requireEntriesSelect(policy.profile(releaseProfile));
  ReleaseCandidate candidate = findCandidate(store, request);
  requireReleasable(candidate.payload, workspace.sources);
  requireReleaseEvidence(candidate, policy);

  std::string changes = changesSinceLastRelease(folder, policy, workspace.lock), name = candidate.payload.manifest.name;
  auto notes = [&](const std::string &title) {
    return releaseNotes(title, candidate.payload.manifest, candidate.records, policy, changes);
  };
  const Manifest &manifest = candidate.payload.manifest;
  const fs::path lockFile = workspace.sources.lockFile();
  const std::string lockBefore = readFile(lockFile);
  const Remotes remotes = request.dryRun ? workspace.remotes() : workspace.requireRemotes();
  if (!request.dryRun) name = releasePayload(store, candidate.payload, workspace.sources, remotes, notes);
  const std::string lockAfter =
      request.dryRun ? lockAfterRelease(manifest, workspace.sources, name) : readFile(lockFile);
  std::vector<std::string> places;
  for (const auto &remote : remotes) places.push_back(remote->describe());
  return {name,
          manifest.identity,
          notes(name),
          lockFile,
          places,
          changedLines(lockBefore, lockAfter),
          coverageOfRelease(policy)};
}

} // namespace assay
