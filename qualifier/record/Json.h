// JSON as every stored file and every --json answer uses it.
#pragma once

#include "policies/Changes.h"
#include "support/Error.h"

#include <nlohmann/json.hpp>

namespace assay {

using Json = nlohmann::json;

/// Adds `"version": 1`. The text is valid whatever bytes the strings hold.
std::string writeDocument(Json document, bool indented = true);

Json changeAsJson(const Change &change);

/// Refuses deep nesting and other versions. `where` names the text in errors.
Json parseDocument(std::string_view text, const std::string &where);

/// Parses, then converts; a missing or mistyped field is bad input too.
template <class Convert> auto readDocument(std::string_view text, const std::string &where, Convert convert) {
  try {
    return convert(parseDocument(text, where));
  } catch (const Json::exception &error) {
    throw badInput("{} is damaged ({}); make it again", where, error.what());
  }
}

} // namespace assay
