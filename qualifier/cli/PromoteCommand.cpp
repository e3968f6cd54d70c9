// `assay promote`: gathers or reads evidence, asks the rule, and moves packages to the whitelist.
#include "policies/Moves.h"
#include "qualifier/cli/Shared.h"
#include "qualifier/go/LeftOut.h"
#include "qualifier/go/Packages.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/record/Evidence.h"
#include "qualifier/record/Json.h"
#include "qualifier/record/Printable.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

struct PromoteOptions {
  std::vector<std::string> packages, from, platforms, tests;
  std::string policy, payload, profile = "pr";
  std::optional<int> workers;
  bool candidates = false, refresh = false, dryRun = false;

  /// Moves those that pass, and not all or none.
  bool sifts() const { return candidates || refresh; }
  Part lifted() const { return {parsePlatforms(platforms), tests}; }
};

using Names = std::set<std::string>;

Names namesOf(const PackagesByPlatform &packages) {
  Names names;
  for (const auto &[platform, some] : packages) names.insert(some.begin(), some.end());
  return names;
}

void noteWhatIsLeftOut(const Go &go, const std::vector<std::string> &patterns, const Rule &rule) {
  if (std::vector<std::string> leftOut = packagesLeftOut(go, patterns, rule.platforms); !leftOut.empty())
    note(forTerminal(fmt::format("{}: {}", leftOutHeading, join(leftOut, ", "))));
}

/// From the request and the lists. What the records happen to hold adds nothing, and takes nothing away.
Names requestedNames(const PromoteOptions &options, const Policy &policy, const std::vector<Record> &records) {
  // An import path of std needs no Go, so records from another machine can be used without their payload.
  Names ofPayload;
  for (const Record &record : records)
    for (const Job &job : record.plan.jobs)
      if (job.isInPayload()) ofPayload.insert(job.package);
  Names names;
  std::vector<std::string> patterns;
  for (const std::string &argument : options.packages)
    if (ofPayload.contains(argument))
      names.insert(argument);
    else
      patterns.push_back(argument);
  if (!patterns.empty()) {
    const Go go = goForRecords(records, options.payload);
    names.merge(namesOf(resolvePackages(go, patterns, policy.rule.platforms)));
    noteWhatIsLeftOut(go, patterns, policy.rule);
  }
  if (!options.packages.empty()) return names;

  for (const auto &[name, entry] : policy.lists.whitelist) names.insert(name);
  if (!options.candidates) return names;
  Go go = goForRecords(records, options.payload);
  noteWhatIsLeftOut(go, {"work"}, policy.rule);
  for (const Platform &platform : policy.rule.platforms) {
    go.platform = platform;
    std::ranges::copy(universeOf(go), std::inserter(names, names.end()));
  }
  return names;
}

/// A nightly run has more time than a pull request's, and is meant to promote.
Demand demandOf(const Policy &policy, const Profile &profile, SourcesByJob sources) {
  Demand demand{.tests = TestDemand::of(profile), .sources = std::move(sources)};
  TestDemand &widest = demand.tolerated;
  for (const auto &[name, other] : policy.profiles) {
    widest.timeoutSeconds = std::max(widest.timeoutSeconds, TestDemand::of(other).timeoutSeconds);
    widest.emulatedTimeoutSeconds =
        std::max(widest.emulatedTimeoutSeconds, TestDemand::of(other).emulatedTimeoutSeconds);
  }
  return demand;
}

/// Keeps what --candidates and --refresh ask for.
Names sifted(Names names, const PromoteOptions &options, const Lists &lists) {
  if (options.sifts())
    std::erase_if(names, [&](const std::string &name) {
      return lists.whitelist.contains(name) ? !options.refresh : !options.candidates;
    });
  if (names.empty()) throw badInput("nothing is selected for promotion; see `assay promote --help`");
  return names;
}

Lists withLifted(Lists lists, const Names &names, const Part &part) {
  for (const std::string &name : names) liftNarrowing(lists, name, part);
  return lists;
}

