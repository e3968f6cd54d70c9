// The network's settings.
#include "payloads/net/Network.h"

#include "support/Environment.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Time.h"

namespace assay {

Network Network::fromEnvironment() {
  Network network;
  if (auto timeout = environmentVariable("ASSAY_NETWORK_TIMEOUT")) network.timeout = parseDuration(*timeout);
  if (network.timeout < std::chrono::seconds(1)) throw badInput("ASSAY_NETWORK_TIMEOUT must be 1s or more");
  network.token = trim(environmentVariable("GITHUB_TOKEN").value_or(""));
  if (network.token.find_first_of(" \r\n") != std::string::npos)
    throw badInput("GITHUB_TOKEN has a space or a line break in it; set it to the token alone");
  return network;
}

std::string displayUrl(const std::string &url) {
  std::string shown = url.substr(0, url.find('?'));
  size_t scheme = shown.find("://");
  if (scheme == std::string::npos) return shown;
  size_t host = scheme + 3, at = shown.rfind('@', shown.find('/', host));
  return at == std::string::npos || at < host ? shown : shown.erase(host, at + 1 - host);
}

} // namespace assay
