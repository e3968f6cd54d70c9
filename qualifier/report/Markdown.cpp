// The report for a job's summary, and its pieces.
#include "qualifier/report/Markdown.h"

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

/// In a table a bar ends the cell, even in code.
std::string codeCell(std::string text) {
  std::ranges::replace(text, '|', '/');
  return inlineCode(text);
}

std::string bulletOfCode(const std::string &line) { return "- " + inlineCode(line) + "\n"; }

} // namespace

std::string inlineCode(std::string_view raw) {
  std::string text = headline(forTerminal(raw), 500), fence = fenceFor(text, 1);
  std::string padding = fence.size() > 1 || text.empty() ? " " : "";
  return fence + padding + text + padding + fence;
}

std::string codeBlock(std::string_view raw, const std::string &language) {
  std::string text = forTerminal(raw), fence = fenceFor(text, 3);
  return fence + language + "\n" + text + (text.ends_with('\n') ? "" : "\n") + fence + "\n";
}

std::string markdownHead(const Summary &summary, size_t budget) {
  const Record &record = summary.record;
  std::vector<Change> changes = record.plan.changes;
  std::ranges::stable_partition(changes, &Change::weakens);

  std::string text = fmt::format("## assay: {} ({})\n", summary.verdict(), summary.tally());
  text += markdownSection("### Objections\n\n", record.plan.objections, budget, bulletOfCode);
  text += markdownSection("### Changes to the policy\n\n", changes, budget, [](const Change &change) {
    return fmt::format(fmt::runtime(change.weakens() ? "- **{}** {}: {}\n" : "- {} {}: {}\n"), nameOf(change.kind),
                       inlineCode(change.subject), inlineCode(change.detail));
  });
  return text +
         markdownSection("Run " + inlineCode(record.id) + ":", summary.allSettings(), budget,
                         [](const std::string &setting) { return " " + inlineCode(setting); }) +
         ". " + summary.cacheRemark() + "\n";
}

std::string markdownProblem(const Summary &summary, const Record::Row &row, size_t longestExcerpt,
                            const std::string &remark) {
  const Result &result = row.result;
  std::string entry = fmt::format("\n**{}** {} on {}: {}\n\n{}", nameOf(result.outcome), inlineCode(row.job.package),
                                  row.job.platform.str(), inlineCode(summary.problemOf(row)), remark);
  if (!result.failedTests.empty()) entry += "Tests: " + inlineCode(someOf(result.failedTests, 10)) + "\n\n";
  entry += codeBlock(summary.reproCommand(row));
  if (result.excerpt.empty() || longestExcerpt == 0) return entry;
  return entry + "\n<details><summary>Output</summary>\n\n" + codeBlock(result.excerpt.substr(0, longestExcerpt)) +
         "\n</details>\n";
}

std::string markdownTail(const Summary &summary, size_t budget) {
  std::string text =
      markdownSection(fmt::format("### {}\n\n", leftOutHeading), summary.record.plan.leftOut, budget, bulletOfCode);
  text += markdownSection(fmt::format("### {}\n\n", summary.unlistedRemark()), summary.record.plan.unlisted, budget,
                          bulletOfCode);
  text += markdownSection("### Blacklisted, and now passing\n\n", summary.nowPassing, budget, bulletOfCode);
  text += "\n<details><summary>All results</summary>\n";
  text += markdownSection(
      "| Package | Platform | Outcome | Passed | Failed | Skipped | LLVM functions | Time |\n"
      "|---|---|---|--:|--:|--:|--:|--:|\n",
      summary.required, budget, [](const Record::Row &row) {
        const Result &result = row.result;
        return fmt::format("| {} | {}{} | {} | {} | {} | {} | {} | {} |\n", codeCell(row.job.package),
                           row.job.platform.str(), result.executor == "qemu" ? " (qemu)" : "", nameOf(result.outcome),
                           result.counts.passed, result.counts.failed, result.counts.skipped, result.functions.llvm,
                           result.cached ? "cached" : fmt::format("{:.1f}s", result.seconds));
      });
  return text + "\n</details>\n";
}

std::string renderMarkdown(const Summary &summary, const ReportContext &) {
  constexpr size_t budget = 145 << 10; // a seventh of the 1 MiB that a job's summary may have
  auto problem = [&](const Record::Row &row) { return markdownProblem(summary, row, budget); };
  return markdownHead(summary, budget) + markdownSection("### Problems\n", summary.problems, budget, problem) +
         markdownTail(summary, budget);
}

} // namespace assay
