// Tells the kinds of remote apart.
#include "payloads/ship/Remote.h"

#include "payloads/Names.h"
#include "payloads/ship/GitHubRemote.h"
#include "payloads/ship/PlainRemote.h"
#include "support/Text.h"

namespace assay {
namespace {

std::unique_ptr<Remote> openRemote(std::string address, const std::string &apiUrl, const Network &network) {
  while (address.size() > 1 && address.ends_with('/')) address.pop_back();
  std::string lower = toLower(address), site = toLower(GitHub::siteOf(apiUrl));
  for (const std::string &start : {std::string("github:"), toLower(apiUrl) + "/repos/", site + "/"}) {
    if (!lower.starts_with(start)) continue;
    std::string repo = address.substr(start.size());
    if (repo.ends_with(".git")) repo.resize(repo.size() - 4);
    if (isRepositoryName(repo)) return std::make_unique<GitHubRemote>(repo, GitHub(apiUrl, network));
  }
  if (lower.starts_with("http://") || lower.starts_with("https://"))
    return std::make_unique<MirrorRemote>(address, network);
  if (lower.starts_with("file://")) return std::make_unique<FolderRemote>(address.substr(7));
  if (lower.starts_with("github:") || lower.find("://") != std::string::npos)
    throw badInput("\"{}\" is not a remote; write github:OWNER/REPO, an http or https URL, or a folder",
                   displayUrl(address));
  return std::make_unique<FolderRemote>(address);
}

} // namespace

Remotes openRemotes(const std::vector<std::string> &addresses, const std::string &apiUrl, const Network &network) {
  Remotes remotes;
  for (const std::string &address : addresses) remotes.push_back(openRemote(address, apiUrl, network));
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
