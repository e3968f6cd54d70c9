// Tells the kinds of remote apart.
#include "payloads/ship/Remote.h"

#include "payloads/Names.h"
#include "payloads/ship/GitHubRemote.h"
#include "payloads/ship/PlainRemote.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

std::unique_ptr<Remote> reachedAt(const std::string &url, std::unique_ptr<Remote> remote) {
  remote->isExposed = !isProtected(url);
  return remote;
}

std::unique_ptr<Remote> openRemote(std::string address, const std::string &apiUrl, const Network &network) {
  while (address.size() > 1 && address.ends_with('/')) address.pop_back();
  std::string lower = toLower(address), site = toLower(GitHub::siteOf(apiUrl));
  for (const std::string &start : {std::string("github:"), toLower(apiUrl) + "/repos/", site + "/"}) {
    if (!lower.starts_with(start)) continue;
    std::string repo = address.substr(start.size());
    if (repo.ends_with(".git")) repo.resize(repo.size() - 4);
    if (isRepositoryName(repo)) return reachedAt(apiUrl, std::make_unique<GitHubRemote>(repo, GitHub(apiUrl, network)));
  }
  if (lower.starts_with("http://") || lower.starts_with("https://"))
    return reachedAt(address, std::make_unique<MirrorRemote>(address, network));
  if (lower.starts_with("file://")) return std::make_unique<FolderRemote>(address.substr(7));
  if (lower.starts_with("github:") || lower.find("://") != std::string::npos)
    throw badInput("\"{}\" is not a remote; write github:OWNER/REPO, an http or https URL, or a folder",
                   displayUrl(address));
  return std::make_unique<FolderRemote>(address);
}

} // namespace

void requireReleasedChecksum(const ReleasedArchives &released, const std::string &name, const std::string &sha256) {
  if (auto known = released.find(name); known != released.end() && known->second.sha256 != sha256)
    throw refusal("{} is not what was released: its checksum is {}, and the lock has {}. Nothing was stored; get it "
                  "from another place",
                  name, sha256, known->second.sha256);
}

std::optional<Published> Remote::findTrusted(const std::string &key, const std::string &stem) const {
  auto isWanted = [&](const auto &archive) {
    return stem.empty() ? archive.second.key == key : archive.first == archiveName(stem);
  };
  const bool isReleased = std::ranges::any_of(released, isWanted);
  if (isExposed && !isReleased)
    throw badInput("{} uses plain HTTP, and the lock has no checksum for {}; use https, or fetch a release", describe(),
                   stem.empty() ? key : stem);
  std::optional<Published> found = stem.empty() ? findByKey(key) : findByStem(stem);
  if (!found) return found;
  const std::string name = archiveName(found->stem);
  if (isReleased && !released.contains(name))
    throw refusal("{} offers {} in place of the archive that the lock names. Nothing was stored; use another remote",
                  describe(), name);
  requireReleasedChecksum(released, name, found->sha256);
  return found;
}

Remotes openRemotes(const std::vector<std::string> &addresses, const std::string &apiUrl, const Network &network,
                    const ReleasedArchives &released) {
  Remotes remotes;
  for (const std::string &address : addresses)
    remotes.emplace_back(openRemote(address, apiUrl, network))->released = released;
  return remotes;
}

void downloadInto(const Http &http, HttpRequest request, const fs::path &partial, uint64_t sizeLimit) {
  request.download = partial;
  request.sizeLimit = sizeLimit;
  HttpReply reply = http.send(request);
  bool nothingLeft = reply.status == 416;
  if (!reply.ok() && !nothingLeft) throw http.errorFor(request, reply);
}

} // namespace assay
