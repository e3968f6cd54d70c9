#include "qualifier/qualify/Planning.h"

#include "policies/PolicyFolder.h"
#include "qualifier/go/LeftOut.h"
#include "qualifier/go/Recorded.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/record/Printable.h"
#include "qualifier/reuse/MeasuredDurations.h"
#include "qualifier/subject/Libraries.h"
#include "qualifier/subject/Selection.h"
#include "support/NearestFile.h"
#include "support/Progress.h"
#include "support/Text.h"
#include "support/Time.h"

namespace assay {
namespace {

/// Arguments would reach none of them.
void requireSomePackage(const PackagesByPlatform &selection) {
  for (const auto &[platform, names] : selection)
    for (const std::string &name : names)
      if (kindOf(name).isPackage) return;
  throw badInput("the arguments after -- are for packages' tests, and no package is selected; leave them out");
}

/// A built-in profile that names its packages is about std, also inside a module.
std::optional<PolicyFolder> policyFolderFor(const PlanRequest &request) {
  if (!request.against.empty()) return PolicyFolder::require(request.policy);
  if (std::optional<PolicyFolder> folder = PolicyFolder::findToRead(request.policy)) return folder;
  if (request.profile.empty() || !request.packages.empty()) return std::nullopt;
  const bool namesItsPackages = parsePolicy({}, "").profile(request.profile).packages != Profile().packages;
  return namesItsPackages ? PolicyFolder::installed() : std::nullopt;
}

void noteUnfollowedWorkspace(const Go &go) {
  if (go.build.inWorkspace || go.build.noWorkspace || !go.build.gopath.empty()) return;
  if (const std::optional<fs::path> workspace = nearestFile(go.folder(), "go.work"))
    note(forTerminal(workspace->string() + " does not use this module, and so is not followed"));
}

void addGenerated(PackagesByPlatform &selection, const Profile &profile) {
  const std::string today = timestamp().substr(0, 8);
  for (auto &[platform, names] : selection) {
    // They do not make up for an empty selection.
    if (names.empty()) continue;
    for (const std::vector<std::string> &more : {fixedGenerated(profile), freshGenerated(profile, today)})
      names.insert(names.end(), more.begin(), more.end());
    sortUnique(names);
  }
}

/// With --test, what has no tests to choose from is left out of a profile's selection, and refused by name.
void keepOnlyPackages(PackagesByPlatform &selection, const PlanRequest &request) {
  for (auto &[platform, names] : selection)
    std::erase_if(names, [&](const std::string &name) {
      const SubjectKind &kind = kindOf(name);
      if (!kind.isPackage && !request.packages.empty())
        throw badInput("--test chooses among a package's tests, and the {} {} has none; leave one of them out",
                       kind.noun, name);
      return !kind.isPackage;
    });
}

PackagesByPlatform universeOn(const std::set<Platform> &platforms, Go go) {
  PackagesByPlatform universe;
  for (const Platform &platform : platforms) {
    go.platform = platform;
    universe[platform] = universeOf(go);
  }
  return universe;
}

/// Every machine with this check-out has the policy's durations.json.
Durations durationsFor(const Spread &spread, const std::optional<PolicyFolder> &folder, const Home &home) {
  Durations durations;
  if (fs::path file = folder ? folder->durationsFile() : fs::path(); spread.shards > 1 && exists(file))
    durations = readDocument(readFile(file), file, durationsIn);
  if (spread.usesOwnMeasurements) durations.fillGapsFrom(loadDurations(home));
  return durations;
}

} // namespace

Plan makePlan(const PlanRequest &request, Go go, const Spread &spread) {
  const bool judgesChanges = !request.against.empty();
  const std::optional<PolicyFolder> folder = policyFolderFor(request);
  const Policy policy = folder ? folder->load() : parsePolicy({}, "");
  // They may be for another patch release of Go, and are not the user's to correct.
  const bool usesListsOfStd = folder && folder->isStandIn();
  if (usesListsOfStd)
    note(forTerminal("there are no lists here, so those of std apply, from " + folder->path().string()));
  else
    checkListedNames(go, policy);
  // A change is judged by the rule and the profile from before it.
  const Policy standard = judgesChanges ? folder->loadAt(request.against) : policy;
  const Profile &named = standard.profile(request.profile.empty() ? "pr" : request.profile);
  const Profile profile = overridden(named, request);
  const bool selectsLibraries = request.packages.empty() && !profile.libraries.empty();
  const bool selectsFromLists = request.packages.empty() && !selectsLibraries;
  if (selectsFromLists && !folder) PolicyFolder::require(request.policy);
  if (selectsLibraries)
    requireInstalled(profile, request.build.given.gopath.empty() ? profile.gopath : request.build.given.gopath);

  Plan plan = emptyPlan(factsOf(go.payload), standard.rule, profile, request);
  go = go.withBuild(plan.build);
  plan.build = go.build;
  noteUnfollowedWorkspace(go);
  go.requireUsable();

  std::set<Platform> platforms = spread.platforms;
  if (platforms.empty()) platforms = spread.joint ? standard.rule.platforms : std::set{Platform::host()};
  PackagesByPlatform required;
  if (selectsFromLists) {
    standard.requireEntriesSelect(named);
    for (const Platform &platform : platforms)
      required[platform] = selectFromWhitelist(policy.lists, profile, platform);
    if (!usesListsOfStd) plan.unlisted = packagesInNeitherList(go, policy.lists, platforms);
  } else if (selectsLibraries) {
    required = testedPackagesOfLibraries(profile, go, platforms);
    plan.leftOut = packagesLeftOut(go, patternsOfLibraries(profile), platforms);
  } else {
    required = resolvePackages(go, request.packages, platforms);
    plan.leftOut = packagesLeftOut(go, request.packages, platforms);
  }
  if (request.packages.empty()) addGenerated(required, profile);
  if (!request.test.empty()) keepOnlyPackages(required, request);
  if (!request.testArguments.empty() && !selectsFromLists) requireSomePackage(required);
  addRequiredJobs(plan, required, request.noSkips ? Lists() : policy.lists, profile);
  watchUnskippedTests(plan, policy.lists);

  if (judgesChanges) {
    plan.against = request.against;
    plan.demanded = TestDemand::of(named);
    // A joint run goes wherever a lifted narrowing must be proved.
    std::set<Platform> reach = platforms;
    if (spread.joint && spread.platforms.empty()) reach.insert(Platform::hosts().begin(), Platform::hosts().end());
    holdToChanges(plan, folder->changesSince(request.against, standard, policy), policy.lists, reach,
                  request.allowWeakening);
  }
  if (plan.jobs.empty())
    throw badInput("profile {} selects nothing from {} on {}; name packages, or whitelist some with `assay promote`",
                   profile.name, (folder->path() / whitelistFile).string(), platformNames(platforms));
  if (profile.probeBlacklist)
    addProbes(plan, selectsFromLists ? universeOn(platforms, go) : PackagesByPlatform(), policy.lists);
  markStandard(plan, go);
  assignShards(plan, spread.shards, durationsFor(spread, folder, go.home));
  return plan;
}

} // namespace assay
