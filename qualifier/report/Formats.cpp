// The table of formats.
#include "qualifier/report/Formats.h"

#include "support/Error.h"
#include "support/Text.h"

namespace assay {

Renderer rendererNamed(const std::string &format) {
  const std::map<std::string, Renderer> formats = {{"text", renderText},
                                                   {"json", renderJson},
                                                   {"junit", renderJunit},
                                                   {"markdown", renderMarkdown},
                                                   {"html", renderHtml}};
  if (auto found = formats.find(toLower(format)); found != formats.end()) return found->second;
  throw badInput("\"{}\" is not a format; use text, json, junit, markdown or html", format);
}

std::vector<std::string> alignColumns(const std::vector<std::vector<std::string>> &rows) {
  std::vector<size_t> widths;
  for (const std::vector<std::string> &row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::vector<std::string> lines;
  for (const std::vector<std::string> &row : rows) {
    std::string &line = lines.emplace_back();
    for (size_t i = 0; i < row.size(); ++i) line += fmt::format("{:<{}}  ", row[i], widths[i]);
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

} // namespace assay
