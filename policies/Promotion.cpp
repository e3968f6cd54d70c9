// Passes of one subject add up across runs. A failure counts against a package even in a run that could not have
// counted for it.
#include "policies/Promotion.h"

#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace assay {
namespace {

/// A run may be given twice, or also as a part of a merge, and counts once.
class PassCount {
public:
  void add(const Evidence &item) {
    int &ofRun = bySubjectAndRun[item.subject][item.run];
    ofRun = std::max(ofRun, item.passes);
  }

  /// Of the subject that has the most.
  int most() const {
    int best = 0;
    for (const auto &[subject, runs] : bySubjectAndRun) {
      int sum = 0;
      for (const auto &[run, passes] : runs) sum += passes;
      best = std::max(best, sum);
    }
    return best;
  }

  std::string remark() const {
    return bySubjectAndRun.size() > 1 ? "; runs of different sources, settings or binaries do not add up" : "";
  }

private:
  std::map<std::string, std::map<std::string, int>> bySubjectAndRun;
};

/// What the runs on one platform add up to.
struct Tally {
  PassCount passes;
  bool buildsOnly = false, notApplicable = false, failed = false;
  std::string emulator;
  std::set<std::string> discounted;
};

std::string times(int count) { return count == 1 ? "once" : fmt::format("{} times in a row", count); }

} // namespace

std::set<Platform> platformsToProve(const Rule &rule, const Lists &lists, const std::string &package,
                                    const std::set<Platform> &extra) {
  std::set<Platform> platforms = rule.platforms;
  platforms.insert(extra.begin(), extra.end());
  std::erase_if(platforms, [&](const Platform &platform) { return narrowedAway(lists, package, platform); });
  return platforms;
}

std::vector<std::string> flawsIn(const Evidence &evidence, const Rule &rule,
                                 const std::vector<std::string> &allowedSkips) {
  std::vector<std::string> flaws = evidence.flaws;
  if (evidence.shows == Evidence::Shows::Nothing) flaws.push_back("its outcome is " + evidence.outcome);
  if (evidence.scope != rule.scope)
    flaws.push_back(fmt::format("its scope is {}, and the rule's is {}", nameOf(evidence.scope), nameOf(rule.scope)));
  if (evidence.opt != rule.opt) flaws.push_back(fmt::format("it is at {}, and the rule at {}", evidence.opt, rule.opt));
  std::ranges::copy(departuresFrom(rule.needs, evidence.needs, evidence.package), std::back_inserter(flaws));
  if (!evidence.emulator.empty() && !rule.emulatorCounts)
    flaws.push_back(fmt::format("it ran under {}, and the rule needs real hardware", evidence.emulator));
  for (const std::string &test : evidence.skippedTests)
    if (!std::ranges::binary_search(allowedSkips, test)) flaws.push_back("it skipped " + test);
  return flaws;
}

