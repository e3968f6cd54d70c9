// Requests and paging.
#include "payloads/net/GitHub.h"

#include "support/Text.h"

namespace assay {
namespace {

constexpr int pageLimit = 1000;

std::string withoutFinalSlash(std::string url) {
  while (url.ends_with('/')) url.pop_back();
  return url;
}

/// GitHub's hosts are siblings: api.github.com, uploads.github.com, github.com. An enterprise server has one host.
std::string siblingHost(std::string apiUrl, const std::string &prefix) {
  constexpr std::string_view apiHost = "https://api.";
  return apiUrl.starts_with(apiHost) ? apiUrl.replace(0, apiHost.size(), "https://" + prefix) : apiUrl;
}

std::string nextPage(const std::string &linkHeader) {
  size_t relation = linkHeader.find("rel=\"next\"");
  if (relation == std::string::npos) return {};
  size_t start = linkHeader.rfind('<', relation) + 1;
  return linkHeader.substr(start, linkHeader.find('>', start) - start);
}

} // namespace

GitHub::GitHub(const std::string &apiUrl, const Network &network)
    : api(withoutFinalSlash(apiUrl)), client(network, {api, siblingHost(api, "uploads.")}) {}

std::string GitHub::siteOf(const std::string &apiUrl) {
  constexpr std::string_view enterprisePath = "/api/v3";
  std::string site = withoutFinalSlash(apiUrl);
  return site.ends_with(enterprisePath) ? site.substr(0, site.size() - enterprisePath.size()) : siblingHost(site, "");
}

HttpRequest GitHub::request(const std::string &method, const std::string &target, const std::string &json) const {
  HttpRequest request = {.method = method,
                         .url = target.starts_with('/') ? api + target : target,
                         .headers = {"Accept: application/vnd.github+json", "X-GitHub-Api-Version: 2022-11-28"},
                         .body = json};
  if (!client.trusts(request.url))
    throw environmentError("{} points to {}, which is not one of its hosts; check api-url in the lock", displayUrl(api),
                           displayUrl(request.url));
  if (!json.empty()) request.headers.emplace_back("Content-Type: application/json");
  return request;
}

std::optional<std::string> GitHub::get(const std::string &path) const {
  HttpRequest query = request("GET", path);
  HttpReply reply = client.send(query);
  if (reply.status == 404 || reply.status == 422) return std::nullopt; // an unknown commit is 422
  if (!reply.ok()) throw client.errorFor(query, reply);
  return reply.body;
}

void GitHub::forEachPage(const std::string &path, const std::function<bool(const std::string &)> &visit) const {
  std::string next = path + "?per_page=100";
  for (int page = 0; !next.empty(); ++page) {
    if (page == pageLimit) throw environmentError("{} has more than {} pages", path, pageLimit);
    HttpReply reply = client.require(request("GET", next));
    if (visit(reply.body)) return;
    next = nextPage(reply.header("link"));
  }
}

} // namespace assay
