// Stock Go runs for every package, not only after a failure: nothing else can show that a
// subtest went missing. Its clean sweeps are cached, and serve every payload.
#include "qualifier/run/JobRun.h"

#include "qualifier/go/Inspection.h"
#include "qualifier/judge/BoundedText.h"
#include "qualifier/judge/Cause.h"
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

/// Go's linker drops these from a program that cannot start another.
bool mayStartPrograms(const Inspection &inspection) {
  return std::ranges::any_of(inspection.symbols, [](const Inspection::Symbol &symbol) {
    return symbol.name.starts_with("syscall.forkAndExecInChild") || symbol.name == "syscall.Exec";
  });
}

} // namespace

JobRun::JobRun(const Workshop &workshop, size_t index)
    : index(index), job(workshop.plan.jobs[index]), workshop(workshop), program(workshop.llvm.program(job.package)),
      folder(workshop.scratch / std::to_string(index)) {
  result.executor = workshop.executor.name();
  result.isolated = workshop.executor.namespaces.loopbackOnly;
  result.root = workshop.executor.runsAsRoot();
}

template <class Work> auto JobRun::timed(const char *what, Work work) {
  double start = secondsSinceEpoch();
  auto value = work();
  result.spans.push_back({what, lane, start, secondsSinceEpoch() - start});
  return value;
}

std::string JobRun::keyOf(bool stock) const {
  return ResultCache::keyOf((stock ? workshop.stock : workshop.llvm).go(),
                            (stock ? stockCompiled : compiled).contentKey, workshop.executor, job, workshop.plan.tests);
}

bool JobRun::takeFromCache() { return takeFromCache(keyOf(false)); }

bool JobRun::takeFromCache(const std::string &key) {
  if (!job.cache || earlier || !workshop.keep.empty() || !compiled.error.empty()) return false;
  std::optional<Result> known = workshop.cache.findResult(key, job);
  if (!known) return false;
  known->spans = result.spans;
  if (!result.binarySha256.empty()) known->binarySha256 = result.binarySha256;
  result = std::move(*known);
  return true;
}

void JobRun::failToBuild(const std::string &complaint, bool stockMayFailToo) {
  requireDiskSpace(complaint, {workshop.scratch, workshop.llvm.go().home.cache});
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

bool JobRun::build() {
  std::optional<std::string> key = workshop.memo.keyOfBinary(job.package, compiled);
  if (!key || program || !workshop.keep.empty()) return timed("link", [&] { return linkAndInspect(); });
  if (workshop.llvm.keepsSourcePaths(job.package)) *key += "-paths";
  fs::path file = binaryIn(folder, job, false);
  if (std::optional<BinaryFacts> known = workshop.binaries.fetch(*key, file)) {
    result.binarySha256 = known->sha256;
    result.functions = known->functions;
    dependsOnPayload = known->dependsOnPayload;
    return true;
  }
  return timed("link", [&] {
    if (!linkAndInspect()) return false;
    if (workshop.memo.stillHolds(job.package, compiled))
      workshop.binaries.keep(*key, file, {result.binarySha256, result.functions, dependsOnPayload});
    return true;
  });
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
    return true;
  }

  Inspection inspection = workshop.llvm.inspect(job.package, file);
  if (go.build.scope == Scope::Package && inspection.functions.nativeInScope > 0 && go.build.native.empty()) {
    dependsOnPayload = true;
    complaint = workshop.llvm.reachingIntoDependencies().link(job.package, file);
    if (!complaint.empty()) return failToBuild(complaint, false), false;
    inspection = workshop.llvm.inspect(job.package, file);
  }
  result.functions = inspection.functions;
  if (program && inspection.functions.llvm + inspection.functions.native == 0)
    return setAside("it holds no function to compile"), false;
  result.binarySha256 = sha256OfFile(file);
  if (program && program->recipe.runs && !mayStartPrograms(inspection))
    keyOfCode = ResultCache::keyOf(go, workshop.llvm.programBuild(job.package, file).contentKey(), workshop.executor,
                                   job, workshop.plan.tests);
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
  return TestBinary::of(binaryIn(folder, job, stock), stock ? workshop.stock : workshop.llvm, workshop.executor, job,
                        workshop.plan.tests);
}

