// Only std has rosters, since only there does Go's version fix which tests exist.
#include "qualifier/plan/Rosters.h"

#include "qualifier/plan/Durations.h"
#include "support/Sha256.h"

namespace assay {
namespace {

std::string digestOf(const Json &value) { return sha256(writeDocument({{"of", value}}, false)).substr(0, 32); }

std::string settingsOf(const Plan &plan, const Job &job) {
  return digestOf({plan.payload.goVersion, plan.tests.filter, plan.tests.shortTests, plan.tests.environment,
                   plan.build.cgo, plan.build.ldflags, plan.build.buildmode, job.listedTests});
}

bool canHaveRoster(const Job &job) { return job.standard && job.role == Role::Required && !isProgram(job.package); }

} // namespace

Roster Roster::of(const Plan &plan, const Job &job, const Result &result) {
  Roster roster{.settings = settingsOf(plan, job)};
  for (const TestResult &test : result.tests) {
    if (test.passes > 0) roster.passes[test.name] = test.passes;
    if (!test.skips.empty()) roster.skips[test.name] = test.skips;
  }
  return roster;
}

std::string Roster::digest() const { return digestOf(*this); }

void collectRosters(const Record &record, Rosters &rosters) {
  for (const Record::Row &row : record.rows()) {
    if (!canHaveRoster(row.job) || row.result.outcome > Outcome::NoTests) continue;
    if (row.isPartial)
      throw badInput("run {} holds only some slices of {}; join the parts with `assay merge` first", record.id,
                     row.job.package);
    if (!row.result.roster.empty())
      throw badInput("in run {}, a roster stood in for stock Go for {}; run it again with --count 1", record.id,
                     row.job.package);
    Roster roster = Roster::of(record.plan, row.job, row.result);
    int counted = 0;
    for (const auto &[test, passes] : roster.passes) counted += passes;
    if (counted < row.result.counts.passed)
      throw badInput("run {} does not count the subtests of {}; run it again with --no-cache", record.id,
                     row.job.package);
    rosters[durationKey(row.job)] = std::move(roster);
  }
}

void handOutRosters(Plan &plan, const Rosters &rosters) {
  for (Job &job : plan.jobs) {
    auto found = rosters.find(durationKey(job));
    if (found == rosters.end() || !canHaveRoster(job) || job.mustProve || job.count > 1 ||
        found->second.settings != settingsOf(plan, job))
      continue;
    Roster share = found->second;
    auto isElsewhere = [&](const auto &test) { return job.slice.tests.contains(test.first) == job.slice.isRest(); };
    std::erase_if(share.passes, isElsewhere);
    std::erase_if(share.skips, isElsewhere);
    job.roster = share.digest();
  }
}

} // namespace assay
