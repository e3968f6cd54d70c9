// Sorting, counting and the sentences that the formats share.
#include "qualifier/report/Summary.h"

#include "qualifier/record/Evidence.h"
#include "support/Process.h"
#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace assay {

Summary::Summary(const Record &record) : record(record) {
  std::vector<Record::Row> rows = record.rows();
  std::vector<size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::less(),
                           [&](size_t i) { return std::tie(rows[i].job.package, rows[i].job.platform); });
  for (size_t i : order) {
    const Record::Row &row = rows[i];
    (row.job.role == Role::Required ? required : probes).push_back(row);
    if (row.job.role == Role::Required && !record.isPositive(row)) problems.push_back(row);
    std::string where = " on " + row.job.platform.str();
    if (row.job.role == Role::Candidate && row.result.outcome == Outcome::Pass)
      nowPassing.push_back(row.job.package + where);
    if (row.job.role != Role::SkippedTests) continue;
    for (const TestResult &test : row.result.tests)
      if (test.status == TestStatus::Pass && std::ranges::binary_search(row.job.listedTests, test.name))
        nowPassing.push_back(row.job.package + ": " + test.name + where);
  }
}

std::string Summary::verdict() const { return record.verdict() ? "pass" : "fail"; }

std::string Summary::tally() const {
  std::map<Outcome, int> counts;
  for (const Record::Row &row : required) ++counts[row.result.outcome];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (auto [outcome, count] : counts) parts.push_back(fmt::format("{} {}", count, nameOf(outcome)));
  return parts.empty() ? "nothing is required of this part" : join(parts, ", ");
}

std::string Summary::cacheRemark() const {
  size_t cached = std::ranges::count_if(required, [](const Record::Row &row) { return row.result.cached; });
  if (cached > 0 && cached == required.size() && probes.empty())
    return "Nothing changed, so no test binary ran: every result is cached.";
  return cached == 0 ? "" : fmt::format("{} of {} results are cached.", cached, required.size());
}

std::string Summary::unlistedRemark() const {
  const size_t count = record.plan.unlisted.size();
  if (count == 0) return {};
  return fmt::format("{} of the {}'s packages {} in neither list", count,
                     record.plan.build.inWorkspace ? "workspace" : "module", count == 1 ? "is" : "are");
}

std::vector<std::string> Summary::allSettings() const {
  const Plan &plan = record.plan;
  std::vector<std::string> words = {plan.payload.name};
  std::ranges::copy(describe(plan.build), std::back_inserter(words));
  words.push_back("profile " + plan.profile);
  std::ranges::copy(describe(plan.tests), std::back_inserter(words));
  int count = 1;
  bool runsSkipped = false;
  for (const Record::Row &row : required) {
    count = std::max(count, row.job.count);
    runsSkipped |= !row.job.watchedTests.empty();
  }
  if (count > 1) words.push_back(fmt::format("--count {}", count));
  if (runsSkipped) words.emplace_back("with tests that the blacklist skips");
  if (plan.allowBaselineFail) words.emplace_back("allow_baseline_fail");
  if (!plan.against.empty()) words.push_back("--against " + plan.against);
  if (record.part.size() < plan.jobs.size())
    words.push_back(fmt::format("{} of the plan's {} jobs", record.part.size(), plan.jobs.size()));
  return words;
}

std::string Summary::settings() const { return join(allSettings(), ", "); }

std::string Summary::problemOf(const Record::Row &row) const {
  if (!row.job.mustProve || (!row.result.cause.empty() && row.result.outcome != Outcome::NotApplicable))
    return row.result.cause;
  return "it is new to the whitelist and does not meet the promotion rule: " + join(gapsInProof(record, row), ", and ");
}

std::string Summary::reproCommand(const Record::Row &row) const {
  return quoteCommand({"assay", "repro", row.job.package, "--run", record.id, "--platform", row.job.platform.str()});
}

std::vector<CauseGroup> groupByCause(const std::map<std::string, std::set<std::string>> &packagesByCause) {
  std::vector<CauseGroup> groups;
  groups.reserve(packagesByCause.size());
  for (const auto &[cause, packages] : packagesByCause) groups.push_back({cause, packages});
  std::ranges::stable_sort(groups, std::greater(), [](const CauseGroup &group) { return group.packages.size(); });
  return groups;
}

std::string someOf(const std::vector<std::string> &names, size_t limit) {
  if (names.size() <= limit) return join(names, ", ");
  return fmt::format("{} and {} more", join({names.begin(), names.begin() + limit}, ", "), names.size() - limit);
}

HistoryPoint historyPointOf(const Record &record) {
  std::map<std::string, bool> qualified;
  for (const Record::Row &row : record.rows())
    if (row.job.standard && row.job.role == Role::Required && record.plan.tests.filter.empty())
      qualified.try_emplace(row.job.package, true).first->second &= ranClean(row.result.outcome) && !row.isPartial;
  auto count = std::ranges::count_if(qualified, [](const auto &package) { return package.second; });
  return {record.id, static_cast<int>(count), record.plan.standardPackages};
}

} // namespace assay
