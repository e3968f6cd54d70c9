// Durations only order and deal out the work, so a wrong one costs time and never changes a result.
#include "qualifier/plan/Durations.h"

#include "qualifier/bench/Statistics.h"

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

/// The names of a slice are one argument, which Linux limits to 128 KiB.
constexpr double mostTests = 1000;

double secondsOr(const SecondsByName &known, const std::string &key, double guess) {
  auto found = known.find(key);
  return found == known.end() ? guess : found->second;
}

SecondsByName mediansOf(const std::map<std::string, std::vector<double>> &samples) {
  SecondsByName medians;
  for (const auto &[name, values] : samples) medians[name] = std::round(100 * medianOf(values)) / 100;
  return medians;
}

/// Parallel tests overlap, and together must not count for more than their process took.
SecondsByName sharesOfTests(const Result &result) {
  SecondsByName shares;
  double sum = 0;
  for (const TestResult &test : result.tests)
    if (test.name.find('/') == std::string::npos) sum += shares[test.name] = test.seconds;
  if (sum > result.seconds)
    for (auto &[name, share] : shares) share *= result.seconds / sum;
  return shares;
}

} // namespace

std::string durationKey(const Job &job) { return job.package + " " + job.platform.str(); }

double Durations::expectedSeconds(const Job &job) const {
  // The guesses are std's means. Nearly all test programs end at once.
  const double toLink = 0.5, toTest = isProgram(job.package) ? 0 : 0.5;
  const std::string key = durationKey(job);
  return secondsOr(links, key, toLink) +
         job.count * (job.slice.isWhole() ? secondsOr(seconds, key, toTest) : job.slice.seconds);
}

void Durations::fillGapsFrom(Durations other) {
  seconds.merge(other.seconds);
  links.merge(other.links);
  tests.merge(other.tests);
}

Durations durationsIn(const Json &document) {
  return {document.at("seconds").get<SecondsByName>(), document.value("links", SecondsByName()),
          document.value("tests", decltype(Durations::tests)())};
}

Json documentOf(const Durations &durations) {
  return {{"seconds", durations.seconds}, {"links", durations.links}, {"tests", durations.tests}};
}

void DurationSamples::add(const Plan &plan, const Record::Row &row) {
  const Result &result = row.result;
  if (result.outcome > Outcome::NoTests || row.isPartial || row.job.role == Role::SkippedTests ||
      !plan.tests.filter.empty())
    return;
  const std::string key = durationKey(row.job);
  seconds[key].push_back(result.seconds);
  for (const Span &span : result.spans)
    if (span.what == "link") links[key].push_back(span.seconds);
  if (result.seconds <= shortestSlice || isProgram(row.job.package)) return;
  for (const Result *process : row.slices.empty() ? std::vector{&result} : row.slices)
    for (const auto &[name, share] : sharesOfTests(*process)) tests[key][name].push_back(share);
}

Durations DurationSamples::medians() const {
  Durations durations{mediansOf(seconds), mediansOf(links)};
  for (const auto &[key, samples] : tests) {
    const double whole = durations.seconds.at(key);
    for (const auto &[name, own] : mediansOf(samples))
      if (whole > shortestSlice && own >= std::max(0.2, whole / mostTests)) durations.tests[key][name] = own;
  }
  return durations;
}

} // namespace assay
