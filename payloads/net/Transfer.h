// One HTTP exchange through CURL: no redirect, no retry.
#pragma once

#include "payloads/net/Http.h"

namespace assay {

HttpReply transfer(const HttpRequest &request, std::chrono::milliseconds timeout);

/// `reference` may be relative to `base`.
std::string resolveUrl(const std::string &base, const std::string &reference);

} // namespace assay
