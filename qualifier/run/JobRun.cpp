#include "qualifier/run/JobRun.h"

#include "qualifier/judge/TestPattern.h"
#include "qualifier/record/Printable.h"
#include "qualifier/record/RunStore.h"
#include "qualifier/subject/Baseline.h"
#include "support/Interrupt.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

/// A stop that reaches a test's own child first looks like any other failure. Recorded, it would blame LLVM or, under
/// stock Go, excuse it.
void ruleOutAStop() { sleepUnlessInterrupted(std::chrono::milliseconds(100)); }

} // namespace

double secondsSinceEpoch() {
  return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

JobRun::JobRun(const Workshop &workshop, size_t index, std::optional<Result> earlier)
    : index(index), job(workshop.plan.jobs[index]), workshop(workshop), subject(workshop.subjects.at(job.package)),
      earlier(std::move(earlier)), folder(workshop.llvm.go.scratch / std::to_string(index)) {
  const Executor &executor = workshop.llvm.executor;
  result.executor = executor.name();
  result.isolated = executor.namespaces.loopbackOnly;
  result.root = executor.runsAsRoot();
  result.sources = workshop.sources.hashesOf(job.package);
  result.sourcesAreKnown = true;
  if (subject.traits.hasNamedTests) cachedBaseline = workshop.cache.findBaseline(circumstances());
}

template <class Work> auto JobRun::timed(const char *what, Work work) {
  double start = secondsSinceEpoch();
  auto value = work();
  result.spans.push_back({what, lane, start, secondsSinceEpoch() - start});
  return value;
}

Circumstances JobRun::circumstances() const {
  return {.plan = workshop.plan,
          .job = job,
          .keepsStages = !workshop.keep.empty(),
          .isSuspect = earlier.has_value(),
          .usesCTools = subject.traits.usesCTools,
          .isOnlyBuilt = !subject.traits.runs};
}

bool JobRun::runBesideOthers(int worker) {
  lane = worker;
  build.emplace(workshop, job, compiled, folder);
  if (!buildOrSettle()) {
    explain("did not run, since its outcome is " + nameOf(result.outcome));
  } else if (!takeFromCache()) {
    const bool hasNamedTests = subject.traits.hasNamedTests;
    trial = newTrial(job.count, hasNamedTests,
                     hasNamedTests ? patternDepth(build->llvm.launch(job, workshop.plan.tests).filter) : 1);
    for (std::optional<Attempt> attempt; (attempt = nextAttempt(trial));) {
      if (attempt->needsMachineAlone) {
        raiseSuspicion();
        return false;
      }
      make(*attempt);
    }
    judgeTrial();
  }
  end();
  return true;
}

void JobRun::runAlone() {
  lane = 0;
  while (std::optional<Attempt> attempt = nextAttempt(trial)) make(*attempt);
  workshop.requireRoom("");
  judgeTrial();
  end();
}

/// False if the result has its outcome already.
bool JobRun::buildOrSettle() {
  // Where building is the whole test, that is what must pass again and again.
  for (int left = subject.traits.runs ? 1 : job.count; left > 0; --left)
    if (!timed("link", [&] { return build->make(result); })) return false;
  if (workshop.sources.touchedSince(job.package)) {
    result.sourcesAreKnown = false;
    result.notes.emplace_back("its sources changed while it was built");
  }
  if (workshop.llvm.executor.kind != Executor::Kind::None) return true;
  result.outcome = Outcome::Built;
  return false;
}

bool JobRun::takeFromCache() {
  Lookup<Result> known = workshop.cache.findForBinary(circumstances(), build->key);
  explain(known.found ? "did not run, since the binary that it was linked to has passed before"
                      : "runs, since " + known.reason);
  if (!known.found) return false;
  known.found->spans = result.spans;
  known.found->binarySha256 = result.binarySha256;
  known.found->functions = result.functions;
  result = std::move(*known.found);
  return true;
}

void JobRun::make(const Attempt &attempt) {
  const bool mayBeCached = attempt.step == Step::Baseline && subject.traits.hasNamedTests;
  addSweep(trial, attempt.step, mayBeCached ? baseline(attempt) : sweepFor(attempt));
  if (attempt.needsMachineAlone || !isSuspect(trial)) return;
  workshop.cache.cancel(job, build->key);
  requireSoundObjects(compiled.objects);
}

Sweep JobRun::baseline(const Attempt &attempt) {
  explain(cachedBaseline.found ? "its baseline is reused" : "stock Go runs it too, since " + cachedBaseline.reason);
  if (!cachedBaseline.found) {
    Sweep sweep = sweepFor(attempt);
    sweep.conduct.startedPrograms = conduct.startedPrograms;
    workshop.cache.rememberBaseline(circumstances(), sweep);
    return sweep;
  }
  // It was clean, so it ended all that its binary lists.
  for (const auto &[name, test] : cachedBaseline.found->tests)
    if (name != theProcess && name == topLevel(name)) listed[name] = test.ends.size();
  conduct.add(cachedBaseline.found->conduct);
  result.baselineCached = true;
  return *cachedBaseline.found;
}

Sweep JobRun::sweepFor(const Attempt &attempt) {
  const Launch launch = (attempt.isStock ? build->stock : build->llvm).launch(job, workshop.plan.tests);
  if (attempt.isStock && !exists(launch.file)) {
    const double start = secondsSinceEpoch();
    build->linkStock();
    addSpan({"stock", lane, start, secondsSinceEpoch() - start});
    listed = subject.list(launch, conduct);
  }
  SweepRequest request{attempt.only, {}, folder / fmt::format("{:02}-{}", ++sweeps, attempt.label), listed};
  if (!attempt.only.empty())
    for (const Sweep *whole : {&trial.first, &trial.stock.front()})
      for (const auto &[name, test] : whole->tests)
        if (name != theProcess && !attempt.only.contains(topLevel(name))) request.others.insert(topLevel(name));
  if (attempt.step == Step::First) request.onUnpassed = std::bind_front(&JobRun::suspectEarly, this);
  const bool isBaseline = attempt.step == Step::Baseline || attempt.step == Step::BaselineAgain;
  Sweep sweep = timed(attempt.isStock ? "stock" : "test", [&] {
    return isBaseline ? sweepForBaseline(subject, launch, request) : subject.sweep(launch, request);
  });
  conduct.add(sweep.conduct);
  return sweep;
}

/// The rest of a sweep may take minutes, and the run may end meanwhile.
void JobRun::suspectEarly(const std::string &test, TestStatus status, const std::string &output) {
  const std::optional<Outcome> outcome = outcomeSoFar(trial, test, status);
  if (!outcome || (earlyOutcome && severityOf(*earlyOutcome) >= severityOf(*outcome))) return;
  earlyOutcome = outcome;
  ruleOutAStop();
  workshop.cache.cancel(job, build->key);
  Result soFar = result;
  soFar.outcome = *outcome;
  if (test != theProcess) {
    soFar.failedTests = {printable(test)};
    soFar.tests = {{printable(test), status}};
  }
  soFar.cause = headline(printable(describeFault(test, status)));
  soFar.excerpt = printable("--- " + soFar.cause + "\n" + output);
  soFar.notes.emplace_back("the run ended before the other tests did");
  workshop.tell(event::Suspected{.job = index, .result = std::move(soFar), .sweepGoesOn = true});
}

void JobRun::raiseSuspicion() {
  ruleOutAStop();
  Result soFar = result;
  judge(trial, {}, soFar);
  soFar.notes.emplace_back("the run ended before it looked at this failure again");
  workshop.tell(event::Suspected{index, std::move(soFar), logs()});
}

void JobRun::judgeTrial() {
  std::vector<std::string> watched;
  std::ranges::set_union(job.listedTests, job.watchedTests, std::back_inserter(watched));
  judge(trial, watched, result);
  if (result.outcome == Outcome::NoTests && !subject.traits.tagsOfTests.empty()) {
    result.tagsOfTests = subject.traits.tagsOfTests;
    result.notes.push_back("whether it has tests depends on the build tags " + join(result.tagsOfTests, ", ") +
                           "; see --tags, --cgo and --race");
  }
  bool isExcused = result.outcome == Outcome::BaselineFail ? workshop.plan.allowBaselineFail : result.stockFlakes;
  if (isExcused && (trial.again ? *trial.again : trial.first).gaveUp)
    throw OwnLimit("so many of its processes died, under stock Go too, that the later tests were not tried; skip the "
                   "tests that die with `assay demote --test`");
  if (!ranClean(result.outcome))
    workshop.cache.cancel(job, build->key);
  else if (!isSuspect(trial))
    workshop.cache.remember(circumstances(), build->key, result, conduct);
}

/// Also frees what the job held.
void JobRun::end() {
  const bool hadTrouble = wentWrong(result.outcome) || isSuspect(trial);
  if (hadTrouble) ruleOutAStop();
  const bool earlierFailureStands = holdToSuspicion(result, earlier);
  workshop.tell(event::Ended{index, std::move(result), hadTrouble && !earlierFailureStands ? logs() : Logs()});
  removeTree(folder);
  trial = {};
  cachedBaseline = {};
  build.reset();
  compiled = {};
}

Logs JobRun::logs() const {
  Logs all;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder))
    if (entry.path().extension() == ".log") all[entry.path().filename()] = printable(readFile(entry));
  return all;
}

} // namespace assay
