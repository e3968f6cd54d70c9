// The last slice runs whatever the others do not name, so stale durations can spoil the balance and never lose a test.
#include "qualifier/plan/Slices.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace assay {
namespace {

bool maySlice(const Plan &plan, const Job &job) {
  // A fault may show only after another test has run, so whatever could become a proof stays in one process.
  return plan.tests.filter.empty() && job.role == Role::Required && !job.mustProve && job.count == 1 &&
         !isProgram(job.package);
}

/// Fills the lightest slice with the slowest test that is left. The tests without a duration begin in the last.
std::vector<Slice> slicesOf(double seconds, double limit, const SecondsByName &tests) {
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

void sliceSlowJobs(Plan &plan, int lanes, const Durations &durations) {
  if (lanes < 2) return;
  std::map<Platform, double> share;
  for (const Job &job : plan.jobs) share[job.platform] += durations.expectedSeconds(job) / lanes;
  for (const Job &job : std::exchange(plan.jobs, {})) {
    auto seconds = durations.seconds.find(durationKey(job));
    auto slow = durations.tests.find(durationKey(job));
    std::vector<Slice> slices;
    if (seconds != durations.seconds.end() && slow != durations.tests.end() && maySlice(plan, job))
      slices = slicesOf(seconds->second, std::max(shortestSlice, share[job.platform] / 2), slow->second);
    if (slices.size() < 2) slices = {Slice()};
    for (Slice &slice : slices) plan.jobs.emplace_back(job).slice = std::move(slice);
  }
}

} // namespace assay
