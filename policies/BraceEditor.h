// A list may be written in braces, as JSON is, where lines mean nothing. An edit then keeps that style, and touches
// only the members that change and the commas between them.
#pragma once

#include "policies/Shape.h"
#include "support/Yaml.h"

namespace assay {

/// `bytes`, whose parsed form is `root`, with one section changed. That section, or the whole file, is in braces.
std::string editInBraces(std::string_view bytes, const YamlNode &root, const Shape &before, const Shape &after);

} // namespace assay
