#include "qualifier/bisect/Bisect.h"

#include "qualifier/go/KeptStages.h"
#include "qualifier/judge/Cause.h"
#include "qualifier/replay/RecordedPayload.h"
#include "qualifier/replay/StageFolder.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

Symptom symptomOf(const Replay &replay, const ReplayRequest &request) {
  Symptom symptom{replay.job(), replay.plan.tests, replay.failedFilter};
  symptom.tries = request.count.value_or(symptom.tries);
  return symptom;
}

} // namespace

BisectedJob bisectJob(const ReplayRequest &request, const fs::path &reportFolder) {
  if (exists(reportFolder) && !(is_directory(reportFolder) && is_empty(reportFolder)))
    throw badInput("{} is in the way; name a new or empty folder for the bug report", reportFolder.string());
  Replay replay = setUpReplay(request);
  if (replay.go.payload.manifest.kind == PayloadKind::Adopted)
    throw badInput("an adopted payload cannot switch functions");
  fs::path folder = replay.folder(request, "bisect") / "culprit";
  if (exists(folder) && !is_empty(folder) && !exists(folder / "index.md"))
    throw badInput("{} would be replaced, and holds no finished bisection; remove it, or --keep another folder",
                   folder.string());
  Culprit found = bisect(replay.go, symptomOf(replay, request), folder, request.function);

  std::optional<BugReport> report;
  if (!reportFolder.empty() && found.obstacle.empty()) report = reportWrongCode(replay, found, reportFolder);
  if (const std::optional<fs::path> reproducer =
          reportFolder.empty() ? std::nullopt : keepReproducer(found.complaint, folder)) {
    found.obstacle.clear();
    found.functions = {{.name = crashedFunction(found.complaint)}};
    found.functions[0].package = packageOfSymbol(found.functions[0].name);
    report = reportCrash(replay, found, *reproducer, reportFolder);
  }

  std::vector<std::string> functions(found.functions.size());
  std::ranges::transform(found.functions, functions.begin(), &GuiltyFunction::name);
  if (found.obstacle.empty())
    finishStages(folder, "The smallest failing build of " + replay.job().package + ": " + join(functions, ", "));
  return {found, folder, report};
}

BisectedPayloads bisectJobAmongPayloads(ReplayRequest request, const std::string &good, const std::string &bad) {
  if (!request.payload.empty() || !request.keep.empty() || !request.function.empty())
    throw badInput("--payloads goes with none of --payload, --keep and --function");
  const Store store(Home::fromEnvironment());
  const Remotes remotes = Workspace(request.workspace).remotes();
  const Payload goodPayload = storedOrFetched(store, remotes, good);
  request.payload = storedOrFetched(store, remotes, bad).root;
  const Replay replay = setUpReplay(request, WithoutRecord::UseDefaults);
  return {replay.job().package, bisectPayloads(goodPayload, replay.go, symptomOf(replay, request), remotes)};
}

} // namespace assay
