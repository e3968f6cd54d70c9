// A probe is a link and some runs. Go's cache and the function cache make most of its compiling free.
#include "qualifier/bisect/Prober.h"

#include "qualifier/bisect/Search.h"
#include "qualifier/judge/Cause.h"
#include "qualifier/judge/Judge.h"
#include "qualifier/judge/TestPattern.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {

double Certainty::confidence() const { return failures == 0 ? 1 : confidenceAfter(cleared, failures, runs); }

Prober::Prober(const Go &go, Symptom symptom, Certainty &certainty)
    : sought(std::move(symptom)), certainty(certainty), executor(Executor::detect(sought.job.platform)),
      llvm(go, {sought.job.package}, scratch.path()),
      file(scratch.path() / "llvm" / (fs::path(sought.job.package).filename().string() + ".test")) {
  if (executor.kind == Executor::Kind::None) throw badInput("this machine cannot run {}", sought.job.platform.str());
}

std::string Prober::link(const CompilerFlags &flags) {
  ++certainty.builds;
  std::string complaint = llvm.withFlags(flags).link(sought.job.package, file);
  requireDiskSpace(complaint, {});
  return complaint;
}

std::string Prober::linkWhole() {
  const Go &go = llvm.go();
  for (bool reached = false;; reached = true) {
    if (std::string complaint = link({}); !complaint.empty() || go.payload.manifest.kind == PayloadKind::Adopted)
      return complaint;
    inspected = llvm.inspect(sought.job.package, file);
    if (reached || go.build.scope != Scope::Package || inspected.functions.nativeInScope == 0 ||
        !go.build.native.empty())
      return {};
    llvm = llvm.reachingIntoDependencies();
  }
}

void Prober::linkMixed(const CompilerFlags &flags) {
  if (std::string complaint = link(flags); !complaint.empty())
    throw environmentError("a mixed build failed, so the bisection cannot go on:\n{}", firstLines(complaint, 20));
}

Sweep Prober::sweep(const Builder &maker, const fs::path &program, std::optional<double> limit) const {
  TestBinary binary = TestBinary::of(program, maker, executor, sought.job, sought.options);
  if (!sought.failedFilter.empty()) binary.filter = sought.failedFilter;
  if (limit) binary.timeoutSeconds = std::min(binary.timeoutSeconds, *limit);
  return binary.sweep({});
}

bool Prober::failsOnce(const Builder &tools) const {
  // Every run that hangs costs the whole limit.
  return !faultsOf(sweep(tools, file, 3 + 10 * baseline[0].seconds), baseline).empty();
}

std::string Prober::takeBaseline() {
  Builder stock = llvm.asStock();
  fs::path program = scratch.path() / "stock" / file.filename();
  if (std::string complaint = stock.link(sought.job.package, program); !complaint.empty())
    return "stock Go cannot build it either: " + causeOfBuildFailure(complaint);
  for (bool narrowed = false;; narrowed = true) {
    baseline = {sweep(stock, program, std::nullopt)};
    std::set<std::string> failing, others;
    for (const auto &[name, test] : baseline[0].tests)
      if (isFailure(test.status))
        failing.insert(name);
      else if (name != theProcess)
        others.insert(name);
    // A parent fails with its subtest, and its other subtests still count.
    std::erase_if(failing, [all = failing](const std::string &name) {
      auto below = all.lower_bound(name + "/");
      return below != all.end() && below->starts_with(name + "/");
    });
    if (failing.empty() && others.empty() && !sought.options.filter.empty())
      throw badInput("{} selects no test of {}", sought.options.filter, sought.job.package);
    if (failing.empty()) return {};
    failing.erase(theProcess);
    if (narrowed || failing.empty() || others.empty()) return "it fails under stock Go too";
    note("left out, since stock Go fails them too: " + join({failing.begin(), failing.end()}, ", "));
    sought.job.listedTests.insert(sought.job.listedTests.end(), failing.begin(), failing.end());
  }
}

std::string Prober::measure() {
  size_t skippedBefore = sought.job.listedTests.size();
  if (std::string obstacle = takeBaseline(); !obstacle.empty()) return obstacle;
  int &failures = certainty.failures, &runs = certainty.runs;
  // A few failures are enough to know the rate, however many tries it may take to see them.
  auto knowsRate = [&] { return failures == runs ? runs >= convincingRuns : runs >= 30 && failures >= 3; };
  for (failures = runs = 0; !knowsRate() && runs < std::max(sought.tries, convincingRuns); ++runs)
    failures += failsOnce(llvm);
  if (failures > 0) {
    note(fmt::format("it fails in {} of {} runs", failures, runs));
    return {};
  }
  if (sought.job.listedTests.size() > skippedBefore) return "what fails here fails under stock Go too";
  if (sought.failedFilter.empty()) return fmt::format("it passes here, {} times in a row; --count tries more", runs);
  note("the failing tests pass alone; trying the whole package");
  sought.failedFilter.clear();
  return measure();
}

bool Prober::failsWithStockTools() const {
  Builder stock = llvm.asStock();
  for (int left = std::max(convincingRuns, runsToClear(certainty.failures, certainty.runs)); left > 0; --left)
    if (failsOnce(stock)) return true;
  return false;
}

bool Prober::fails(int passes) {
  for (int left = std::max(passes, runsToClear(certainty.failures, certainty.runs)); left > 0; --left)
    if (failsOnce(llvm)) return true;
  ++certainty.cleared;
  return false;
}

} // namespace assay
