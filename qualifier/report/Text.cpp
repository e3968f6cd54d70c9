// The report for a terminal or a CI log: the failures' output first, so that the table and the verdict are what stays
// on the screen.
#include "support/Text.h"
#include "qualifier/record/Printable.h"
#include "qualifier/report/Formats.h"

#include <fmt/core.h>

namespace assay {
namespace {

std::string problemAsText(const Summary &summary, const Record::Row &row, const ReportContext &context) {
  const Result &result = row.result;
  std::string text = fmt::format("{} on {}: {}: {}\n", row.job.package, row.job.platform.str(), nameOf(result.outcome),
                                 summary.problemOf(row));
  if (!result.failedTests.empty()) text += "  tests: " + someOf(result.failedTests, 10) + "\n";
  constexpr size_t lineLimit = 40;
  std::vector<std::string> lines = splitLines(result.excerpt);
  for (size_t i = 0; i < std::min(lines.size(), lineLimit); ++i) text += "  | " + headline(lines[i], 300) + "\n";
  if (lines.size() > lineLimit) text += "  | ...\n";
  if (!result.logs.empty()) text += fmt::format("  logs:  {}/logs/{}\n", context.folder, row.index);
  return text + "  repro: " + summary.reproCommand(row) + "\n\n";
}

std::vector<std::string> cellsOf(const Record::Row &row) {
  const Result &result = row.result;
  std::vector<std::string> cells = {row.job.package, row.job.platform.str(), nameOf(result.outcome)};
  if (result.executor == "qemu") cells[1] += " (qemu)";
  if (result.outcome == Outcome::NotRun || result.outcome == Outcome::NotApplicable) return cells;
  for (int count : {result.counts.passed, result.counts.failed, result.counts.skipped, result.functions.llvm,
                    result.functions.native})
    cells.push_back(std::to_string(count));
  cells.push_back(result.cached ? "cached" : fmt::format("{:.1f}s", result.seconds));
  return cells;
}

} // namespace

std::string renderText(const Summary &summary, const ReportContext &context) {
  const Record &record = summary.record;
  auto painted = [&](const std::string &line, bool good) {
    return context.color ? fmt::format("\x1b[{}m{}\x1b[0m\n", good ? 32 : 31, forTerminal(line))
                         : forTerminal(line) + "\n";
  };
  std::string before, table, after;
  for (const Change &change : record.plan.changes)
    before +=
        fmt::format("since {}: {} {}: {}\n", record.plan.against, nameOf(change.kind), change.subject, change.detail);
  if (!before.empty()) before += "\n";
  for (const Record::Row &row : summary.problems)
    if (row.result.outcome != Outcome::NotRun) before += problemAsText(summary, row, context);

  std::vector<std::vector<std::string>> cells = {
      {"PACKAGE", "PLATFORM", "OUTCOME", "PASSED", "FAILED", "SKIPPED", "LLVM", "NATIVE", "TIME"}};
  for (const Record::Row &row : summary.required) {
    cells.push_back(cellsOf(row));
    std::vector<std::string> notes = row.result.notes;
    if (wentWrong(row.result.outcome) && record.isPositive(row))
      notes.push_back(row.result.cause + ", as under stock Go");
    for (const std::string &remark : notes) after += fmt::format("note: {}: {}\n", row.job.package, remark);
  }
  std::vector<std::string> lines = alignColumns(cells);
  table = lines.front() + "\n";
  for (size_t i = 1; i < lines.size(); ++i) table += painted(lines[i], record.isPositive(summary.required[i - 1]));

  if (!record.plan.leftOut.empty()) after += fmt::format("{}: {}\n", leftOutHeading, join(record.plan.leftOut, ", "));
  if (!record.plan.unlisted.empty())
    after += fmt::format("{}: {}; see `assay promote --candidates`\n", summary.unlistedRemark(),
                         someOf(record.plan.unlisted, 10));
  for (const std::string &name : summary.nowPassing) after += "blacklisted, and now passes: " + name + "\n";
  for (const std::string &objection : record.plan.objections) after += "objection: " + objection + "\n";
  if (!summary.cacheRemark().empty()) after += summary.cacheRemark() + "\n";
  after += fmt::format("run {}: {}\n", record.id, summary.settings());
  return forTerminal(before) + table + "\n" + forTerminal(after) +
         painted(fmt::format("verdict: {} ({})", summary.verdict(), summary.tally()), record.verdict());
}

} // namespace assay
