// The report for a pull request or a job summary. Other people's text appears only as code, where it can neither link,
// mention nor format. GitHub drops a summary of more than 1 MiB, so each section has a budget.
#include "qualifier/record/Printable.h"
#include "qualifier/report/Formats.h"

#include <fmt/core.h>

#include <algorithm>

namespace assay {
namespace {

std::string fenceFor(std::string_view text, size_t shortest) {
  size_t longest = 0, run = 0;
  for (char c : text) longest = std::max(longest, run = c == '`' ? run + 1 : 0);
  std::string fence(std::max(shortest, longest + 1), '`');
  return fence;
}

std::string inlineCode(std::string_view raw) {
  std::string text = headline(forTerminal(raw), 500), fence = fenceFor(text, 1);
  std::string padding = fence.size() > 1 || text.empty() ? " " : "";
  return fence + padding + text + padding + fence;
}

/// In a table a bar ends the cell, even in code.
std::string codeCell(std::string text) {
  std::ranges::replace(text, '|', '/');
  return inlineCode(text);
}

std::string codeBlock(std::string_view raw) {
  std::string text = forTerminal(raw), fence = fenceFor(text, 3);
  return fence + "text\n" + text + (text.ends_with('\n') ? "" : "\n") + fence + "\n";
}

/// As many items as fit in a seventh of the limit.
template <class Items, class Render>
std::string section(const std::string &heading, const Items &items, Render render) {
  constexpr size_t budget = 145 << 10;
  if (items.empty()) return {};
  std::string text = "\n" + heading;
  for (size_t shown = 0; const auto &item : items) {
    std::string piece = render(item);
    if (text.size() + piece.size() > budget)
      return text + fmt::format("\n{} more are in the run's record.\n", items.size() - shown);
    text += piece;
    ++shown;
  }
  return text;
}

} // namespace

std::string renderMarkdown(const Summary &summary, const ReportContext &) {
  const Record &record = summary.record;
  auto bullet = [](const std::string &line) { return "- " + inlineCode(line) + "\n"; };
  std::vector<Change> changes = record.plan.changes;
  std::ranges::stable_partition(changes, &Change::weakens);

  std::string text = fmt::format("## assay: {} ({})\n", summary.verdict(), summary.tally());
  text += section("### Objections\n\n", record.plan.objections, bullet);
  text += section("### Changes to the policy\n\n", changes, [](const Change &change) {
    return fmt::format(fmt::runtime(change.weakens() ? "- **{}** {}: {}\n" : "- {} {}: {}\n"), nameOf(change.kind),
                       inlineCode(change.subject), inlineCode(change.detail));
  });
  std::vector<std::string> settings = summary.allSettings();
  std::ranges::transform(settings, settings.begin(), inlineCode);
  text += fmt::format("\nRun {}: {}. {}\n", inlineCode(record.id), someOf(settings, 100), summary.cacheRemark());
  text += section("### Problems\n", summary.problems, [&](const Record::Row &row) {
    const Result &result = row.result;
    std::string entry = fmt::format("\n**{}** {} on {}: {}\n\n", nameOf(result.outcome), inlineCode(row.job.package),
                                    row.job.platform.str(), inlineCode(summary.problemOf(row)));
    if (!result.failedTests.empty()) entry += "Tests: " + inlineCode(someOf(result.failedTests, 10)) + "\n\n";
    entry += codeBlock(summary.reproCommand(row));
    if (result.excerpt.empty()) return entry;
    return entry + "\n<details><summary>Output</summary>\n\n" + codeBlock(result.excerpt) + "\n</details>\n";
  });
  text += section(fmt::format("### {}\n\n", leftOutHeading), record.plan.leftOut, bullet);
  text += section("### Blacklisted, and now passing\n\n", summary.nowPassing, bullet);
  text += "\n<details><summary>All results</summary>\n";
  text += section("| Package | Platform | Outcome | Passed | Failed | Skipped | LLVM functions | Time |\n"
                  "|---|---|---|--:|--:|--:|--:|--:|\n",
                  summary.required, [](const Record::Row &row) {
                    const Result &result = row.result;
                    return fmt::format("| {} | {}{} | {} | {} | {} | {} | {} | {} |\n", codeCell(row.job.package),
                                       row.job.platform.str(), result.executor == "qemu" ? " (qemu)" : "",
                                       nameOf(result.outcome), result.counts.passed, result.counts.failed,
                                       result.counts.skipped, result.functions.llvm,
                                       result.cached ? "cached" : fmt::format("{:.1f}s", result.seconds));
                  });
  return text + "\n</details>\n";
}

} // namespace assay
