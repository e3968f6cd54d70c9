// The table of formats.
#include "qualifier/report/Formats.h"

#include "support/Error.h"
#include "support/Text.h"

#include <set>

namespace assay {

namespace {

struct ReportFormat {
  std::string name;
  Renderer render;
  /// Of the files that get it unasked.
  std::set<std::string> endings;
};

const ReportFormat reportFormats[] = {{"text", renderText, {}},
                                      {"json", renderJson, {".json"}},
                                      {"junit", renderJunit, {".xml"}},
                                      {"markdown", renderMarkdown, {".md", ".markdown"}},
                                      {"html", renderHtml, {".html", ".htm"}}};

} // namespace

std::vector<std::string> formatNames() {
  std::vector<std::string> names;
  for (const ReportFormat &format : reportFormats) names.push_back(format.name);
  return names;
}

Renderer rendererNamed(const std::string &name) {
  for (const ReportFormat &format : reportFormats)
    if (format.name == toLower(name)) return format.render;
  throw badInput("\"{}\" is not a format; use one of {}", name, join(formatNames(), ", "));
}

Renderer rendererForFile(const std::filesystem::path &file) {
  for (const ReportFormat &format : reportFormats)
    if (format.endings.contains(toLower(file.extension().string()))) return format.render;
  return renderText;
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
