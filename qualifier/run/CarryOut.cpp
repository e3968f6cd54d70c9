#include "qualifier/run/CarryOut.h"

#include "payloads/Dev.h"
#include "qualifier/reuse/Fingerprints.h"
#include "qualifier/run/Listeners.h"
#include "qualifier/run/Slurm.h"
#include "support/Error.h"
#include "support/Interrupt.h"

#include <algorithm>

namespace assay {
namespace {

bool foundSomething(const StoredRun &run) {
  return std::ranges::any_of(run.record.part, [&](size_t job) {
    auto done = run.record.results.find(job);
    if (done == run.record.results.end()) return run.folder.readSuspicion(run.record, job).has_value();
    return done->second.outcome != Outcome::NoTests && done->second.outcome != Outcome::NotApplicable;
  });
}

bool mayBecomeEvidence(const Plan &plan, const Payload &payload) {
  return !payload.manifest.whyNotEvidence() &&
         std::ranges::any_of(plan.jobs, [](const Job &job) { return !job.cache || job.count > 1; });
}

/// Nothing tells which results came before a change, so all would be evidence for a compiler that may not have made
/// them.
void discardIfChanged(const StoredRun &run, const Payload &payload, const std::optional<PayloadFingerprint> &watch) {
  if (!watch || watch->changes().empty()) return;
  try {
    payload.verify();
  } catch (const Error &error) {
    RunStore().discard(run.record.id, run.folder);
    throw environmentError("run {} is discarded, since its payload changed while it ran:\n{}", run.record.id,
                           error.what());
  }
}

} // namespace

void carryOut(StoredRun &run, const Payload &payload, const RunOptions &options) {
  Record &record = run.record;
  FileLock claim = run.folder.claim();
  TemporaryFolder::removeAbandoned();
  record = run.folder.read();
  gatherShards(record, run.folder);
  if (!fs::is_directory(record.directory)) record.directory = fs::current_path();
  requireCurrentLlvm(payload);
  // Evidence is for the payload's identity, so the payload must still be what was built.
  std::optional<PayloadFingerprint> watch;
  if (mayBecomeEvidence(record.plan, payload)) {
    watch.emplace(payload, Home::fromEnvironment());
    payload.verify();
  }

  const Listener tell = inTurn({recordKeeper(run), logWriter(record.plan, options.explains), progressBar()});
  tell(event::Remark{fmt::format("run {}: {} of {} jobs to do, with {}", record.id,
                                 record.part.size() - record.results.size(), record.part.size(),
                                 payload.manifest.name)});
  try {
    if (options.onSlurm)
      runOnSlurm(payload, options, run, tell);
    else
      runJobs(payload, options, run, tell);
    requireSomethingSelected(record);
    requireCurrentLlvm(payload);
  } catch (const Interrupted &) {
    discardIfChanged(run, payload, watch);
    tell(event::Remark{fmt::format("interrupted; `assay qualify {}--resume {}` does what is left",
                                   options.onSlurm ? "--engine slurm " : "", record.id)});
    throw;
  } catch (const Error &error) {
    if (error.code() == ExitCode::BadInput && run.isNew && !foundSomething(run))
      RunStore().discard(record.id, run.folder);
    else
      discardIfChanged(run, payload, watch);
    throw;
  }
  discardIfChanged(run, payload, watch);
}

} // namespace assay
