#include "qualifier/release/Gaps.h"

#include "qualifier/plan/Planner.h"

#include <algorithm>

namespace assay {
namespace {

/// Any that were tried must pass.
std::set<std::string> freshSeedsIn(const std::vector<Record> &records, const Platform &platform) {
  std::set<std::string> names;
  for (const Record &record : records)
    for (const Job &job : record.plan.jobs)
      if (job.platform == platform && seedOf(job.package).value_or(0) > seedLimit) names.insert(job.package);
  return names;
}

} // namespace

std::vector<std::string> gapsInRelease(const std::vector<Record> &records, const Policy &policy, const Profile &profile,
                                       const SourcesByJob &sources) {
  std::vector<std::string> gaps;
  std::map<std::string, std::set<Platform>> wanted;
  for (const Platform &platform : policy.rule.platforms) {
    std::vector<std::string> selected = selectFromWhitelist(policy.lists, profile, platform);
    if (selected.empty())
      gaps.push_back(fmt::format("profile {} selects nothing from the whitelist on {}", profile.name, platform.str()));
    std::ranges::copy(fixedGenerated(profile), std::back_inserter(selected));
    const std::set<std::string> fresh = freshSeedsIn(records, platform);
    if (std::ssize(fresh) < profile.freshSeeds)
      gaps.push_back(fmt::format("{} of {} generated programs with fresh seeds ran on {}", fresh.size(),
                                 profile.freshSeeds, platform.str()));
    selected.insert(selected.end(), fresh.begin(), fresh.end());
    for (const std::string &package : selected) wanted[package].insert(platform);
  }
  const Rule rule{policy.rule.platforms,      profile.scope, profile.opt, profile.count,
                  policy.rule.emulatorCounts, profile.needs};
  auto evidence = evidenceIn(records, {.tests = TestDemand::of(profile), .sources = sources}, policy.lists);
  for (const auto &[package, platforms] : wanted)
    for (const std::string &gap : assess(rule, policy.lists, package, platforms, evidence[package]).missing)
      gaps.push_back(package + ": " + gap);
  return gaps;
}

} // namespace assay
