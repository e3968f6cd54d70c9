// What the cache settles is taken first. The other subjects are compiled, which the go command spreads over the cores,
// and then handed to the schedule.
#include "qualifier/run/Runner.h"

#include "qualifier/exec/Cores.h"
#include "qualifier/record/SourceLedger.h"
#include "qualifier/reuse/MeasuredDurations.h"
#include "qualifier/run/Compiling.h"
#include "qualifier/run/JobRun.h"
#include "support/Interrupt.h"
#include "support/Text.h"

#include <algorithm>
#include <list>
#include <mutex>
#include <span>

namespace assay {
namespace {

using JobRuns = std::vector<JobRun *>;

class Runner {
public:
  Runner(const Payload &payload, const RunOptions &options, const StoredRun &run, const Listener &tell)
      : record(run.record), folder(run.folder), plan(run.record.plan), options(options), tell(tell),
        go{payload, Home::fromEnvironment(), Platform::host(), plan.build, record.directory} {}

  void run() {
    ledger.add(record);
    std::vector<size_t> undone = undoneJobs();
    std::map<Platform, Executor> executors;
    for (size_t job : undone)
      if (const Platform &platform = plan.jobs[job].platform; !executors.contains(platform))
        executors[platform] = Executor::detect(platform);
    cache.emplace(go, plan, undone, executors);
    std::erase_if(undone, [&](size_t job) { return settleFromCache(job); });
    try {
      for (const auto &[platform, executor] : executors) prepare(platform, executor, undone);
      test();
    } catch (const Interrupted &) {
      commitCache();
      throw;
    }
    commitCache();
    DurationSamples measured;
    for (const Record::Row &row : record.rows())
      if (!row.result.cached) measured.add(plan, row);
    rememberDurations(go.home, measured.medians());
    if (!unanswered.empty())
      throw environmentError("run {} has no verdict, since it reached a limit of assay's own:\n{}", record.id,
                             join(unanswered, "\n"));
  }

private:
  std::vector<size_t> undoneJobs() const {
    std::vector<size_t> undone;
    for (size_t job : record.part) {
      auto result = record.results.find(job);
      if (result == record.results.end() || result->second.outcome == Outcome::NotRun)
        undone.push_back(job);
      else
        tell(event::Explained{job, "did not run, since this run has its result already"});
    }
    return undone;
  }

  bool settleFromCache(size_t index) {
    const bool isSuspect = folder.readSuspicion(record, index).has_value();
    Lookup<Result> known = cache->findForPayload({plan, plan.jobs[index], !options.keep.empty(), isSuspect});
    tell(event::Explained{index, known.found ? "was neither built nor run, since it has passed with this payload"
                                             : "is built, since " + known.reason});
    if (known.found) tell(event::Ended{index, *known.found});
    return known.found.has_value();
  }

  void commitCache() {
    if (std::optional<std::string> change = cache->commit())
      tell(event::Remark{"warning: nothing is cached, since the payload was touched during the run (" + *change + ")"});
  }

  /// Compiles those of the jobs that are for this platform.
  void prepare(const Platform &platform, const Executor &executor, std::vector<size_t> jobs) {
    for (const std::string &shortcoming : executor.shortcomings)
      tell(event::Remark{"warning: " + platform.str() + ": " + shortcoming});
    std::erase_if(jobs, [&](size_t job) { return plan.jobs[job].platform != platform; });
    if (jobs.empty()) return;
    const Workshop &workshop = openWorkshop(platform, executor, jobs);
    for (size_t job : jobs) ledger.add(workshop.sources.hashesOf(plan.jobs[job].package), "this folder now");
    JobRuns all, withStock;
    for (size_t job : jobs) {
      all.push_back(&runs.emplace_back(workshop, job, folder.readSuspicion(record, job)));
      if (all.back()->willRunStockGo()) withStock.push_back(all.back());
    }
    compile(workshop.subjects, workshop.llvm, all);
    compile(workshop.subjects, workshop.stock, withStock);
  }

