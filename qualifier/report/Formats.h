// A record as a report. A new format is one file and one row of the table in Formats.cpp.
#pragma once

#include "qualifier/report/Summary.h"

#include <filesystem>
#include <functional>

namespace assay {

struct ReportContext {
  bool color = false;
  /// The record's folder, where the logs are.
  std::string folder;
  /// The same folder as seen from the report: relative if that is a file, so that both can move together.
  std::string wayToFolder;
  /// Hands over the latest of the earlier runs, oldest first. Only a format that shows them calls it.
  std::function<void(const std::function<void(const Record &)> &)> forEarlierRuns;
};

using Renderer = std::string (*)(const Summary &, const ReportContext &);

std::vector<std::string> formatNames();
/// An unknown name is bad input.
Renderer rendererNamed(const std::string &name);
/// By its ending; text for one that no format has.
Renderer rendererForFile(const std::filesystem::path &file);

std::string renderText(const Summary &summary, const ReportContext &context);
std::string renderJson(const Summary &summary, const ReportContext &context);
std::string renderJunit(const Summary &summary, const ReportContext &context);
std::string renderMarkdown(const Summary &summary, const ReportContext &context);
std::string renderHtml(const Summary &summary, const ReportContext &context);

/// Columns as wide as their widest cell, two spaces apart.
std::vector<std::string> alignColumns(const std::vector<std::vector<std::string>> &rows);

} // namespace assay
