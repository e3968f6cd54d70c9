// `assay release`: only what passed on every platform, judged from run records alone.
#include "payloads/ship/Release.h"
#include "qualifier/cli/Shared.h"
#include "qualifier/cli/WorkspaceOptions.h"
#include "qualifier/record/Codec.h"
#include "qualifier/record/Evidence.h"
#include "qualifier/record/Printable.h"
#include "support/Text.h"

namespace assay {
namespace {

const std::string releaseProfile = "release";

struct ReleaseOptions {
  WorkspaceFlags workspace;
  std::string payload, policy;
  std::vector<std::string> from;
  bool dryRun = false;
};

struct ReleaseCandidate {
  Payload payload;
  std::vector<Record> records;
};

ReleaseCandidate findCandidate(const Store &store, const ReleaseOptions &options) {
  std::vector<Record> records;
  records.reserve(options.from.size());
  for (const std::string &run : options.from) records.push_back(openRun(run).record);
  Payload payload =
      records.empty() || !options.payload.empty() ? store.resolve(options.payload) : payloadOfPlan(records[0].plan, "");
  const std::string &identity = payload.manifest.identity;
  for (const Record &record : records)
    if (record.plan.payload.identity != identity)
      throw refusal("run {} tested {}, whose identity is not that of {}; qualify the payload that is to be released",
                    record.id, record.plan.payload.name, payload.manifest.name);
  if (options.from.empty())
    RunStore(store.home()).forEachHead([&](const Record &head, const RecordFolder &folder) {
      if (head.plan.payload.identity == identity && head.plan.profile == releaseProfile)
        records.insert(records.begin(), folder.read());
      return true;
    });
  return {payload, records};
}

void requireReleaseEvidence(const ReleaseCandidate &candidate, const Policy &policy) {
  std::set<std::string> whitelisted;
  for (const auto &[package, entry] : policy.lists.whitelist) whitelisted.insert(package);
  std::vector<std::string> gaps = gapsInRelease(candidate.records, policy, policy.profile(releaseProfile),
                                                currentSources(candidate.records, whitelisted, candidate.payload.root));
  if (gaps.empty()) return;
  if (constexpr size_t shown = 20; gaps.size() > shown) {
    gaps[shown] = fmt::format("and {} more", gaps.size() - shown);
    gaps.resize(shown + 1);
  }
  const std::string &name = candidate.payload.manifest.name;
  throw refusal("{0} is not released:\n  {1}\nRun `assay qualify --profile release --payload {0}` for each platform.",
                name, join(gaps, "\n  "));
}

/// One line of other people's text, where Markdown cannot act on it.
std::string asCodeSpan(const std::string &text) { return "`" + join(split(printable(headline(text)), '`'), "'") + "`"; }

std::string platformRowOfNotes(const std::vector<Record> &records, const Platform &platform) {
  std::map<std::string, Result> results;
  for (const Record &record : records)
    for (const Record::Row &row : record.rows())
      if (row.job.platform == platform && row.job.role == Role::Required && row.result.outcome <= Outcome::NoTests &&
          evidenceOf(record, row, {}).flaws.empty())
        results[row.job.package] = row.result;
  size_t passed = 0, tests = 0;
  std::set<std::string> executors, runs;
  for (const auto &[package, result] : results) {
    runs.insert(asCodeSpan(result.run));
    if (result.outcome != Outcome::Pass) continue;
    ++passed;
    tests += result.counts.passed;
    executors.insert(asCodeSpan(result.executor));
  }
  return fmt::format("| {} | {} | {} | {} | {} | {} |\n", platform.str(),
                     join({executors.begin(), executors.end()}, ", "), passed, results.size() - passed, tests,
                     join({runs.begin(), runs.end()}, ", "));
}

std::string changesSinceLastRelease(const PolicyFolder &folder, const Policy &policy, const Lock &lock) {
  if (lock.releasedAt.empty()) return "The lock names no earlier release.\n";
  std::vector<Change> changes = comparePolicies(folder.loadAt(lock.releasedAt), policy);
  if (changes.empty()) return fmt::format("None since {}.\n", lock.payload);
  constexpr size_t limit = 100'000; // GitHub takes 125,000 characters
  std::string text = fmt::format("Since {}:\n\n", lock.payload);
  size_t listed = 0;
  for (bool weakening : {true, false})
    for (const Change &change : changes)
      if (change.weakens() == weakening && text.size() < limit) {
        text += fmt::format("- {} {}{}\n", nameOf(change.kind), asCodeSpan(change.subject),
                            change.detail.empty() ? "" : ": " + asCodeSpan(change.detail));
        ++listed;
      }
  return listed == changes.size() ? text : text + fmt::format("- and {} more\n", changes.size() - listed);
}

std::string releaseNotes(const std::string &name, const ReleaseCandidate &candidate, const Policy &policy,
                         const std::string &changes) {
  const Manifest &manifest = candidate.payload.manifest;
  const Profile &profile = policy.profile(releaseProfile);
  std::string text = fmt::format(
      "# {0}\n\nGo {1} through LLVM {2}, qualified at scope `{3}` and `{4}`. Its identity is `{5}`.\n\n"
      "```sh\nassay payload fetch {5}\n```\n\n"
      "| Platform | Executor | Packages passed | Without tests | Tests passed | Runs |\n|---|---|---|---|---|---|\n",
      name, manifest.goVersion, asCodeSpan(manifest.llvm.describe()), nameOf(profile.scope), profile.opt,
      manifest.identity);
  for (const Platform &platform : policy.rule.platforms) text += platformRowOfNotes(candidate.records, platform);
  return text + "\n## Changes to the lists\n\n" + changes;
}

Answer runRelease(const ReleaseOptions &options, bool json) {
  Store store(Home::fromEnvironment());
  Workspace workspace(options.workspace);
  PolicyFolder folder = requirePolicyFolder(options.policy);
  Policy policy = folder.load();
  policy.requireEntriesSelect(policy.profile(releaseProfile));
  ReleaseCandidate candidate = findCandidate(store, options);
  requireReleasable(candidate.payload, workspace.sources);
  requireReleaseEvidence(candidate, policy);

  std::string changes = changesSinceLastRelease(folder, policy, workspace.lock), name = candidate.payload.manifest.name;
  auto notes = [&](const std::string &title) { return releaseNotes(title, candidate, policy, changes); };
  if (!options.dryRun)
    name = releasePayload(store, candidate.payload, workspace.sources, workspace.requireRemotes(), notes);
  if (json)
    fmt::print("{}", writeDocument({{"payload", name},
                                    {"identity", candidate.payload.manifest.identity},
                                    {"released", !options.dryRun},
                                    {"notes", notes(name)}}));
  else
    fmt::print("{}\n{}\n", notes(name),
               options.dryRun ? "Nothing was published."
                              : "Released. Commit " + workspace.sources.lockFile().string() + ".");
  return Answer::Positive;
}

void addReleaseCommand(Command &root) {
  Command release = root.subcommand("release", "Publish a payload that passed on every platform, and update the lock",
                                    "assay release --from merged/");
  auto &options = release.options<ReleaseOptions>();
  release.option("--from", options.from, "RUN",
                 "The evidence; by default the payload's stored runs of the release profile");
  release.flag("--dry-run", options.dryRun, "Check the evidence and print the notes, but change nothing");
  addPayloadOption(release, options.payload);
  addPolicyOption(release, options.policy);
  addRemoteOptions(release, options.workspace);
  release.action([&options](bool json) { return runRelease(options, json); });
}

const CommandFile releaseCommandFile(80, addReleaseCommand);

} // namespace
} // namespace assay
