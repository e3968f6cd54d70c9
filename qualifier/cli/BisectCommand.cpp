// `assay bisect`: from a recorded failure to a function and an LLVM pass, or to a dated payload.
#include "qualifier/bisect/Bisection.h"
#include "qualifier/bisect/PayloadBisection.h"
#include "qualifier/cli/Reenactment.h"
#include "qualifier/record/Json.h"
#include "qualifier/repro/EvidenceFolder.h"
#include "qualifier/repro/RecordedPayload.h"
#include "support/Text.h"

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

struct BisectOptions : ReenactOptions {
  std::pair<std::string, std::string> payloads;
};

Symptom symptomOf(const Reenactment &again, const BisectOptions &options) {
  Symptom symptom{again.job(), again.plan.tests, again.failedFilter};
  symptom.tries = options.count.value_or(symptom.tries);
  return symptom;
}

Json textOrNone(const std::string &text) { return text.empty() ? Json() : Json(text); }

/// `document` and `lines` hold what was found.
Answer showBisection(bool json, const std::string &obstacle, const Certainty &certainty, Json document,
                     const std::vector<std::string> &lines) {
  document.update({{"obstacle", obstacle},
                   {"failures", certainty.failures},
                   {"runs", certainty.runs},
                   {"confidence", certainty.confidence()},
                   {"builds", certainty.builds}});
  if (json)
    fmt::print("{}", writeDocument(document));
  else
    printLines(obstacle.empty() ? lines : std::vector{"no culprit: " + obstacle});
  if (!json && obstacle.empty() && certainty.failures < certainty.runs)
    printLines({fmt::format("It failed in {} of {} runs, so probes were repeated; this is about {}% sure.",
                            certainty.failures, certainty.runs, std::floor(100 * certainty.confidence()))});
  return answer(obstacle.empty());
}

Answer bisectFunctions(const BisectOptions &options, bool json) {
  Reenactment again = reenact(options);
  if (again.go.payload.manifest.kind == PayloadKind::Adopted)
    throw badInput("an adopted payload cannot switch functions");
  fs::path evidence = again.folder(options, "bisect") / "culprit";
  if (exists(evidence) && !is_empty(evidence) && !exists(evidence / "index.md"))
    throw badInput("{} would be replaced, and holds no finished bisection; remove it, or --keep another folder",
                   evidence.string());
  Culprit found = bisect(again.go, symptomOf(again, options), evidence, options.function);

  std::vector<std::string> packages, functions, passes;
  std::string difference;
  auto addOnce = [](std::vector<std::string> &names, const std::string &name) {
    if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
  };
  for (const GuiltyFunction &function : found.functions) {
    functions.push_back(function.name);
    addOnce(packages, function.package);
    addOnce(passes, function.pass);
    difference += function.difference;
  }
  if (found.obstacle.empty())
    writeEvidenceIndex(evidence, "The smallest failing build of " + again.job().package + ": " + join(functions, ", "));
  std::string blame = !found.failsAtO0 ? join(passes, ", ")
                      : *found.failsAtO0
                          ? "none: it fails at O0 too, so look at lowering and code generation"
                          : "none: it passes at O0, and needs no optional IR pass, so look at code generation";
  return showBisection(json, found.obstacle, found.certainty,
                       {{"package", packages.empty() ? Json() : Json(packages.front())},
                        {"packages", packages},
                        {"functions", functions},
                        {"pass", passes.empty() ? Json() : Json(passes.front())},
                        {"passes", passes},
                        {"fails_at_O0", found.failsAtO0 ? Json(*found.failsAtO0) : Json()},
                        {"diff", difference},
                        {"evidence", textOrNone(found.obstacle.empty() ? evidence.string() : "")}},
                       {difference, "package:   " + join(packages, ", "), "functions: " + join(functions, ", "),
                        "pass:      " + blame, "evidence:  " + (evidence / "index.md").string()});
}

std::vector<std::string> changesBetweenPayloads(const Manifest &good, const Manifest &bad) {
  std::vector<std::string> changes;
  if (good.llvm != bad.llvm) changes.push_back("LLVM, from " + good.llvm.describe() + " to " + bad.llvm.describe());
  if (good.goVersion != bad.goVersion) changes.push_back("Go, from " + good.goVersion + " to " + bad.goVersion);
  if (good.link != bad.link) changes.push_back("the link, from " + good.link + " to " + bad.link);
  bool committed = !good.assayRevision.empty() && !bad.assayRevision.empty() && good.assayRevision != bad.assayRevision;
  if (good.compilerSources != bad.compilerSources)
    changes.push_back(committed ? fmt::format("compiler/, in {:.12}..{:.12}", good.assayRevision, bad.assayRevision)
                                : "compiler/");
  return changes;
}

Answer bisectDates(BisectOptions options, bool json) {
  if (!options.compiler.payload.empty() || !options.keep.empty() || !options.function.empty())
    throw badInput("--payloads goes with none of --payload, --keep and --function");
  Store store(Home::fromEnvironment());
  Remotes remotes = Workspace(options.workspace).remotes();
  Payload good = storedOrFetched(store, remotes, options.payloads.first);
  options.compiler.payload = storedOrFetched(store, remotes, options.payloads.second).root;
  Reenactment again = reenact(options, WithoutRecord::UseDefaults);
  BadPayload found = bisectPayloads(good, again.go, symptomOf(again, options), remotes);

  Manifest lastGood = found.lastGood.value_or(Manifest()), firstBad = found.firstBad.value_or(Manifest());
  std::vector<std::string> changes = changesBetweenPayloads(lastGood, firstBad);
  std::vector<std::string> lines = {"first bad: " + firstBad.name, "last good: " + lastGood.name};
  for (const std::string &name : found.untested) lines.push_back("untested:  " + name);
  for (const std::string &change : changes) lines.push_back("changed:   " + change);
  return showBisection(json, found.obstacle, found.certainty,
                       {{"package", again.job().package},
                        {"functions", Json::array()},
                        {"pass", Json()},
                        {"payload", textOrNone(firstBad.name)},
                        {"last_good", textOrNone(lastGood.name)},
                        {"untested", found.untested},
                        {"changes", changes}},
                       lines);
}

void addBisectCommand(Command &root) {
  Command command = root.subcommand("bisect", "Narrow a failure to a function and an LLVM pass, or to a dated payload",
                                    "assay bisect compress/flate");
  auto &options = command.options<BisectOptions>();
  options.addTo(command);
  command.option("--payloads", options.payloads, "GOOD BAD", "Find the first bad payload after GOOD");
  command.action([&options](bool json) {
    if (options.payloads.first.empty() != options.payloads.second.empty()) throw badInput("--payloads takes two names");
    return options.payloads.first.empty() ? bisectFunctions(options, json) : bisectDates(options, json);
  });
}

const CommandFile bisectCommand(62, addBisectCommand);

} // namespace
} // namespace assay
