// Tests print anything, and so do records and lists from strangers. One bad byte loses an XML report, an escape
// sequence takes over a terminal, and GitHub's runner obeys commands that it finds in a log.
#pragma once

#include <string>
#include <string_view>

namespace assay {

/// Valid UTF-8 with no control character but tab and line feed. What is taken out is spelled `\xNN`.
std::string printable(std::string_view bytes);

/// As printable, and neither `::name::` at the start of a line nor `##[name]` survives.
std::string forTerminal(std::string_view bytes);

/// The first line, cut to about `limit` bytes.
std::string headline(std::string_view text, size_t limit = 200);

} // namespace assay