/// Where a lifted test, or with none the package, starts to count.
std::set<Platform> liftedPlatforms(const Lists &before, const std::string &name, const Part &part) {
  std::set<Platform> platforms = part.platforms;
  if (part.platforms.empty())
    for (const std::string &test : part.tests) {
      const std::set<Platform> &skippedOn = before.blacklist.at(name).tests.at(test).platforms;
      platforms.insert(skippedOn.begin(), skippedOn.end());
    }
  return platforms;
}

Record gatherEvidence(const PromoteOptions &options, const Policy &policy, const Go &go, const Names &names) {
  if (std::optional<std::string> why = go.payload.manifest.whyNotEvidence())
    throw refusal("{} cannot promote: {}", go.payload.manifest.name, *why);
  Profile profile = policy.profile(options.profile);
  profile.scope = policy.rule.scope;
  profile.opt = policy.rule.opt;
  profile.count = policy.rule.passes;
  profile.cache = false;
  Lists lists = withLifted(policy.lists, names, options.lifted());
  PackagesByPlatform packages;
  for (const std::string &name : names)
    for (const Platform &platform :
         platformsToProve(policy.rule, lists, name, liftedPlatforms(policy.lists, name, options.lifted())))
      packages[platform].push_back(name);
  Plan plan = emptyPlan(go, policy.rule, profile);
  addRequiredJobs(plan, packages, lists, profile);
  watchUnskippedTests(plan, policy.lists);
  markStandard(plan, go);
  StoredRun run = newRun(plan, partOf(plan, {}, 0), fs::current_path(), {});
  carryOut(run, go.payload, {.workers = options.workers.value_or(0), .dependencyOrder = options.candidates});
  return run.record;
}

struct Ruling {
  std::map<std::string, Assessment> ready, refused;
  std::map<std::string, Names> packagesByCause;
  bool moved = false, positive = false;
};

/// Changes `lists` only if the promotion goes ahead.
Ruling rule(const PromoteOptions &options, const Rule &promotionRule, const Demand &demand, const Names &names,
            const std::vector<Record> &records, Lists &lists) {
  std::map<std::string, Names> causes;
  for (const Record &record : records)
    for (const Record::Row &row : record.rows())
      if (row.job.role != Role::SkippedTests && row.result.outcome > Outcome::Built)
        causes[row.job.package].insert(nameOf(row.result.outcome) + ": " + row.result.cause);

  Part lifted = options.lifted();
  Lists after = withLifted(lists, names, lifted);
  std::map<std::string, std::vector<Evidence>> evidence = evidenceIn(records, demand, after);
  Ruling ruling;
  bool keptPromise = true;
  for (const std::string &name : names) {
    std::set<Platform> platforms = platformsToProve(promotionRule, after, name, liftedPlatforms(lists, name, lifted));
    Assessment found = assess(promotionRule, after, name, platforms, evidence[name]);
    if (found.missing.empty())
      found.missing = gapsInLiftedTests(promotionRule, lists, after, name, platforms, evidence[name]);
    (found.missing.empty() ? ruling.ready : ruling.refused)[name] = found;
    if (found.missing.empty()) continue;
    keptPromise &= options.sifts() && !lists.whitelist.contains(name);
    for (const std::string &cause : causes[name].empty() ? Names{found.missing.front()} : causes[name])
      ruling.packagesByCause[cause].insert(name);
  }
  ruling.positive = keptPromise;
  ruling.moved = !options.dryRun && (options.sifts() || ruling.refused.empty());
  if (!ruling.moved) return ruling;
  for (const auto &[name, assessment] : ruling.ready) admit(after, name, assessment.entry);
  lists = after;
  return ruling;
}

void printRuling(const Ruling &ruling, const PromoteOptions &options, const std::vector<std::string> &runs) {
  for (const auto &[name, found] : ruling.ready)
    printLines({fmt::format("{} {}: {}", ruling.moved ? "promoted" : "ready", name, found.entry.reason)});
  if (options.sifts()) {
    for (const CauseGroup &group : groupByCause(ruling.packagesByCause))
      printLines({"", fmt::format("{} blocked by {}", group.packages.size(), group.cause),
                  "  " + join({group.packages.begin(), group.packages.end()}, " ")});
  } else {
    for (const auto &[name, found] : ruling.refused)
      for (const std::string &gap : found.missing) printLines({fmt::format("refused {}: {}", name, gap)});
  }
  printLines(
      {"", fmt::format("{} of {} meet the rule, by run {}. {}", ruling.ready.size(),
                       ruling.ready.size() + ruling.refused.size(), join(runs, ", "),
                       ruling.moved && !ruling.ready.empty() ? "The lists are updated." : "The lists are unchanged.")});
}

