// Tags, publishes, announces, and updates the lock.
#include "payloads/ship/Release.h"

#include "payloads/pin/Lock.h"

namespace assay {
namespace {

/// Of every host that has published by now.
void addArchivesOf(const Manifest &manifest, const Remote &remote, ReleasedArchives &archives) {
  for (const Platform &host : Platform::hosts()) {
    std::vector<std::string> keys = {Parcel::ofPayload(manifest.identity, manifest.name, host).key};
    if (!manifest.llvm.revision.empty()) keys.push_back(Parcel::ofLlvm(manifest.llvm.key(), host).key);
    for (const std::string &key : keys) {
      std::optional<Published> published = remote.findByKey(key);
      if (!published) continue;
      const ReleasedArchive archive{published->sha256, key};
      if (auto [known, isNew] = archives.emplace(archiveName(published->stem), archive); known->second != archive)
        throw refusal("{} has another {} than an earlier remote; remove one of the two, or leave out that remote",
                      remote.describe(), known->first);
    }
  }
}

} // namespace

void requireReleasable(const Payload &payload, const Sources &sources) {
  const Manifest &manifest = payload.manifest;
  if (std::optional<std::string> why = manifest.whyNotEvidence())
    throw refusal("{} cannot be released: {}", manifest.name, *why);
  if (sources.isInstalledCopy())
    throw badInput("a release updates the lock of a checkout; run it in one, or name one with --source");
  if (sources.compiler().hash != manifest.compilerSources)
    throw refusal("{} was built from other compiler sources than this checkout's; release it from its own commit",
                  manifest.name);
  if (const LlvmOptions locked = loadLock(sources).llvmOptions;
      !manifest.llvm.revision.empty() && manifest.llvm.options != locked)
    throw refusal("the LLVM of {} was built with {}, and the lock asks for {}; change the lock, or build again",
                  manifest.name, manifest.llvm.options.describe(), locked.describe());
  payload.verify();
}

std::string lockAfterRelease(const Manifest &manifest, const Sources &sources, const std::string &name) {
  std::map<std::string, std::string> values = {
      {"go", manifest.goVersion},
      {"llvm", manifest.llvm.revision.empty() ? manifest.llvm.version : manifest.llvm.revision},
      {"payload", name}};
  if (const std::string commit = sources.revision(); !commit.empty() && loadLock(sources).payload != name)
    values["released-at"] = commit;
  return editLock(readFile(sources.lockFile()), sources.lockFile(), values);
}

std::string releasePayload(const Store &store, const Payload &payload, const Sources &sources, const Remotes &remotes,
                           const std::function<std::string(const std::string &)> &notes) {
  const Manifest &manifest = payload.manifest;
  requireReleasable(payload, sources);
  const std::string commit = sources.compiler().revision;
  auto lockFor = [&](const std::string &name, const ReleasedArchives &archives) {
    return addArchivesToLock(lockAfterRelease(manifest, sources, name), sources.lockFile(), archives);
  };

  std::string released;
  ReleasedArchives archives;
  lockFor(manifest.name, archives); // a lock that cannot be edited must stop the release before it is public
  // So must a commit that a remote will not tag.
  for (const auto &remote : remotes)
    if (!commit.empty()) remote->tag(nameOnRemote(manifest, *remote), commit);
  for (const auto &remote : remotes) {
    std::string name = publishPayload(store, payload, *remote);
    if (released.empty()) released = name;
    addArchivesOf(manifest, *remote, archives);
    lockFor(released, archives);
    remote->announce(name, notes(name));
  }
  writeFileAtomically(sources.lockFile(), lockFor(released, archives));
  return released;
}

} // namespace assay