Assessment assess(const Rule &rule, const Lists &lists, const std::string &package, const std::set<Platform> &platforms,
                  const std::vector<Evidence> &evidence) {
  Assessment result;
  std::vector<std::string> &missing = result.missing;
  if (platforms.empty())
    missing.emplace_back("the blacklist excludes it on every platform of the rule; lift one with --platform");

  std::map<Platform, Tally> tallies;
  std::map<std::string, std::string> payloadsByIdentity;
  for (const Evidence &item : evidence) {
    if (!platforms.contains(item.platform)) {
      // The entry would claim this platform too.
      auto listed = lists.blacklist.find(package);
      bool narrowed = listed != lists.blacklist.end() && listed->second.package &&
                      listed->second.package->platforms.contains(item.platform);
      if (item.shows == Evidence::Shows::Failure && !narrowed)
        missing.push_back(fmt::format("{}: {} in run {}; narrow it with `assay demote --platform`", item.platform.str(),
                                      item.outcome, item.run));
      continue;
    }
    Tally &tally = tallies[item.platform];
    std::vector<std::string> flaws = flawsIn(item, rule, decide(lists, package, item.platform).skippedTests);
    if (item.shows == Evidence::Shows::Failure) {
      tally.failed = true;
      missing.push_back(fmt::format("{}: {} in run {}", item.platform.str(), item.outcome, item.run));
    } else if (!flaws.empty()) {
      tally.discounted.insert(fmt::format("; run {} does not count: {}", item.run, join(flaws, ", and ")));
    } else {
      payloadsByIdentity[item.identity] = result.entry.payload = item.payload;
      tally.passes.add(item);
      tally.buildsOnly |= item.shows == Evidence::Shows::NoTests;
      tally.notApplicable |= item.shows == Evidence::Shows::NotApplicable;
      if (!item.emulator.empty()) tally.emulator = " (" + item.emulator + ")";
    }
  }
  sortUnique(missing);
  if (payloadsByIdentity.size() > 1)
    missing.push_back(fmt::format("the runs are of different compilers ({} and {}); use runs of one payload",
                                  payloadsByIdentity.begin()->second, payloadsByIdentity.rbegin()->second));

  std::vector<std::string> passed, built, setAside;
  int fewest = 0;
  for (const Platform &platform : platforms) {
    const Tally &tally = tallies[platform];
    if (tally.notApplicable) {
      setAside.push_back(platform.str());
      continue;
    }
    const int passes = tally.passes.most();
    bool buildsOnly = tally.buildsOnly && passes == 0;
    if (!tally.failed && !buildsOnly && passes < rule.passes)
      missing.push_back(fmt::format("{}: {} of {} consecutive uncached passes{}{}", platform.str(), passes, rule.passes,
                                    tally.passes.remark(),
                                    join({tally.discounted.begin(), tally.discounted.end()}, "")));
    (buildsOnly ? built : passed).push_back(platform.str() + tally.emulator);
    if (!buildsOnly) fewest = fewest == 0 ? passes : std::min(fewest, passes);
  }
  std::vector<std::string> claims;
  if (!passed.empty()) claims.push_back(fmt::format("passed {} on {}", times(fewest), join(passed, " and ")));
  if (!built.empty()) claims.push_back("builds only, with no test to run, on " + join(built, " and "));
  result.entry.reason = fmt::format("{} at scope {}", join(claims, "; "), nameOf(rule.scope));
  if (!setAside.empty()) result.entry.reason += "; not applicable on " + join(setAside, " and ");
  if (!setAside.empty() && claims.empty()) missing.emplace_back("it is not applicable on any platform of the rule");
  return result;
}

std::vector<std::string> gapsInLiftedTests(const Rule &rule, const Lists &before, const Lists &after,
                                           const std::string &package, const std::set<Platform> &platforms,
                                           const std::vector<Evidence> &evidence) {
  std::vector<std::string> gaps;
  std::set<std::string> lifted, tried;
  for (const Platform &platform : Platform::hosts()) {
    std::vector<std::string> stillSkipped = decide(after, package, platform).skippedTests;
    for (const std::string &test : decide(before, package, platform).skippedTests) {
      if (std::ranges::binary_search(stillSkipped, test)) continue;
      lifted.insert(test);
      if (!platforms.contains(platform)) continue;
      tried.insert(test);
      PassCount count;
      for (const Evidence &item : evidence)
        if (item.platform == platform && item.passedTests.contains(test) && flawsIn(item, rule, stillSkipped).empty())
          count.add(item);
      if (int passes = count.most(); passes < rule.passes)
        gaps.push_back(fmt::format("{}: {} itself has {} of {} consecutive uncached passes", platform.str(), test,
                                   passes, rule.passes));
    }
  }
  for (const std::string &test : lifted)
    if (!tried.contains(test)) gaps.push_back(test + " is skipped only where the blacklist excludes the whole package");
  return gaps;
}

} // namespace assay
