// Stock Go runs for every package, not only after a failure: nothing else can show that a
// subtest went missing. Its clean sweeps of std are cached.
#include "qualifier/run/JobRun.h"

#include "qualifier/go/Inspection.h"
#include "qualifier/judge/BoundedText.h"
#include "qualifier/judge/Cause.h"
#include "qualifier/judge/OwnLimit.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/record/Printable.h"
#include "support/Error.h"
#include "support/Sha256.h"

#include <algorithm>
#include <fstream>

namespace assay {
namespace {

/// How often stock Go is given the chance to flake like the LLVM build did.
constexpr int stockFlakeTries = 4;

double secondsSinceEpoch() {
  return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

fs::path binaryIn(const fs::path &folder, const Job &job, bool stock) {
  return folder / (stock ? "stock" : "llvm") / (fs::path(job.package).filename().string() + ".test");
}

} // namespace

JobRun::JobRun(const Workshop &workshop, size_t index)
    : index(index), job(workshop.plan.jobs[index]), workshop(workshop), program(workshop.llvm.program(job.package)),
      folder(workshop.scratch / std::to_string(index)) {
  result.executor = workshop.executor.name();
  result.isolated = workshop.executor.namespaces.loopbackOnly;
  result.root = workshop.executor.runsAsRoot();
  result.sources = workshop.sources.hashesOf(job.package);
  result.sourcesAreKnown = true;
  if (!program) cachedBaseline = workshop.cache.findBaseline(job);
}

template <class Work> auto JobRun::timed(const char *what, Work work) {
  double start = secondsSinceEpoch();
  auto value = work();
  result.spans.push_back({what, lane, start, secondsSinceEpoch() - start});
  return value;
}

/// C's tools read headers and libraries that the cache does not know.
bool JobRun::mayBeCached() const { return !program || !program->recipe.needsCgo; }

bool JobRun::takeFromCache() {
  bool isOnlyBuilt = program && !program->recipe.runs;
  if (!mayBeCached() || isOnlyBuilt || earlier || !workshop.keep.empty()) return false;
  std::optional<Result> known = workshop.cache.findForBinary(job, binaryKey);
  if (!known) return false;
  workshop.cache.rememberBinary(job, binaryKey);
  known->spans = result.spans;
  known->binarySha256 = result.binarySha256;
  known->functions = result.functions;
  result = std::move(*known);
  return true;
}

void JobRun::failToBuild(const std::string &complaint, bool stockMayFailToo) {
  requireDiskSpace(complaint, {workshop.scratch, workshop.llvm.go().home.cache});
  requireSoundObjects(compiled);
  workshop.cache.cancel(job, binaryKey);
  if (stockMayFailToo && !needsStockBuild()) stockCompiled = workshop.stock.compile({job.package})[job.package];
  std::string stockComplaint = stockCompiled.error;
  if (stockMayFailToo && (program || compiled.error.empty()))
    stockComplaint = workshop.stock.link(job.package, binaryIn(folder, job, true));
  result.cause = causeOfBuildFailure(complaint);
  bool alike = stockMayFailToo && !stockComplaint.empty() && causeOfBuildFailure(stockComplaint) == result.cause;
  result.outcome = alike ? Outcome::BaselineFail : Outcome::BuildFail;
  BoundedText excerpt(12 << 10, 4 << 10);
  excerpt.append(complaint);
  result.excerpt = printable(excerpt.text());
  std::ofstream(folder / "build.log") << complaint;
}

void JobRun::setAside(const std::string &reason) {
  result.outcome = Outcome::NotApplicable;
  result.cause = reason;
}

bool JobRun::linkAndInspect() {
  if (program && !program->recipe.notApplicable.empty()) return setAside(program->recipe.notApplicable), false;
  const Go &go = workshop.llvm.go();
  fs::path file = binaryIn(folder, job, false);
  create_directories(folder);
  std::string complaint = compiled.error.empty() ? workshop.llvm.link(job.package, file) : compiled.error;
  if (!complaint.empty()) return failToBuild(complaint, true), false;
  if (go.payload.manifest.kind == PayloadKind::Adopted) {
    result.notes.emplace_back("unattested: an adopted payload cannot show what LLVM compiled");
    binaryKey = result.binarySha256 = sha256OfFile(file);
    return true;
  }

  Inspection inspection = workshop.llvm.inspect(job.package, file);
  if (go.build.scope == Scope::Package && inspection.functions.nativeInScope > 0 && go.build.native.empty()) {
    complaint = workshop.llvm.reachingIntoDependencies().link(job.package, file);
    if (!complaint.empty()) return failToBuild(complaint, false), false;
    inspection = workshop.llvm.inspect(job.package, file);
  }
  result.functions = inspection.functions;
  if (program && inspection.functions.llvm + inspection.functions.native == 0)
    return setAside("it holds no function to compile"), false;
  result.binarySha256 = sha256OfFile(file);
  binaryKey = program ? workshop.llvm.programBuild(job.package, file).contentKey() : result.binarySha256;
  keepEvidence();
  complaint = faultInCoverage(inspection, job.package, go.build.scope);
  if (!complaint.empty()) failToBuild(complaint, false);
  return complaint.empty();
}

void JobRun::keepEvidence() const {
  if (workshop.keep.empty()) return;
  fs::path place = workshop.keep / job.package, file = binaryIn(folder, job, false);
  create_directories(place);
  copy_file(file, place / file.filename(), fs::copy_options::overwrite_existing);
  if (!compiled.objectFile.empty())
    copy_file(compiled.objectFile, place / file.filename().replace_extension(".a"),
              fs::copy_options::overwrite_existing);
}

TestBinary JobRun::binary(bool stock) const {
  return TestBinary::of(binaryIn(folder, job, stock), stock ? workshop.stock : workshop.llvm,
                        stock ? workshop.stockExecutor : workshop.executor, job, workshop.plan.tests);
}

Sweep JobRun::sweepOf(bool stock, const std::string &label, const std::set<std::string> &only) {
  TestBinary program = binary(stock);
  if (stock && !exists(program.file)) {
    std::string complaint = timed("stock", [&] { return workshop.stock.link(job.package, program.file); });
    requireDiskSpace(complaint, {});
    if (!complaint.empty()) {
      requireSoundObjects(workshop.stock.compile({job.package})[job.package]);
      throw environmentError("stock Go cannot build {}, so there is nothing to compare with:\n{}", job.package,
                             complaint);
    }
    if (!program.program) listed = program.list(conduct);
  }
  TestBinary::Request request{only, {}, folder / fmt::format("{:02}-{}", ++sweeps, label), listed};
  if (!only.empty())
    for (const Sweep *whole : {&trial.first, &trial.stock.front()})
      for (const auto &[name, test] : whole->tests)
        if (name != theProcess && !only.contains(topLevel(name))) request.others.insert(topLevel(name));
  Sweep sweep = timed(stock ? "stock" : "test", [&] { return program.sweep(request); });
  conduct.add(sweep.conduct);
  return sweep;
}

Sweep JobRun::sweepRepeatedly(const std::string &label) {
  for (trial.passes = 0;;) {
    Sweep sweep = sweepOf(false, label);
    if (!faultsOf(sweep, trial.stock).empty() || ++trial.passes == job.count) return sweep;
  }
}

Sweep JobRun::baseline() {
  if (!cachedBaseline) {
    Sweep sweep = sweepOf(true, "stock");
    sweep.conduct.startedPrograms = conduct.startedPrograms;
    workshop.cache.rememberBaseline(job, sweep);
    return sweep;
  }
  // It was clean, so it ended all that its binary lists.
  for (const auto &[name, test] : cachedBaseline->tests)
    if (name != theProcess && name == topLevel(name)) listed[name] = test.ends.size();
  conduct.add(cachedBaseline->conduct);
  result.baselineCached = true;
  return *cachedBaseline;
}

bool JobRun::runFirst(int worker) {
  lane = worker;
  // Where a recipe only builds, that is what must pass again and again.
  for (int left = program && !program->recipe.runs ? job.count : 1; left > 0; --left)
    if (!timed("link", [&] { return linkAndInspect(); })) return true;
  if (workshop.sources.touchedSince(job.package)) {
    result.sourcesAreKnown = false;
    result.notes.emplace_back("its sources changed while it was built");
  }
  if (workshop.executor.kind == Executor::Kind::None) {
    result.outcome = Outcome::Built;
    return true;
  }
  if (takeFromCache()) return true;
  // A program has no subtests to lose, so stock Go is asked about it only after a failure.
  trial.stock = {program ? Sweep() : baseline()};
  trial.selectedDepth = program ? 1 : patternDepth(binary(false).filter);
  trial.first = sweepRepeatedly("llvm");
  if (trial.passes < job.count) {
    workshop.cache.cancel(job, binaryKey);
    requireSoundObjects(compiled);
    if (program) trial.stock = {sweepOf(true, "stock")};
    return false;
  }
  finish();
  return true;
}

void JobRun::runAgainAlone() {
  lane = 0;
  std::set<std::string> suspects = suspectsOf(trial);
  if (!suspects.empty()) trial.alone = sweepOf(false, "llvm-alone", suspects);
  trial.stock.push_back(sweepOf(true, "stock-alone", suspects));
  if (needsWholeStock(trial)) trial.stock.push_back(sweepOf(true, "stock-again"));
  if (needsWholeRetry(trial)) trial.again = sweepRepeatedly("llvm-again");
  for (int i = 0; i < stockFlakeTries && looksFlaky(trial); ++i)
    trial.stock.push_back(sweepOf(true, "stock-alone", suspects));
  requireDiskSpace("", {workshop.scratch, workshop.llvm.go().home.cache});
  finish();
}

void JobRun::finish() {
  std::vector<std::string> watched;
  std::ranges::set_union(job.listedTests, job.watchedTests, std::back_inserter(watched));
  judge(trial, watched, result);
  bool isExcused = result.outcome == Outcome::BaselineFail ? workshop.plan.allowBaselineFail : result.stockFlakes;
  if (isExcused && (trial.again ? *trial.again : trial.first).gaveUp)
    throw OwnLimit("so many of its processes died, under stock Go too, that the later tests were not tried; skip the "
                   "tests that die with `assay demote --test`");
  if (result.outcome > Outcome::NoTests)
    workshop.cache.cancel(job, binaryKey);
  else if (trial.stock.size() == 1 && mayBeCached() && workshop.keep.empty())
    workshop.cache.remember(job, binaryKey, result, conduct);
}

std::vector<std::string> JobRun::storeLogs(const RecordFolder &record) const {
  std::vector<std::string> logs;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder))
    if (entry.path().extension() == ".log")
      logs.push_back(record.writeLog(index, entry.path().filename(), printable(readFile(entry))));
  std::ranges::sort(logs);
  return logs;
}

void JobRun::recordSuspicion(const Record &record, const RecordFolder &place) const {
  Result soFar = result;
  judge(trial, {}, soFar);
  if (earlier && earlier->outcome >= soFar.outcome) return;
  soFar.run = record.id;
  soFar.logs = storeLogs(place);
  soFar.notes.emplace_back("the run ended before it looked at this failure again");
  place.writeSuspicion(record, index, soFar);
}

void JobRun::conclude(const RecordFolder &record) {
  if (!holdToSuspicion(result, earlier) && exists(folder) &&
      (result.outcome > Outcome::Built || trial.stock.size() > 1))
    result.logs = storeLogs(record);
  removeTree(folder);
  trial = {};
  cachedBaseline.reset();
  compiled = stockCompiled = {};
}

} // namespace assay
