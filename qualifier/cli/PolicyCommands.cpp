// `assay demote` and `assay policy`: reading, checking and editing the lists without running a test.
#include "policies/Import.h"
#include "policies/Moves.h"
#include "qualifier/cli/Shared.h"
#include "qualifier/go/Packages.h"
#include "qualifier/go/TestNames.h"
#include "qualifier/record/Json.h"
#include "qualifier/record/Printable.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

struct ListOptions {
  std::string policy, payload, package, reason, against, file, platform;
  std::vector<std::string> platforms, tests;
};

void printChanges(const std::vector<Change> &changes, Json document, const std::string &closing, bool json) {
  document["changes"] = Json::array();
  std::vector<std::vector<std::string>> rows;
  for (const Change &change : changes) {
    document["changes"].push_back(changeAsJson(change));
    rows.push_back({nameOf(change.kind), change.subject, change.detail});
  }
  if (json) return fmt::print("{}", writeDocument(document));
  printLines(alignColumns(rows));
  printLines({closing});
}

Answer demotePackage(const ListOptions &options, bool json) {
  if (options.reason.empty()) throw badInput("say with --reason why {} is not expected to pass", options.package);
  PolicyFolder folder = requirePolicyFolder(options.policy);
  std::string package = resolveOnePackage(options.package, folder.load().lists, options.payload);
  if (!options.tests.empty()) requireTestsExist(openPayload(options.payload), package, options.tests);
  std::vector<Change> changes;
  folder.edit([&](Lists &lists) {
    Lists before = lists;
    demote(lists, package, {parsePlatforms(options.platforms), options.tests}, options.reason);
    changes = compareLists(before, lists);
    const std::optional<Exclusion> &old = before.blacklist[package].package, &now = lists.blacklist[package].package;
    if (old && now && now->reason.find(old->reason) == std::string::npos)
      note(forTerminal(fmt::format("this replaces its exclusion on {}: {}",
                                   old->platforms.empty() ? "every platform" : platformNames(old->platforms),
                                   old->reason)));
  });
  printChanges(changes, {{"package", package}}, "The blacklist holds the reason for " + package + ".", json);
  return Answer::Positive;
}

Answer checkPolicy(const ListOptions &options, bool json) {
  PolicyFolder folder = requirePolicyFolder(options.policy);
  Policy policy = folder.load();
  checkListedNames(openPayload(options.payload), policy);
  for (const std::string &name : policy.ownProfiles) policy.requireEntriesSelect(policy.profile(name));
  std::vector<Change> changes;
  if (!options.against.empty()) changes = folder.changesSince(options.against, folder.loadAt(options.against), policy);
  auto arrivals = std::ranges::count(changes, Change::Kind::Unproved, &Change::kind);
  auto unproved =
      std::ranges::count_if(policy.lists.whitelist, [](const auto &entry) { return entry.second.payload.empty(); });
  std::string closing =
      fmt::format("{}: {} whitelisted ({} not yet proved), {} in the blacklist", folder.path().string(),
                  policy.lists.whitelist.size(), unproved, policy.lists.blacklist.size());
  if (arrivals > 0)
    closing += fmt::format("\n{} reached the whitelist without evidence; prove each with `assay promote`", arrivals);
  printChanges(changes,
               {{"verdict", arrivals == 0 ? "pass" : "fail"},
                {"whitelisted", policy.lists.whitelist.size()},
                {"unproved", unproved},
                {"blacklisted", policy.lists.blacklist.size()}},
               closing, json);
  return answer(arrivals == 0);
}

