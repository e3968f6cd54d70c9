// `assay demote` and `assay policy`.
#include "qualifier/cli/Shared.h"
#include "qualifier/lists/Entries.h"
#include "qualifier/lists/ListUpkeep.h"
#include "qualifier/record/Codec.h"
#include "qualifier/report/Formats.h"
#include "qualifier/report/Summary.h"
#include "support/Text.h"

namespace assay {
namespace {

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

Answer runInit(const ListRequest &options, bool json) {
  const auto [files, rule] = startLists(options);
  std::vector<std::string> lines;
  lines.reserve(files.size());
  for (const fs::path &file : files) lines.push_back("wrote " + file.string());
  lines.push_back(fmt::format(
      "A package must pass {} times on {} at scope {}. `assay promote --candidates` whitelists those that do.",
      rule.passes, platformNames(rule.platforms), nameOf(rule.scope)));
  printAnswer(json, {{"files", files}}, lines);
  return Answer::Positive;
}

Answer runList(const ListRequest &options, bool json) {
  Json entries = Json::array();
  std::vector<std::vector<std::string>> rows = {{"PACKAGE", "STATUS", "ONLY", "REASON"}};
  for (const ListEntry &entry : listEntries(options)) {
    std::vector<std::string> platforms;
    platforms.reserve(entry.platforms.size());
    for (const Platform &platform : entry.platforms) platforms.push_back(platform.str());
    entries.push_back({{"package", entry.name},
                       {"status", entry.status},
                       {"test", textOrNull(entry.test)},
                       {"platforms", platforms},
                       {"reason", entry.reason},
                       {"payload", textOrNull(entry.payload)},
                       {"place", entry.place}});
    rows.push_back({entry.name, entry.status,
                    trim(entry.test + (platforms.empty() ? "" : " on " + join(platforms, ", "))), entry.reason});
  }
  printAnswer(json, {{"entries", entries}},
              entries.empty() ? std::vector<std::string>{"there is no such entry"} : alignColumns(rows));
  return Answer::Positive;
}

Answer runDemote(const ListRequest &options, bool json) {
  const auto [packages, changes] = demotePackages(options);
  Json document = {{"packages", packages}};
  if (packages.size() == 1) document["package"] = *packages.begin();
  printChanges(changes, document,
               "The blacklist holds the reason for " + someOf({packages.begin(), packages.end()}, 10) + ".", json);
  return Answer::Positive;
}

Answer runCheck(const ListRequest &options, bool json) {
  const PolicyCheck found = checkPolicy(options);
  std::string closing = fmt::format("{}: {} whitelisted ({} not yet proved), {} in the blacklist",
                                    found.folder.string(), found.whitelisted, found.unproved, found.blacklisted);
  if (!found.isPositive())
    closing += fmt::format("\n{} reached the whitelist without evidence; prove each with `assay promote`",
                           found.arrivedWithoutEvidence);
  printChanges(found.changes,
               {{"verdict", found.isPositive() ? "pass" : "fail"},
                {"whitelisted", found.whitelisted},
                {"unproved", found.unproved},
                {"blacklisted", found.blacklisted}},
               closing, json);
  return answer(found.isPositive());
}

/// Adds its text to `lines`.
Json explanationOf(const Standing &standing, std::vector<std::string> &lines) {
  const auto &[package, platform, decision, place, payload, skippedTests, otherwiseOn] = standing;
  const std::string status = decision.whitelisted ? "whitelisted" : "blacklisted";
  lines.push_back(fmt::format("{} is {} on {}: {}", package, status, platform.str(), decision.reason));
  if (!place.empty()) lines.push_back(fmt::format("  decided by \"{}\" at {}", decision.entry, place));
  if (decision.whitelisted) lines.push_back(payload.empty() ? "  not yet proved" : "  proved with " + payload);
  for (const auto &[test, reason] : skippedTests) lines.push_back(fmt::format("  skips {}: {}", test, reason));
  Json elsewhere = Json::object();
  for (const auto &[other, there] : otherwiseOn) {
    elsewhere[other.str()] = there.reason;
    lines.push_back(
        fmt::format("  {} on {}: {}", there.whitelisted ? "whitelisted" : "blacklisted", other.str(), there.reason));
  }
  return {{"package", package},        {"platform", platform.str()},    {"status", status},
          {"reason", decision.reason}, {"entry", decision.entry},       {"place", place},
          {"payload", payload},        {"skipped_tests", skippedTests}, {"otherwise_on", elsewhere}};
}

Answer runExplain(const ListRequest &options, bool json) {
  std::vector<std::string> lines;
  Json all = Json::array();
  for (const Standing &standing : standingsOf(options)) all.push_back(explanationOf(standing, lines));
  Json document = all.size() == 1 ? all.front() : Json::object();
  document["packages"] = all;
  printAnswer(json, document, lines);
  return Answer::Positive;
}

Answer runImport(const ListRequest &options, bool json) {
  const auto [imported, goVersion] = importList(options);
  const std::vector<std::tuple<const char *, std::string, std::vector<std::string>>> groups = {
      {"whitelisted", "whitelisted, and not yet proved (`assay promote --refresh` proves them)", imported.whitelisted},
      {"blacklisted", "blacklisted", imported.blacklisted},
      {"narrowed", "narrowed", imported.narrowed},
      {"kept", "left as these lists have them", imported.kept},
      {"lacking", "left out, because Go " + goVersion + " lacks them", imported.lacking}};
  Json document;
  for (const auto &[key, title, names] : groups) {
    document[key] = names;
    if (!json && !names.empty()) printLines({fmt::format("{} {}: {}", names.size(), title, join(names, ", "))});
  }
  if (json) fmt::print("{}", writeDocument(document));
  return Answer::Positive;
}

void addPolicyCommands(Command &root) {
  auto &options = root.options<ListRequest>();
  auto add = [&](Command &parent, const char *name, const char *summary, const char *example,
                 Answer (*run)(const ListRequest &, bool)) {
    Command command = parent.subcommand(name, summary, example);
    addPolicyOption(command, options.policy);
    addPayloadOption(command, options.payload);
    command.action([&options, run](bool json) { return run(options, json); });
    return command;
  };

  Command demoting =
      add(root, "demote", "Move packages to the blacklist, or narrow them",
          "assay demote os --test TestExecutable --platform linux/arm64 --reason 'qemu hides the path'", runDemote);
  demoting.argument("PKG", options.packages, Command::Need::Required, "Import paths, folders or patterns");
  demoting.option("--reason", options.reason, "TEXT", "Why it is not expected to pass (required)");
  demoting.option("--platform", options.platforms, "OS/ARCH", "Only on this platform");
  demoting.option("--test", options.tests, "NAME", "Only this test or subtest");

  Command policy =
      root.subcommand("policy", "Start, show, check and import the lists", "assay policy explain net/http");
  Command starting = policy.subcommand("init", "Start the two lists and the promotion rule",
                                       "assay policy init --platform linux/amd64 --tags integration --cgo");
  starting.option("--policy", options.policy, "DIR", "Where they go; by default here");
  starting.option("--platform", options.platforms, "OS/ARCH",
                  "Where a package must pass; by default on linux/amd64 and linux/arm64");
  addRuleOptions(starting, options.build);
  starting.afterDashes(options.testArguments,
                       "Arguments after -- are those that the rule gives to every package's tests.");
  starting.action([&options](bool json) { return runInit(options, json); }, Caches::Unused);
  Command listing =
      add(policy, "list", "Show the entries of both lists", "assay policy list net/... --status narrowed", runList);
  listing.argument("PKG", options.packages, Command::Need::Optional,
                   "Import paths, folders or patterns; by default all");
  listing.option("--status", options.status, "whitelisted|unproved|blacklisted|narrowed", "Only such entries");
  listing.option("--platform", options.platform, "OS/ARCH", "Only those that apply there");
  listing.option("--reason", options.reason, "TEXT", "Only those whose reason holds this text");
  Command checking = add(policy, "check", "Validate the lists, the rule and the profiles",
                         "assay policy check --against origin/main", runCheck);
  checking.option("--against", options.against, "GIT-REF", "Show what moved, and fail on an entry without evidence");
  Command explaining = add(policy, "explain", "Say which entry decides about each package, and why",
                           "assay policy explain net/http --platform linux/arm64", runExplain);
  explaining.argument("PKG", options.packages, Command::Need::Required, "Import paths, folders or patterns");
  explaining.option("--platform", options.platform, "OS/ARCH", "By default this machine's");
  add(policy, "import", "Add the entries of goallc's list, as not yet proved",
      "assay policy import llvm_stdlib_packages.json", runImport)
      .argument("FILE", options.file, Command::Need::Required, "goallc's JSON list");
}

const CommandFile policyCommands(71, addPolicyCommands);

} // namespace
} // namespace assay