Sweep JobRun::sweepOf(bool stock, const std::string &label, const std::set<std::string> &only) {
  TestBinary program = binary(stock);
  if (stock && !exists(program.file)) {
    std::string complaint = timed("stock", [&] { return workshop.stock.link(job.package, program.file); });
    requireDiskSpace(complaint, {});
    if (!complaint.empty())
      throw environmentError("stock Go cannot build {}, so there is nothing to compare with:\n{}", job.package,
                             complaint);
  }
  TestBinary::Request request{only, {}, folder / fmt::format("{:02}-{}", ++sweeps, label)};
  if (only.empty())
    request.accessLog = program.file.parent_path() / "access";
  else
    for (const Sweep *whole : {&trial.first, &trial.stock.front()})
      for (const auto &[name, test] : whole->tests)
        if (name != theProcess && !only.contains(topLevel(name))) request.others.insert(topLevel(name));
  return timed(stock ? "stock" : "test", [&] { return program.sweep(request); });
}

Sweep JobRun::sweepRepeatedly(const std::string &label) {
  for (trial.passes = 0;;) {
    Sweep sweep = sweepOf(false, label);
    if (!faultsOf(sweep, trial.stock).empty() || ++trial.passes == job.count) return sweep;
  }
}

std::optional<Inputs> JobRun::inputsOf(bool stock) const {
  const Go &go = workshop.llvm.go();
  // All that a program is made of lies in the payload, and so in its keys, unless C's tools had a hand in it.
  if (program && (program->recipe.needsCgo || go.build.cgo || !go.build.ldflags.empty())) return std::nullopt;
  if (program) return Inputs();
  return collectInputs({binaryIn(folder, job, stock).parent_path() / "access",
                        workshop.llvm.package(job.package).directory,
                        go.payload.goRoot(),
                        compiled.sourceFolders,
                        {"/proc", "/sys", "/dev", workshop.scratch, go.environment()["GOCACHE"]},
                        workshop.started});
}

Sweep JobRun::baseline() {
  if (std::optional<Sweep> known = workshop.cache.findBaseline(keyOf(true))) return std::move(*known);
  Sweep sweep = sweepOf(true, "stock");
  if (std::optional<Inputs> inputs = inputsOf(true)) workshop.cache.storeBaseline(keyOf(true), sweep, *inputs);
  return sweep;
}

bool JobRun::runFirst(int worker) {
  lane = worker;
  // Where a recipe only builds, that is what must pass again and again.
  for (int left = program && !program->recipe.runs ? job.count : 1; left > 0; --left)
    if (!build()) return true;
  if (workshop.executor.kind == Executor::Kind::None) {
    result.outcome = Outcome::Built;
    return true;
  }
  if (keyOfCode && inputsOf(false) && takeFromCache(*keyOfCode)) {
    workshop.cache.storeAlias(keyOf(false), *keyOfCode);
    return true;
  }
  // A program has no subtests to lose, so stock Go is asked about it only after a failure.
  trial.stock = {program ? Sweep() : baseline()};
  trial.selectedDepth = program ? 1 : patternDepth(binary(false).filter);
  trial.first = sweepRepeatedly("llvm");
  if (trial.passes < job.count) {
    if (program) trial.stock = {sweepOf(true, "stock")};
    workshop.cache.forget(keyOf(false));
    if (keyOfCode) workshop.cache.forget(*keyOfCode);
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
  if (result.outcome > Outcome::NoTests || trial.stock.size() > 1) return;
  std::optional<Inputs> inputs = inputsOf(false);
  if (!inputs) return;
  // An adopted payload's compiler leaves no witness.
  inputs->dependsOnPayload |= dependsOnPayload || workshop.llvm.go().payload.manifest.kind == PayloadKind::Adopted;
  workshop.cache.storeResult(keyOfCode.value_or(keyOf(false)), job, result, *inputs);
  if (keyOfCode) workshop.cache.storeAlias(keyOf(false), *keyOfCode);
}

std::vector<std::string> JobRun::storeLogs(const RecordFolder &record) const {
  std::vector<std::string> logs;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder))
    if (entry.path().extension() == ".log")
      logs.push_back(record.writeLog(index, entry.path().filename(), printable(readFile(entry))));
  std::ranges::sort(logs);
  return logs;
}

void JobRun::recordSuspicion(const RecordFolder &record) const {
  Result soFar = result;
  judge(trial, {}, soFar);
  if (earlier && earlier->outcome >= soFar.outcome) return;
  soFar.logs = storeLogs(record);
  record.writeSuspicion(index, job, soFar);
}

void JobRun::conclude(const RecordFolder &record) {
  if (!holdToSuspicion(result, earlier) && exists(folder) &&
      (result.outcome > Outcome::Built || trial.stock.size() > 1))
    result.logs = storeLogs(record);
  removeTree(folder);
  trial = {};
}

} // namespace assay
