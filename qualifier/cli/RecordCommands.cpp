// `assay report`, `merge`, `diff` and `run`: all that needs only records, and no payload.
#include "payloads/ship/Archive.h"
#include "qualifier/cli/Shared.h"
#include "qualifier/plan/Durations.h"
#include "qualifier/record/Codec.h"
#include "qualifier/record/Json.h"
#include "qualifier/record/Printable.h"
#include "qualifier/report/Comparison.h"
#include "support/Progress.h"

namespace assay {
namespace {

struct RecordOptions {
  std::string run = "last", other, format = "text", out, planFile;
  std::vector<std::string> runs;
};

Answer deliver(const std::string &text, const RecordOptions &options) {
  if (options.out.empty())
    fmt::print("{}", text);
  else
    writeFileAtomically(options.out, text);
  return Answer::Positive;
}

Answer report(const RecordOptions &options, bool json) {
  Renderer renderer = json ? renderJson : rendererNamed(options.format);
  return deliver(renderRun(openRun(options.run), renderer, options.out.empty() && wantsColor(STDOUT_FILENO)), options);
}

Answer merge(const RecordOptions &options, bool json) {
  if (options.runs.empty() && options.planFile.empty()) throw badInput("name the runs to merge");
  std::vector<Record> parts;
  std::map<std::pair<std::string, size_t>, fs::path> origins;
  for (const std::string &name : options.runs) {
    StoredRun part = openRun(name);
    for (const auto &[job, suspect] : part.record.suspects) origins.try_emplace({suspect.run, job}, part.folder.path());
    for (const auto &[job, result] : part.record.results) origins[{result.run, job}] = part.folder.path();
    parts.push_back(std::move(part.record));
  }
  Plan plan = options.planFile.empty() ? parts.front().plan : decodePlan(readFile(options.planFile), options.planFile);
  Record merged = mergeRecords(RunStore::newId(), plan, parts);
  requireSomethingSelected(merged);
  auto copyLogs = [&](const RecordFolder &target) {
    for (const auto *results : {&merged.results, &merged.suspects})
      for (const auto &[job, result] : *results) target.copyLogs(job, RecordFolder(origins.at({result.run, job})));
  };
  return showRun({merged, RunStore(Home::fromEnvironment()).create(merged, options.out, copyLogs)}, json);
}

Answer diff(const RecordOptions &options, bool json) {
  Record before = openRun(options.run).record, after = openRun(options.other).record;
  using enum Difference::Kind;
  Json document = {{"before", before.id},
                   {"after", after.id},
                   {"before_settings", Summary(before).allSettings()},
                   {"after_settings", Summary(after).allSettings()}};
  for (Difference::Kind kind : {Worse, Slower, Better, Removed, Added}) document[nameOf(kind)] = Json::array();
  std::vector<std::vector<std::string>> rows;
  for (const Difference &found : compareRuns(before, after)) {
    document[nameOf(found.kind)].push_back({{"package", found.package},
                                            {"platform", found.platform.str()},
                                            {"before", found.before},
                                            {"after", found.after}});
    rows.push_back({nameOf(found.kind), found.package, found.platform.str(), found.before + " -> " + found.after});
  }
  if (json) {
    fmt::print("{}", writeDocument(document));
  } else {
    printLines({"before: " + before.id + ", " + Summary(before).settings(),
                "after:  " + after.id + ", " + Summary(after).settings()});
    printLines(rows.empty() ? std::vector<std::string>{"nothing got better, worse or slower"} : alignColumns(rows));
  }
  return answer(document["worse"].empty());
}

Answer listRuns(bool json) {
  Json runs = Json::array();
  std::vector<std::vector<std::string>> rows = {{"RUN", "VERDICT", "PROFILE", "PAYLOAD", "RESULTS"}};
  for (const RecordFolder &folder : RunStore(Home::fromEnvironment()).list()) {
    try {
      Record record = folder.read();
      Summary summary(record);
      const std::string verdict = record.isComplete() ? summary.verdict() : "incomplete";
      rows.push_back({record.id, verdict, record.plan.profile, record.plan.payload.name, summary.tally()});
      runs.push_back({{"run", record.id},
                      {"verdict", verdict},
                      {"profile", record.plan.profile},
                      {"payload", record.plan.payload.name},
                      {"record", canonical(folder.path()).string()}});
    } catch (const Error &damaged) {
      note(forTerminal(std::string("left out: ") + damaged.what()));
    }
  }
  if (json)
    fmt::print("{}", writeDocument({{"runs", runs}}));
  else
    printLines(alignColumns(rows));
  return Answer::Positive;
}

Answer packRun(const RecordOptions &options, bool json) {
  StoredRun run = openRun(options.run);
  std::string name = "assay-run-" + fs::path(run.record.id).filename().string();
  fs::path archive = options.out;
  if (archive.empty() || is_directory(archive) || !archive.has_filename()) archive /= name + ".tar.zst";
  packFolder(canonical(run.folder.path()), name, archive);
  fmt::print("{}",
             json ? writeDocument({{"run", run.record.id}, {"archive", archive.string()}}) : archive.string() + "\n");
  return Answer::Positive;
}

Answer printDurations(const RecordOptions &options) {
  DurationSamples samples;
  for (const std::string &name : options.runs)
    for (Record record = openRun(name).record; const Record::Row &row : record.rows()) samples.add(record.plan, row);
  return deliver(writeDocument(documentOf(samples.medians())), options);
}

void addRecordCommands(Command &root) {
  const std::string whatARunIs = "A run's id, folder or archive, or `last`";
  auto &options = root.options<RecordOptions>();

  Command merging = root.subcommand("merge", "Make one record and one verdict of a plan's parts",
                                    "assay merge amd64/ arm64/ --plan plan.json -o joint/");
  merging.argument("RUN", options.runs, Command::Need::Optional, whatARunIs);
  merging.option("--plan", options.planFile, "FILE",
                 "The plan that every part must follow; by default the first part's");
  merging.option("-o,--out", options.out, "DIR", "Put the record in this new folder");
  merging.action([&options](bool json) { return merge(options, json); });

  Command reporting = root.subcommand("report", "Render a run", "assay report last --format html -o report.html");
  reporting.argument("RUN", options.run, Command::Need::Optional, whatARunIs + " (the default)");
  reporting.option("--format", options.format, "FORMAT", "text, json, junit, markdown or html");
  reporting.option("-o,--out", options.out, "FILE", "Write it there and not to stdout");
  reporting.action([&options](bool json) { return report(options, json); });

  Command comparing = root.subcommand("diff", "Show what got better, worse and slower", "assay diff yesterday/ last");
  comparing.argument("BEFORE", options.run, Command::Need::Required, whatARunIs);
  comparing.argument("AFTER", options.other, Command::Need::Required, whatARunIs);
  comparing.action([&options](bool json) { return diff(options, json); });

  Command runs = root.subcommand("run", "List and carry run records", "assay run list");
  runs.subcommand("list", "List the stored runs, oldest first", "assay run list").action(listRuns);
  Command packing = runs.subcommand("pack", "Make one file of a record", "assay run pack last -o run.tar.zst");
  packing.argument("RUN", options.run, Command::Need::Optional, whatARunIs + " (the default)");
  packing.option("-o,--out", options.out, "FILE|DIR", "Where the archive goes; by default here");
  packing.action([&options](bool json) { return packRun(options, json); });
  Command timing = runs.subcommand("durations", "Give how long packages took, for balancing shards",
                                   "assay run durations last -o policies/durations.json");
  timing.argument("RUN", options.runs, Command::Need::Required, whatARunIs + "; several give medians");
  timing.option("-o,--out", options.out, "FILE", "Write it there and not to stdout");
  timing.action([&options](bool) { return printDurations(options); });
}

const CommandFile recordCommands(60, addRecordCommands);

} // namespace
} // namespace assay
