// Publishes, announces, and updates the lock.
#include "payloads/ship/Release.h"

#include "payloads/pin/Lock.h"

namespace assay {

void requireReleasable(const Payload &payload, const Sources &sources) {
  const Manifest &manifest = payload.manifest;
  if (std::optional<std::string> why = manifest.whyNotEvidence())
    throw refusal("{} cannot be released: {}", manifest.name, *why);
  if (sources.isInstalledCopy())
    throw badInput("a release updates the lock of a checkout; run it in one, or name one with --source");
  if (sources.compiler().hash != manifest.compilerSources)
    throw refusal("{} was built from other compiler sources than this checkout's; release it from its own commit",
                  manifest.name);
  payload.verify();
}

std::string releasePayload(const Store &store, const Payload &payload, const Sources &sources, const Remotes &remotes,
                           const std::function<std::string(const std::string &)> &notes) {
  const Manifest &manifest = payload.manifest;
  requireReleasable(payload, sources);
  const std::string commit = sources.compiler().revision;
  auto lockFor = [&](const std::string &name) {
    std::map<std::string, std::string> values = {
        {"go", manifest.goVersion},
        {"llvm", manifest.llvm.revision.empty() ? manifest.llvm.version : manifest.llvm.revision},
        {"payload", name}};
    if (!commit.empty() && loadLock(sources).payload != name) values["released-at"] = commit;
    return editLock(readFile(sources.lockFile()), sources.lockFile(), values);
  };
  lockFor(manifest.name); // a lock that cannot be edited must stop the release before it is public

  std::string released;
  for (const auto &remote : remotes) {
    std::string name = publishPayload(store, payload, *remote);
    remote->announce(name, notes(name), commit);
    if (released.empty()) released = name;
  }
  writeFileAtomically(sources.lockFile(), lockFor(released));
  return released;
}

} // namespace assay
