// The conventions of GitHub's REST API: its headers, its pages, and which hosts are its own.
#pragma once

#include "payloads/net/Http.h"

namespace assay {

class GitHub {
public:
  GitHub(const std::string &apiUrl, const Network &network);

  /// The web site that belongs to an API: https://github.com for https://api.github.com.
  static std::string siteOf(const std::string &apiUrl);

  /// `target` is a path, or a URL that GitHub gave. A URL on a host that is not GitHub's is an error.
  HttpRequest request(const std::string &method, const std::string &target, const std::string &json = {}) const;

  /// The JSON at `path`, or nothing if GitHub does not know it.
  std::optional<std::string> get(const std::string &path) const;
  /// Hands over each page of a list, until `visit` returns true.
  void forEachPage(const std::string &path, const std::function<bool(const std::string &json)> &visit) const;

  const Http &http() const { return client; }

private:
  std::string api;
  Http client;
};

} // namespace assay
