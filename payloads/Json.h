// JSON from files and servers is never trusted to be well formed, shallow or complete.
#pragma once

#include "support/Error.h"

#include <nlohmann/json.hpp>

namespace assay {

/// Parses `text` and hands it to `read`. Bad syntax, a missing field or a wrong type is an error with `code`.
template <typename Reader> auto readJson(std::string_view text, const std::string &where, ExitCode code, Reader read) {
  auto limitDepth = [&](int depth, nlohmann::json::parse_event_t, nlohmann::json &) {
    if (depth > 64) throw Error(code, where + " is nested more than 64 deep");
    return true;
  };
  try {
    return read(nlohmann::json::parse(text, limitDepth));
  } catch (const nlohmann::json::exception &failure) {
    std::string_view detail = failure.what();
    throw Error(code,
                fmt::format("{} is not the JSON that assay expects: {}", where, detail.substr(detail.find(' ') + 1)));
  }
}

inline void requireFormatVersion(const nlohmann::json &document, const std::string &where) {
  if (const nlohmann::json &version = document.at("version"); version != 1)
    throw badInput("{} has format version {}, and this assay reads version 1; upgrade assay", where, version.dump());
}

/// The empty string for a field that is absent or null.
inline std::string textOrEmpty(const nlohmann::json &object, const char *key) {
  return object.contains(key) && !object.at(key).is_null() ? object.at(key).get<std::string>() : "";
}

inline nlohmann::json textOrNull(const std::string &text) {
  return text.empty() ? nlohmann::json() : nlohmann::json(text);
}

} // namespace assay