  const Workshop &openWorkshop(const Platform &platform, const Executor &executor, const std::vector<size_t> &jobs) {
    go.platform = platform;
    const fs::path keep = options.keep.empty() ? fs::path() : options.keep / platform.str('-');
    Toolchain llvm(go, executor, scratch.path());
    std::vector<std::string> names, ofModules;
    for (size_t index : jobs) {
      const Job &job = plan.jobs[index];
      names.push_back(job.package);
      if (!job.isInPayload()) ofModules.push_back(job.package);
      if (!keep.empty()) llvm = llvm.withFlags(flagsToKeep(job.package, options.keepFunction, keep));
    }
    return workshops.emplace_back(
        Workshop{plan, *cache, tell, ModuleSources(go, ofModules), llvm, llvm.asStock(), Subjects(llvm, names), keep});
  }

  /// What stock Go compiles is needed only in Go's cache.
  void compile(const Subjects &subjects, Toolchain toolchain, const JobRuns &all) const {
    BuildWatch watch;
    toolchain.go.watch = &watch;
    constexpr size_t packagesToFillACore = 4;
    const bool isStock = toolchain.go.side == Side::Stock;
    const int cores = usableCores();
    const std::vector<size_t> sizes = batchSizes(all.size(), toolchain.batchLimit());
    size_t taken = 0;
    auto compileBatch = [&](size_t batch) {
      const std::span<JobRun *const> some = std::span(all).subspan(taken, sizes[batch]);
      taken += some.size();
      std::vector<std::string> names;
      for (const JobRun *run : some) names.push_back(run->job.package);
      const bool isWide = batch > 0 && some.size() >= packagesToFillACore * cores;
      const double start = secondsSinceEpoch();
      CompiledByName compiled = subjects.compile(toolchain, names, isWide ? cores : 0);
      some.front()->addSpan({"compile", 0, start, secondsSinceEpoch() - start});
      if (!isStock)
        for (JobRun *run : some) run->compiled = compiled.at(run->job.package);
    };
    compileInBatches("compiling for " + toolchain.go.platform.str() + (isStock ? " with stock Go" : ""), sizes, watch,
                     compileBatch, tell);
  }

  void test() {
    const Durations durations = loadDurations(go.home);
    std::vector<Task> tasks;
    for (JobRun &run : runs) {
      auto besideOthers = [this, &run](int worker) {
        bool isSettled = true;
        withinLimits(run.job, [&] { isSettled = run.runBesideOthers(worker); });
        return isSettled;
      };
      auto alone = [this, &run] { withinLimits(run.job, [&] { run.runAlone(); }); };
      tasks.push_back({durations.expectedSeconds(run.job), run.compiled.closure.size(), besideOthers, alone});
    }
    const Workers asManyAsFit{usableCores(), mostWorkers() - usableCores(), coreIsGoingSpare};
    runTasks(std::move(tasks), options.order, options.workers > 0 ? Workers{options.workers} : asManyAsFit, tell);
  }

  /// A job that reaches a limit gets no result, and the others go on.
  void withinLimits(const Job &job, const std::function<void()> &work) {
    try {
      work();
    } catch (const OwnLimit &limit) {
      std::scoped_lock lock(mutex);
      unanswered.push_back(job.label() + ": " + limit.what());
    }
  }

  const Record &record;
  const RecordFolder &folder;
  const Plan &plan;
  const RunOptions &options;
  const Listener &tell;
  Go go;
  std::optional<ResultCache> cache;
  SourceLedger ledger;
  TemporaryFolder scratch;
  std::list<Workshop> workshops;
  std::list<JobRun> runs;
  std::vector<std::string> unanswered;
  std::mutex mutex;
};

} // namespace

void runJobs(const Payload &payload, const RunOptions &options, const StoredRun &run, const Listener &tell) {
  Runner(payload, options, run, tell).run();
}

} // namespace assay
