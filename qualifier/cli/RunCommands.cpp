// `assay run ...`: looks after the stored runs.
#include "qualifier/cli/Shared.h"
#include "qualifier/plan/Durations.h"
#include "qualifier/report/Formats.h"
#include "qualifier/runs/Upkeep.h"
#include "support/Time.h"

namespace assay {
namespace {

struct RunCommandOptions {
  std::string run = "last", out, age;
  std::vector<std::string> runs;
  RunFilter filter;
  bool dryRun = false;
};

Answer printRuns(const RunFilter &filter, bool json) {
  Json runs = Json::array();
  std::vector<std::vector<std::string>> rows = {{"RUN", "VERDICT", "PROFILE", "PAYLOAD", "RESULTS"}};
  for (const RunListing &run : listRuns(RunStore(), filter)) {
    rows.push_back({run.id, run.verdict, run.profile, run.payload, run.tally});
    runs.push_back({{"run", run.id},
                    {"verdict", run.verdict},
                    {"profile", run.profile},
                    {"payload", run.payload},
                    {"record", run.folder.string()}});
  }
  printAnswer(json, {{"runs", runs}}, alignColumns(rows));
  return Answer::Positive;
}

Answer pack(const RunCommandOptions &options, bool json) {
  const StoredRun run = RunStore().open(options.run);
  const std::string archive = packRun(run, options.out);
  printAnswer(json, {{"run", run.record.id}, {"archive", archive}}, {archive});
  return Answer::Positive;
}

Answer printDurations(const RunCommandOptions &options) {
  DurationSamples samples;
  for (const Record &record : RunStore().readAll(options.runs))
    for (const Record::Row &row : record.rows()) samples.add(record.plan, row);
  return deliver(writeDocument(documentOf(samples.medians())), options.out);
}

Answer printRemoved(const std::vector<RemovedRun> &runs, bool dryRun, bool json) {
  std::vector<std::string> ids, folders, lines;
  for (const RemovedRun &run : runs) {
    ids.push_back(run.id);
    lines.push_back((dryRun ? "would remove " : "removed ") + run.id);
    if (run.keptFolder.empty()) continue;
    folders.push_back(run.keptFolder);
    lines.back() += " from the store; its folder " + run.keptFolder.string() + " stays";
  }
  if (runs.empty()) lines = {"there is nothing to remove"};
  printAnswer(json, {{"dry_run", dryRun}, {"removed", ids}, {"kept_folders", folders}}, lines);
  return Answer::Positive;
}

Answer prune(const RunCommandOptions &options, bool json) {
  if (options.age.empty()) throw badInput("say which runs are to go with --older-than AGE, such as 30d");
  return printRemoved(pruneRuns(RunStore(), parseAge(options.age), options.dryRun), options.dryRun, json);
}

void addRunCommands(Command &root) {
  auto &options = root.options<RunCommandOptions>();
  Command runs = root.subcommand("run", "List, carry and remove run records", "assay run list");
  Command listing =
      runs.subcommand("list", "List the stored runs, oldest first", "assay run list --package net/... --verdict fail");
  listing.option("--package", options.filter.packages, "PKG", "Only runs with this import path, folder or PATH/...");
  listing.option("--verdict", options.filter.verdict, "pass|fail|incomplete", "Only runs with this verdict");
  listing.action([&options](bool json) { return printRuns(options.filter, json); });
  Command packing = runs.subcommand("pack", "Make one file of a record", "assay run pack last -o run.tar.zst");
  packing.argument("RUN", options.run, Command::Need::Optional, whatARunIs + " (the default)");
  packing.option("-o,--out", options.out, "FILE|DIR", "Where the archive goes; by default here");
  packing.action([&options](bool json) { return pack(options, json); });
  Command timing = runs.subcommand("durations", "Give how long packages took, for balancing shards",
                                   "assay run durations last -o policies/durations.json");
  timing.argument("RUN", options.runs, Command::Need::Required, whatARunIs + "; several give medians");
  timing.option("-o,--out", options.out, "FILE", "Write it there and not to stdout");
  timing.action([&options](bool) { return printDurations(options); });

  Command removing = runs.subcommand("rm", "Remove runs from the store", "assay run rm last");
  removing.argument("RUN", options.runs, Command::Need::Required,
                    "A stored run's id or either end of it, its folder, `last` or `last~N`");
  removing.action([&options](bool json) { return printRemoved(removeRuns(RunStore(), options.runs), false, json); });

  Command pruning = runs.subcommand("prune", "Remove old runs from the store", "assay run prune --older-than 30d");
  pruning.option("--older-than", options.age, "AGE", "Such as 12h, 30d or 2w (required)");
  pruning.flag("--dry-run", options.dryRun, "Only say what would be removed");
  pruning.action([&options](bool json) { return prune(options, json); });
}

const CommandFile runCommands(63, addRunCommands);

} // namespace
} // namespace assay