Answer explainPackage(const ListOptions &options, bool json) {
  Policy policy = requirePolicyFolder(options.policy).load();
  const Lists &lists = policy.lists;
  std::string package = resolveOnePackage(options.package, lists, options.payload);
  Platform platform = options.platform.empty() ? Platform::host() : Platform::parse(options.platform);
  Decision decision = decide(lists, package, platform);
  std::string status = decision.whitelisted ? "whitelisted" : "blacklisted";
  std::string place = (decision.whitelisted ? policy.whitelistPlaces : policy.blacklistPlaces)[decision.entry];
  std::string payload = decision.whitelisted ? lists.whitelist.at(package).payload : "";

  std::vector<std::string> lines = {
      fmt::format("{} is {} on {}: {}", package, status, platform.str(), decision.reason)};
  if (!place.empty()) lines.push_back(fmt::format("  decided by \"{}\" at {}", decision.entry, place));
  if (decision.whitelisted) lines.push_back(payload.empty() ? "  not yet proved" : "  proved with " + payload);
  Json skipped = Json::object(), elsewhere = Json::object();
  for (const std::string &test : decision.skippedTests) {
    const std::string &reason = lists.blacklist.at(package).tests.at(test).reason;
    skipped[test] = reason;
    lines.push_back(fmt::format("  skips {}: {}", test, reason));
  }
  for (const Platform &other : Platform::hosts())
    if (Decision there = decide(lists, package, other); there.whitelisted != decision.whitelisted) {
      elsewhere[other.str()] = there.reason;
      lines.push_back(
          fmt::format("  {} on {}: {}", there.whitelisted ? "whitelisted" : "blacklisted", other.str(), there.reason));
    }
  if (json)
    fmt::print("{}", writeDocument({{"package", package},
                                    {"platform", platform.str()},
                                    {"status", status},
                                    {"reason", decision.reason},
                                    {"entry", decision.entry},
                                    {"place", place},
                                    {"payload", payload},
                                    {"skipped_tests", skipped},
                                    {"otherwise_on", elsewhere}}));
  else
    printLines(lines);
  return Answer::Positive;
}

Answer importList(const ListOptions &options, bool json) {
  PolicyFolder folder = requirePolicyFolder(options.policy);
  Go go = openPayload(options.payload);
  ListFile source{options.file, readFile(options.file, yamlSizeLimit)};
  std::vector<std::string> known = knownNames(go, {});
  Imported imported;
  folder.edit([&](Lists &lists) { imported = importGoallc(lists, source, known); });
  const std::vector<std::tuple<const char *, std::string, std::vector<std::string>>> groups = {
      {"whitelisted", "whitelisted, and not yet proved (`assay promote --refresh` proves them)", imported.whitelisted},
      {"blacklisted", "blacklisted", imported.blacklisted},
      {"narrowed", "narrowed", imported.narrowed},
      {"kept", "left as these lists have them", imported.kept},
      {"lacking", "left out, because Go " + go.payload.manifest.goVersion + " lacks them", imported.lacking}};
  Json document;
  for (const auto &[key, title, names] : groups) {
    document[key] = names;
    if (!json && !names.empty()) printLines({fmt::format("{} {}: {}", names.size(), title, join(names, ", "))});
  }
  if (json) fmt::print("{}", writeDocument(document));
  return Answer::Positive;
}

void addPolicyCommands(Command &root) {
  auto &options = root.options<ListOptions>();
  auto add = [&](Command &parent, const char *name, const char *summary, const char *example,
                 Answer (*run)(const ListOptions &, bool)) {
    Command command = parent.subcommand(name, summary, example);
    addPolicyOption(command, options.policy);
    addPayloadOption(command, options.payload);
    command.action([&options, run](bool json) { return run(options, json); });
    return command;
  };

  Command demoting =
      add(root, "demote", "Move a package to the blacklist, or narrow it",
          "assay demote os --test TestExecutable --platform linux/arm64 --reason 'qemu hides the path'", demotePackage);
  demoting.argument("PKG", options.package, Command::Need::Required, "One package");
  demoting.option("--reason", options.reason, "TEXT", "Why it is not expected to pass (required)");
  demoting.option("--platform", options.platforms, "OS/ARCH", "Only on this platform");
  demoting.option("--test", options.tests, "NAME", "Only this test or subtest");

  Command policy = root.subcommand("policy", "Check, explain and import the lists", "assay policy explain net/http");
  Command checking = add(policy, "check", "Validate the lists, the rule and the profiles",
                         "assay policy check --against origin/main", checkPolicy);
  checking.option("--against", options.against, "GIT-REF", "Show what moved, and fail on an entry without evidence");
  Command explaining = add(policy, "explain", "Say which entry decides about a package, and why",
                           "assay policy explain net/http --platform linux/arm64", explainPackage);
  explaining.argument("PKG", options.package, Command::Need::Required, "One package");
  explaining.option("--platform", options.platform, "OS/ARCH", "By default this machine's");
  add(policy, "import", "Add the entries of goallc's list, as not yet proved",
      "assay policy import llvm_stdlib_packages.json", importList)
      .argument("FILE", options.file, Command::Need::Required, "goallc's JSON list");
}

const CommandFile policyCommands(71, addPolicyCommands);

} // namespace
} // namespace assay
