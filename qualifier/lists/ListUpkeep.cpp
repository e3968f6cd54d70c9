#include "qualifier/lists/ListUpkeep.h"

#include "policies/Kinds.h"
#include "policies/Moves.h"
#include "policies/PolicyFolder.h"
#include "qualifier/go/TestNames.h"
#include "qualifier/record/Printable.h"
#include "qualifier/subject/Selection.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {

namespace {

void noteReplacedExclusion(const std::string &package, const Lists &before, const Lists &after) {
  if (!before.blacklist.contains(package)) return;
  const std::optional<Exclusion> &old = before.blacklist.at(package).package,
                                 &now = after.blacklist.at(package).package;
  if (old && now && now->reason.find(old->reason) == std::string::npos)
    note(forTerminal(fmt::format("{}: this replaces its exclusion on {}: {}", package,
                                 old->platforms.empty() ? "every platform" : platformNames(old->platforms),
                                 old->reason)));
}

Policy loadWithoutAnyFault(const PolicyFolder &folder, const std::string &payload) {
  std::vector<std::string> found;
  const Faults faults(found);
  Policy policy = folder.load(faults);
  if (policy.whitelistWasRead)
    for (const std::string &name : policy.ownProfiles) policy.requireEntriesSelect(policy.profile(name), faults);
  try {
    checkListedNames(Go::ofPayload(payload), policy, faults);
  } catch (const Error &withoutGo) {
    if (found.empty()) throw;
    note(forTerminal(std::string("the names were not checked: ") + withoutGo.what()));
  }
  requireNoFaults(found);
  return policy;
}

Standing standingOf(const std::string &package, const Platform &platform, const Policy &policy) {
  const Lists &lists = policy.lists;
  const Decision decision = decide(lists, package, platform);
  const auto &places = decision.whitelisted ? policy.whitelistPlaces : policy.blacklistPlaces;
  Standing standing{package, platform, decision, decision.entry.empty() ? "" : places.at(decision.entry),
                    decision.whitelisted ? lists.whitelist.at(package).payload : ""};
  for (const std::string &test : decision.skippedTests)
    standing.skippedTests[test] = lists.blacklist.at(package).tests.at(test).reason;
  for (const Platform &other : Platform::hosts())
    if (Decision there = decide(lists, package, other); there.whitelisted != decision.whitelisted)
      standing.otherwiseOn[other] = there;
  return standing;
}

} // namespace

NewLists startLists(const ListRequest &request) {
  const Rule builtIn = parsePolicy({}, "").rule;
  const BuildOptions build = request.build.over({builtIn.scope, builtIn.opt});
  Rule rule = builtIn;
  if (!request.platforms.empty()) rule.platforms = Platform::parseAll(request.platforms);
  rule.scope = build.scope;
  rule.opt = build.opt;
  rule.needs = build.needs();
  rule.needs.arguments = argumentsForAll(request.testArguments);
  const bool hasOptions = request.build != BuildFlags() || !request.platforms.empty() || !request.testArguments.empty();
  const fs::path folder = request.policy.empty() ? fs::current_path() : fs::path(request.policy);
  const std::vector<fs::path> files = PolicyFolder::create(folder, textOfRule(rule), hasOptions);
  return {files, PolicyFolder(folder).load().rule};
}

Demotion demotePackages(const ListRequest &request) {
  if (request.reason.empty())
    throw badInput("say with --reason why {} is not expected to pass", join(request.packages, ", "));
  const PolicyFolder folder = PolicyFolder::require(request.policy);
  const Policy policy = folder.load();
  Demotion demotion{resolveNames(request.packages, policy, request.payload)};
  for (const std::string &name : demotion.packages)
    if (&kindOf(name) == &generatedKind && !policy.lists.whitelist.contains(name))
      throw badInput("{} runs where a profile's `seeds` asks for it, whatever the lists say; change that", name);
  if (!request.tests.empty())
    for (const Go go = Go::ofPayload(request.payload).withNeeds(policy.rule.needs);
         const std::string &package : demotion.packages)
      requireTestsExist(go, package, request.tests);
  folder.edit([&](Lists &lists) {
    const Lists before = lists;
    for (const std::string &package : demotion.packages) {
      demote(lists, package, {Platform::parseAll(request.platforms), request.tests}, request.reason);
      noteReplacedExclusion(package, before, lists);
    }
    demotion.changes = compareLists(before, lists);
  });
  return demotion;
}

PolicyCheck checkPolicy(const ListRequest &request) {
  const PolicyFolder folder = PolicyFolder::require(request.policy);
  const Policy policy = loadWithoutAnyFault(folder, request.payload);
  std::vector<Change> changes;
  if (!request.against.empty()) changes = folder.changesSince(request.against, folder.loadAt(request.against), policy);
  auto arrivals = std::ranges::count(changes, Change::Kind::Unproved, &Change::kind);
  auto unproved =
      std::ranges::count_if(policy.lists.whitelist, [](const auto &entry) { return entry.second.payload.empty(); });
  return {folder.path(), changes, std::ssize(policy.lists.whitelist), unproved, std::ssize(policy.lists.blacklist),
          arrivals};
}

std::vector<Standing> standingsOf(const ListRequest &request) {
  const Policy policy = PolicyFolder::requireToRead(request.policy).load();
  const Platform platform = request.platform.empty() ? Platform::host() : Platform::parse(request.platform);
  std::vector<Standing> standings;
  for (const std::string &package : resolveNames(request.packages, policy, request.payload))
    standings.push_back(standingOf(package, platform, policy));
  return standings;
}

ImportedList importList(const ListRequest &request) {
  PolicyFolder folder = PolicyFolder::require(request.policy);
  Go go = Go::ofPayload(request.payload);
  ListFile source{request.file, readFile(request.file, yamlSizeLimit)};
  std::vector<std::string> known = knownNames(go, {});
  Imported imported;
  folder.edit([&](Lists &lists) { imported = importGoallc(lists, source, known); });
  return {imported, go.payload.manifest.goVersion};
}

} // namespace assay
