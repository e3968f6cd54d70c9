// The last slice runs whatever the others do not name, so stale durations can spoil the balance and never lose a test.
#include "qualifier/plan/Slices.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace assay {
namespace {

/// Each slice links two binaries and starts them, which splitting a shorter package would not repay.
constexpr double shortestSlice = 5;
/// The names of a slice are one argument, which Linux limits to 128 KiB.
constexpr double mostTests = 1000;

bool maySlice(const Plan &plan, const Job &job) {
  // A fault may show only after another test has run, so whatever could become a proof stays in one process.
  return plan.tests.filter.empty() && job.role == Role::Required && !job.mustProve && job.count == 1 &&
         !isProgram(job.package);
}

/// Fills the lightest slice with the slowest test that is left. The tests without a duration begin in the last.
std::vector<Slice> slicesOf(double seconds, double limit, const Durations &tests) {
  std::vector<std::pair<double, std::string>> slowestFirst;
  for (const auto &[name, own] : tests)
    if (own > 0 && name.find('/') == std::string::npos) slowestFirst.emplace_back(own, name);
  std::ranges::sort(slowestFirst, std::greater());
  // No slice is shorter than its slowest test, so more slices than that allows would gain nothing.
  if (!slowestFirst.empty()) limit = std::max(limit, slowestFirst.front().first);
  double wanted = std::clamp(std::ceil(seconds / limit), 1.0, static_cast<double>(slowestFirst.size() + 1));
  std::vector<Slice> slices(static_cast<size_t>(wanted));
  for (const auto &[own, name] : slowestFirst) seconds -= own;
  slices.back().seconds = std::max(seconds, 0.0);
  for (const auto &[own, name] : slowestFirst) {
    Slice &lightest = *std::ranges::min_element(slices, {}, &Slice::seconds);
    lightest.seconds += own;
    lightest.tests.insert(name);
  }

  Slice rest{.seconds = slices.back().seconds};
  slices.pop_back();
  for (const Slice &slice : slices) rest.tests.insert(slice.tests.begin(), slice.tests.end());
  slices.push_back(rest);
  for (int number = 0; Slice &slice : slices) {
    slice.number = ++number;
    slice.of = static_cast<int>(slices.size());
  }
  return slices;
}

} // namespace

Durations slowTestsOf(const Result &result) {
  if (result.seconds <= shortestSlice) return {};
  auto isTopLevel = [](const TestResult &test) { return test.name.find('/') == std::string::npos; };
  // Parallel tests overlap, and together must not count for more than the package took.
  double sum = 0;
  for (const TestResult &test : result.tests) sum += isTopLevel(test) ? test.seconds : 0;
  double scale = result.seconds / std::max(sum, result.seconds);
  Durations slow;
  for (const TestResult &test : result.tests)
    if (double seconds = std::round(10 * scale * test.seconds) / 10;
        isTopLevel(test) && seconds >= std::max(0.2, result.seconds / mostTests))
      slow[test.name] = seconds;
  return slow;
}

void sliceSlowJobs(Plan &plan, int lanes, const Durations &durations, const TestDurations &tests) {
  if (lanes < 2) return;
  std::map<Platform, double> share;
  for (const Job &job : plan.jobs) share[job.platform] += expectedSeconds(durations, job) / lanes;
  for (const Job &job : std::exchange(plan.jobs, {})) {
    auto seconds = durations.find(durationKey(job));
    auto slow = tests.find(durationKey(job));
    std::vector<Slice> slices;
    if (seconds != durations.end() && slow != tests.end() && maySlice(plan, job))
      slices = slicesOf(seconds->second, std::max(shortestSlice, share[job.platform] / 2), slow->second);
    if (slices.size() < 2) slices = {Slice()};
    for (Slice &slice : slices) plan.jobs.emplace_back(job).slice = std::move(slice);
  }
}

} // namespace assay