Json rulingAsJson(const Ruling &ruling, const std::vector<std::string> &runs) {
  Json document = {{"runs", runs},
                   {"promoted", Json::array()},
                   {"ready", Json::array()},
                   {"refused", Json::array()},
                   {"causes", Json::array()}};
  for (const auto &[name, found] : ruling.ready)
    document[ruling.moved ? "promoted" : "ready"].push_back(
        {{"package", name}, {"reason", found.entry.reason}, {"payload", found.entry.payload}});
  for (const auto &[name, found] : ruling.refused)
    document["refused"].push_back({{"package", name}, {"missing", found.missing}});
  for (const CauseGroup &group : groupByCause(ruling.packagesByCause))
    document["causes"].push_back({{"cause", group.cause}, {"packages", group.packages}});
  return document;
}

Answer promote(const PromoteOptions &options, bool json) {
  if (options.packages.empty() && !options.sifts()) throw badInput("name packages, or give --candidates or --refresh");
  if (options.sifts() && !options.lifted().isWhole())
    throw badInput("--platform and --test lift a narrowing of named packages, without --candidates or --refresh");
  PolicyFolder folder = requirePolicyFolder(options.policy);
  Policy policy = folder.load();

  std::vector<Record> records;
  records.reserve(options.from.size());
  for (const std::string &run : options.from) records.push_back(openRun(run).record);
  if (records.empty()) checkListedNames(openPayload(options.payload), policy);
  const Names names = sifted(requestedNames(options, policy, records), options, policy.lists);
  if (records.empty()) records.push_back(gatherEvidence(options, policy, openPayload(options.payload), names));

  // Gathering takes long, so the ruling is made on the policy and the sources as they are now.
  const Policy now = folder.load();
  const Demand demand = demandOf(now, now.profile(options.profile), currentSources(records, names, options.payload));
  Ruling ruling;
  folder.edit([&](Lists &lists) { ruling = rule(options, now.rule, demand, names, records, lists); });
  std::vector<std::string> runs(records.size());
  std::ranges::transform(records, runs.begin(), &Record::id);
  if (json)
    fmt::print("{}", writeDocument(rulingAsJson(ruling, runs)));
  else
    printRuling(ruling, options, runs);
  return answer(ruling.positive);
}

void addPromoteCommand(Command &root) {
  Command command = root.subcommand("promote", "Prove packages by the promotion rule, and whitelist them",
                                    "assay promote archive/tar archive/zip\n  assay promote --candidates --from last");
  auto &options = command.options<PromoteOptions>();
  command.argument("PKG", options.packages, Command::Need::Optional, "All of them move, or none");
  command.flag("--candidates", options.candidates, "Try all that is not whitelisted (among PKG), and move what passes");
  command.flag("--refresh", options.refresh, "Prove what is whitelisted (among PKG) again, and renew its evidence");
  command.option("--from", options.from, "RUN", "Read the evidence from this run, and run nothing");
  command.option("--platform", options.platforms, "OS/ARCH", "Lift the narrowing for this platform");
  command.option("--test", options.tests, "NAME", "Lift the narrowing for this test");
  command.flag("--dry-run", options.dryRun, "Say what would move, and leave the lists alone");
  command.option("--profile", options.profile, "NAME", "Whose time limit and short mode apply; by default pr");
  command.option("-j,--jobs", options.workers, "N",
                 "Test binaries at once; by default one on each core, and more while cores are idle");
  addPolicyOption(command, options.policy);
  addPayloadOption(command, options.payload);
  command.action([&options](bool json) { return promote(options, json); });
}

const CommandFile promoteCommand(70, addPromoteCommand);

} // namespace
} // namespace assay
