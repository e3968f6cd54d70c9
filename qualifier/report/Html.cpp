// One page that needs nothing else: the matrix, each failure, and the charts.
#include "qualifier/record/Printable.h"
#include "qualifier/report/Formats.h"
#include "qualifier/report/HtmlAssets.h"
#include "qualifier/report/HtmlCharts.h"
#include "qualifier/report/HtmlPage.h"
#include "support/Text.h"

#include <fmt/core.h>

namespace assay {
namespace {

std::string bulletList(const std::string &heading, const std::vector<std::string> &lines) {
  std::string items;
  for (const std::string &line : lines) items += "<li>" + escaped(line) + "</li>\n";
  return items.empty() ? "" : "<h2>" + heading + "</h2>\n<ul>\n" + items + "</ul>\n";
}

/// What the filter searches.
std::string searchWords(const Record::Row &row) {
  return escaped(fmt::format("{} {} {} {} ", row.job.package, nameOf(row.result.outcome), row.result.cause,
                             someOf(row.result.failedTests, 100)));
}

std::string matrixCell(const Summary &summary, const Record::Row &row) {
  const Result &result = row.result;
  bool positive = summary.record.isPositive(row);
  std::string outcome = badge(nameOf(result.outcome), positive);
  if (!positive) outcome = fmt::format(R"(<a href="#job{}">{}</a>)", row.index, outcome);
  if (result.functions.llvm == 0) return outcome;
  std::vector<std::string> facts = {fmt::format("{} passed", result.counts.passed),
                                    fmt::format("{} LLVM functions", result.functions.llvm),
                                    result.cached ? "cached" : fmt::format("{:.1f}s", result.seconds)};
  if (result.executor == "qemu") facts.push_back(result.executor);
  facts.insert(facts.end(), result.notes.begin(), result.notes.end());
  return outcome + " <small>" + escaped(join(facts, ", ")) + "</small>";
}

std::string matrix(const Summary &summary) {
  std::set<Platform> platforms;
  std::map<std::string, std::map<Platform, const Record::Row *>> byPackage;
  for (const Record::Row &row : summary.required) {
    platforms.insert(row.job.platform);
    byPackage[row.job.package][row.job.platform] = &row;
  }
  std::string html = R"(<h2>Results</h2>
<input id="filter" type="search" aria-label="Filter" placeholder="Filter by package, outcome or test">
<label><input id="only-problems" type="checkbox"> Only problems</label>
<table><thead><tr><th>Package</th>)";
  for (const Platform &platform : platforms) html += "<th>" + platform.str() + "</th>";
  html += "</tr></thead><tbody>\n";
  for (auto &[package, rows] : byPackage) {
    std::string words, cells;
    for (const Platform &platform : platforms) {
      const Record::Row *row = rows[platform];
      cells += "<td>" + (row ? matrixCell(summary, *row) : "<small>not planned</small>") + "</td>";
      if (row) words += searchWords(*row);
    }
    html += fmt::format("<tr data-words=\"{}\"><th scope=\"row\">{}</th>{}</tr>\n", words, escaped(package), cells);
  }
  return html + "</tbody></table>\n<p id=\"nothing\" class=\"dim\" hidden>No package matches.</p>\n";
}

std::string problemDetails(const Summary &summary, const ReportContext &context) {
  std::string html = summary.problems.empty() ? "" : "<h2>Problems</h2>\n";
  for (const Record::Row &row : summary.problems) {
    const Result &result = row.result;
    html += fmt::format("<details id=\"job{}\" data-words=\"{}\"{}><summary>{} {} on {}: {}</summary>\n", row.index,
                        searchWords(row), summary.problems.size() <= 10 ? " open" : "",
                        badge(nameOf(result.outcome), false), escaped(row.job.package), row.job.platform.str(),
                        escaped(summary.problemOf(row)));
    if (!result.failedTests.empty()) html += "<p>Tests: " + escaped(someOf(result.failedTests, 100)) + "</p>\n";
    html += "<p><code>" + escaped(summary.reproCommand(row)) + "</code></p>\n";
    if (!result.excerpt.empty()) html += "<pre>" + escaped(result.excerpt) + "</pre>\n";
    std::vector<std::string> logs;
    logs.reserve(result.logs.size());
    for (const std::string &log : result.logs)
      logs.push_back(linkTo(context.wayToFolder + "/" + log, escaped(log.substr(log.rfind('/') + 1))));
    if (!logs.empty()) html += "<p>Logs: " + join(logs, ", ") + "</p>\n";
    html += "</details>\n";
  }
  return html;
}

} // namespace

std::string renderHtml(const Summary &summary, const ReportContext &context) {
  const Record &record = summary.record;
  std::vector<std::string> changes;
  changes.reserve(record.plan.changes.size());
  for (const Change &change : record.plan.changes)
    changes.push_back(fmt::format("{} {}: {}", nameOf(change.kind), change.subject, change.detail));
  std::string head = fmt::format("<h1>assay {}</h1>\n<p>{}. {}</p><p class=\"dim\">Run {}: {}</p>\n",
                                 badge(summary.verdict(), record.verdict()), summary.tally(), summary.cacheRemark(),
                                 escaped(record.id), escaped(summary.settings()));
  return htmlPage(fmt::format("assay: {}, run {}", summary.verdict(), record.id),
                  head + bulletList("Objections", record.plan.objections) +
                      bulletList("Changes to the policy", changes) + matrix(summary) +
                      problemDetails(summary, context) + bulletList(leftOutHeading, record.plan.leftOut) +
                      bulletList(summary.unlistedRemark(), record.plan.unlisted) +
                      bulletList("Blacklisted, and now passing", summary.nowPassing) + htmlCharts(summary, context) +
                      fmt::format("<script>{}</script>\n", reportScript));
}

} // namespace assay
