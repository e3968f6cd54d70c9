// The text and the page lay out the same table and the same sentences.
#include "qualifier/bench/BenchReport.h"

#include "qualifier/record/Printable.h"
#include "qualifier/report/Formats.h"
#include "qualifier/report/HtmlPage.h"
#include "support/Json.h"
#include "support/Text.h"

#include <cmath>

namespace assay {
namespace {

enum class SpeedChange { None, Faster, Slower, TooSlow, OptimisedAway };

std::string nameOf(SpeedChange change) {
  switch (change) {
  case SpeedChange::None: return "";
  case SpeedChange::Faster: return "faster";
  case SpeedChange::Slower: return "slower";
  case SpeedChange::TooSlow: return "too slow";
  case SpeedChange::OptimisedAway: return "optimised away";
  }
  return {};
}

SpeedChange changeOf(const BenchReport &report, const Measurement &measurement) {
  if (measurement.timings.isTooSlow(report.slowdownLimit)) return SpeedChange::TooSlow;
  if (measurement.timings.isOptimisedAway()) return SpeedChange::OptimisedAway;
  Speedup speedup = speedupOf(measurement.timings);
  if (!speedup.isSignificant()) return SpeedChange::None;
  return speedup.median > 1 ? SpeedChange::Faster : SpeedChange::Slower;
}

long countOf(const BenchReport &report, SpeedChange change) {
  return std::ranges::count_if(report.result.measurements,
                               [&](const Measurement &measurement) { return changeOf(report, measurement) == change; });
}

double meanSpeedupOf(const BenchResult &result) {
  std::vector<double> medians;
  for (const Measurement &measurement : result.measurements)
    if (!measurement.timings.isOptimisedAway()) medians.push_back(speedupOf(measurement.timings).median);
  return medians.empty() ? 1 : geometricMeanOf(medians);
}

std::vector<std::vector<std::string>> benchTable(const BenchReport &report) {
  std::vector<std::vector<std::string>> rows = {
      {"PACKAGE", "BENCHMARK", "BASE", "NEW", "SPEEDUP", "99% WITHIN", "CHANGE"}};
  for (const Measurement &measurement : report.result.measurements) {
    Speedup speedup = speedupOf(measurement.timings);
    rows.push_back(
        {measurement.package, measurement.name, fmt::format("{:.1f}ns", medianOf(measurement.timings.base)),
         fmt::format("{:.1f}ns", medianOf(measurement.timings.subject)), fmt::format("{:.3f}", speedup.median),
         std::isinf(speedup.high) ? "too few pairs" : fmt::format("{:.3f} to {:.3f}", speedup.low, speedup.high),
         nameOf(changeOf(report, measurement))});
  }
  return rows;
}

std::vector<std::string> benchSentences(const BenchReport &report) {
  const BenchResult &result = report.result;
  long tooSlow = countOf(report, SpeedChange::TooSlow), away = countOf(report, SpeedChange::OptimisedAway);
  std::vector<std::string> lines = {
      fmt::format("{} ({}) against {}{}, in {} pairs", report.subject, join(report.settings, ", "), report.base,
                  report.baseSettings.empty() ? "" : " (" + join(report.baseSettings, ", ") + ")",
                  result.measurements.front().timings.base.size()),
      fmt::format("geometric mean: {:.3f} times as fast, over {} benchmarks; {} are faster and {} slower",
                  meanSpeedupOf(result), std::ssize(result.measurements) - away, countOf(report, SpeedChange::Faster),
                  countOf(report, SpeedChange::Slower) + tooSlow),
      fmt::format("machine code: {:.3f} times as large", geometricMeanOf(result.textSizes))};
  if (away > 0) lines.push_back(fmt::format("left out: {} whose loop was optimised away", away));
  for (const Measurement &measurement : result.measurements)
    if (measurement.placements > 1)
      lines.push_back(fmt::format("timed again over {} placements: {} of {}", measurement.placements, measurement.name,
                                  measurement.package));
  if (report.slowdownLimit)
    lines.push_back(fmt::format("verdict: {} ({} more than {}% slower)", tooSlow == 0 ? "pass" : "fail", tooSlow,
                                *report.slowdownLimit));
  return lines;
}

} // namespace

bool BenchReport::isPositive() const { return countOf(*this, SpeedChange::TooSlow) == 0; }

std::string BenchReport::text() const {
  return forTerminal(join(alignColumns(benchTable(*this)), "\n") + "\n\n" + join(benchSentences(*this), "\n") + "\n");
}

std::string BenchReport::html() const {
  std::string body = "<h1>assay bench</h1>\n";
  for (const std::string &sentence : benchSentences(*this)) body += "<p>" + escaped(sentence) + "</p>\n";
  body += "<table>\n";
  for (bool isHead = true; const std::vector<std::string> &row : benchTable(*this)) {
    body += "<tr>";
    for (const std::string &cell : row) {
      bool isChange = !isHead && &cell == &row.back() && !cell.empty();
      body += fmt::format("<{0}>{1}</{0}>", isHead ? "th" : "td",
                          isChange ? badge(cell, cell == nameOf(SpeedChange::Faster)) : escaped(cell));
    }
    body += "</tr>\n";
    isHead = false;
  }
  return htmlPage("assay bench: " + subject, body + "</table>\n");
}

std::string BenchReport::json(const fs::path &folder) const {
  Json benchmarks = Json::array();
  for (const Measurement &measurement : result.measurements) {
    Speedup speedup = speedupOf(measurement.timings);
    benchmarks.push_back({{"package", measurement.package},
                          {"name", measurement.name},
                          {"base_ns", medianOf(measurement.timings.base)},
                          {"new_ns", medianOf(measurement.timings.subject)},
                          {"speedup", speedup.median},
                          {"low", speedup.low},
                          {"high", speedup.high},
                          {"placements", measurement.placements},
                          {"change", nameOf(changeOf(*this, measurement))}});
  }
  return writeDocument({{"verdict", isPositive() ? "pass" : "fail"},
                        {"payload", subject},
                        {"base", base},
                        {"settings", settings},
                        {"base_settings", baseSettings},
                        {"folder", folder.string()},
                        {"geomean", meanSpeedupOf(result)},
                        {"text_size", geometricMeanOf(result.textSizes)},
                        {"benchmarks", benchmarks}});
}

std::string BenchReport::samples(std::vector<double> Timings::*side) const {
  std::string lines = fmt::format("goos: {}\ngoarch: {}\n", Platform::host().os, Platform::host().arch), package;
  for (const Measurement &measurement : result.measurements) {
    if (std::exchange(package, measurement.package) != package) lines += "pkg: " + package + "\n";
    for (double time : measurement.timings.*side)
      lines += fmt::format("{}\t{}\t{} ns/op\n", measurement.name, measurement.iterations, time);
  }
  return lines;
}

} // namespace assay
