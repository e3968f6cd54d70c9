// One page that needs nothing else: the matrix, each failure, the share of std over past runs, and a timeline.
#include "qualifier/record/Printable.h"
#include "qualifier/report/Formats.h"
#include "qualifier/report/HtmlAssets.h"
#include "qualifier/report/HtmlPage.h"
#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace assay {
namespace {

constexpr double chartLeft = 70, chartWidth = 920;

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

std::string problemDetails(const Summary &summary) {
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
    html += "</details>\n";
  }
  return html;
}

std::string bar(const std::string &kind, double x, double y, double width, double height, const std::string &title) {
  return fmt::format(
      R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}</title></rect>)",
      escaped(kind), x, y, std::max(width, 1.0), std::max(height, 1.0), escaped(title));
}

std::string label(double x, double y, const std::string &text, const char *anchor = "start") {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, escaped(text));
}

std::string chart(const std::string &heading, const std::string &caption, double height, const std::string &shapes) {
  return fmt::format("<h2>{0}</h2>\n<p class=\"dim\">{1}</p>\n"
                     "<svg role=\"img\" aria-label=\"{0}\" viewBox=\"0 0 1000 {2:.0f}\">{3}</svg>\n",
                     heading, caption, height, shapes);
}

std::string shareChart(const Summary &summary, const ReportContext &context) {
  std::vector<HistoryPoint> points = context.history ? context.history() : std::vector<HistoryPoint>();
  HistoryPoint now = historyPointOf(summary.record);
  points.push_back(now);
  std::erase_if(points, [](const HistoryPoint &point) { return point.qualified == 0 || point.standard <= 0; });
  if (points.empty()) return {};
  constexpr double top = 10, height = 90;
  std::string shapes;
  for (int percent : {0, 50, 100}) {
    double y = top + height * (100 - percent) / 100;
    shapes += fmt::format(R"(<line x1="{}" x2="{}" y1="{}" y2="{}"/>)", chartLeft, chartLeft + chartWidth, y, y) +
              label(chartLeft - 8, y + 4, fmt::format("{}%", percent), "end");
  }
  double step = std::min(40.0, chartWidth / static_cast<double>(points.size())), x = chartLeft;
  for (const HistoryPoint &point : points) {
    double tall = height * std::min(1.0, 1.0 * point.qualified / point.standard);
    shapes += bar("share", x, top + height - tall, step * 0.8, tall,
                  fmt::format("{}: {} of {} packages", point.run, point.qualified, point.standard)) +
              label(x + step * 0.4, top + height + 14, std::to_string(point.qualified), "middle");
    x += step;
  }
  return chart("Share of std qualified",
               fmt::format("One bar for each stored run, oldest first. This run: {} of {} packages.", now.qualified,
                           now.standard),
               top + height + 20, shapes);
}

std::string timeline(const Summary &summary) {
  using Lane = std::pair<std::string, int>;
  std::map<Lane, std::vector<std::pair<Record::Row, const Span *>>> lanes;
  std::optional<double> start, end;
  for (const Record::Row &row : summary.record.rows())
    for (const Span &span : row.result.spans) {
      lanes[{row.result.run, span.worker}].emplace_back(row, &span);
      start = std::min(start.value_or(span.start), span.start);
      end = std::max(end.value_or(0), span.start + span.seconds);
    }
  if (lanes.empty()) return {};
  constexpr double laneHeight = 22;
  double length = std::max(*end - *start, 0.001), y = 0;
  std::string shapes;
  for (int number = 0; const auto &[lane, spans] : lanes) {
    shapes += label(chartLeft - 8, y + 14, fmt::format("worker {}", ++number), "end");
    for (const auto &[row, span] : spans)
      shapes +=
          bar(span->what == "test" && !summary.record.isPositive(row) ? "failing" : span->what,
              chartLeft + chartWidth * (span->start - *start) / length, y, chartWidth * span->seconds / length,
              laneHeight - 4,
              fmt::format("{} {} on {}: {:.1f}s", span->what, span->what == "compile" ? "a batch" : row.job.package,
                          row.job.platform.str(), span->seconds));
    y += laneHeight;
  }
  shapes +=
      label(chartLeft, y + 12, "0s") + label(chartLeft + chartWidth, y + 12, fmt::format("{:.1f}s", length), "end");
  return chart("Timeline", "Grey: compiling and linking. Yellow: stock Go. Green or red: the LLVM build's tests.",
               y + 18, shapes);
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
                      bulletList("Changes to the policy", changes) + matrix(summary) + problemDetails(summary) +
                      bulletList(leftOutHeading, record.plan.leftOut) +
                      bulletList("Blacklisted, and now passing", summary.nowPassing) + shareChart(summary, context) +
                      timeline(summary) + fmt::format("<script>{}</script>\n", reportScript));
}

} // namespace assay
