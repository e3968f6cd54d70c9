// `assay report`, `merge` and `diff`: all that needs only records, and no payload.
#include "qualifier/cli/Shared.h"
#include "qualifier/report/Comparison.h"
#include "qualifier/runs/Merge.h"
#include "qualifier/runs/Rendering.h"
#include "support/Progress.h"

namespace assay {
namespace {

struct RecordOptions {
  std::string run = "last", other, format, out, planFile;
  std::vector<std::string> runs;
};

Answer report(const RecordOptions &options, bool json) {
  Renderer renderer = options.format.empty() ? rendererForFile(options.out) : rendererNamed(options.format);
  if (json) renderer = renderJson;
  return deliver(
      renderRun(RunStore().open(options.run), renderer, options.out.empty() && wantsColor(STDOUT_FILENO), options.out),
      options.out);
}

Answer diff(const RecordOptions &options, bool json) {
  Record before = RunStore().open(options.run).record, after = RunStore().open(options.other).record;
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

void addRecordCommands(Command &root) {
  auto &options = root.options<RecordOptions>();

  Command merging = root.subcommand("merge", "Make one record and one verdict of a plan's parts",
                                    "assay merge amd64/ arm64/ --plan plan.json -o joint/");
  merging.argument("RUN", options.runs, Command::Need::Optional, whatARunIs);
  merging.option("--plan", options.planFile, "FILE",
                 "The plan that every part must follow; by default the first part's");
  merging.option("-o,--out", options.out, "DIR", "Put the record in this new folder");
  merging.action(
      [&options](bool json) { return showRun(mergeRuns(options.runs, options.planFile, options.out), json); });

  Command reporting = root.subcommand("report", "Render a run", "assay report last -o report.html");
  reporting.argument("RUN", options.run, Command::Need::Optional, whatARunIs + " (the default)");
  reporting.option("--format", options.format, "FORMAT",
                   "text, json, junit, markdown or html; by default as the name of -o ends");
  reporting.option("-o,--out", options.out, "FILE", "Write it there and not to stdout");
  reporting.action([&options](bool json) { return report(options, json); });

  Command comparing = root.subcommand("diff", "Show what got better, worse and slower", "assay diff yesterday/ last");
  comparing.argument("BEFORE", options.run, Command::Need::Required, whatARunIs);
  comparing.argument("AFTER", options.other, Command::Need::Required, whatARunIs);
  comparing.action([&options](bool json) { return diff(options, json); });
}

const CommandFile recordCommands(60, addRecordCommands);

} // namespace
} // namespace assay
