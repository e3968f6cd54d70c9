// A run has three phases. All packages are compiled, which the go command spreads over the cores. Workers then link and
// run them. Last, each job that went wrong gets the machine to itself, so that load cannot be its excuse.
#include "qualifier/run/Runner.h"

#include "qualifier/judge/OwnLimit.h"
#include "qualifier/record/Printable.h"
#include "qualifier/run/Cores.h"
#include "qualifier/run/JobRun.h"
#include "support/Error.h"
#include "support/Interrupt.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <list>
#include <mutex>
#include <numeric>
#include <span>

namespace assay {
namespace {

using namespace std::chrono_literals;
using Runs = std::vector<JobRun *>;

std::string labelOf(const Job &job) { return job.package + " on " + job.platform.str(); }

std::string roughly(double seconds) {
  return seconds < 90 ? fmt::format("{:.0f}s", seconds) : fmt::format("{:.0f}m", seconds / 60);
}

/// A stop that reaches a test's own child first looks like any other failure. Recorded, it would blame LLVM or, under
/// stock Go, excuse it.
void ruleOutAStop() { sleepUnlessInterrupted(100ms); }

struct Workers {
  int steady = 1;
  /// Tests sleep and wait. These begin an item only when that leaves a core idle.
  int spare = 0;
};

/// Does `work(item, worker)` for each item in order, on some threads, under a bar that estimates the time left from the
/// items' weights. After an error no more are begun.
void workThrough(const std::string &title, const std::vector<double> &weights, Workers workers,
                 const std::function<void(size_t, int)> &work) {
  std::atomic<size_t> next = 0, done = 0;
  std::atomic<double> weightDone = 0;
  std::mutex watching;
  auto take = [&](int worker) {
    if (worker < workers.steady) return next++;
    std::scoped_lock oneAtATime(watching);
    while (next < weights.size() && !coreIsGoingSpare()) {
    }
    return next++;
  };
  auto serve = [&](int worker) {
    try {
      for (size_t item = 0; (item = take(worker)) < weights.size(); ++done) {
        work(item, worker);
        weightDone += weights[item];
      }
    } catch (...) {
      next = weights.size();
      throw;
    }
  };
  std::vector<std::future<void>> threads(std::min<size_t>(workers.steady + workers.spare, weights.size()));
  for (size_t i = 0; i < threads.size(); ++i) threads[i] = std::async(std::launch::async, serve, i);

  Progress bar(title);
  double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  auto start = std::chrono::steady_clock::now();
  for (std::future<void> &thread : threads) {
    while (thread.wait_for(100ms) != std::future_status::ready) {
      double spent = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
      bar.update(done, weights.size(),
                 roughly(spent) + (done == 0 ? "" : ", about " + roughly(spent * (total / weightDone - 1)) + " left"));
    }
    thread.get();
  }
}

class Runner {
public:
  Runner(const Payload &payload, const Home &home, const RunOptions &options, Record &record,
         const RecordFolder &folder)
      : go{payload, home, Platform::host(), record.plan.build, record.directory}, options(options), record(record),
        folder(folder), durations(loadDurations(home)) {}

  void run() {
    std::vector<size_t> undone;
    std::map<Platform, Executor> executors;
    for (size_t job : record.part) {
      auto result = record.results.find(job);
      if (result != record.results.end() && result->second.outcome != Outcome::NotRun) continue;
      undone.push_back(job);
      if (const Platform &platform = record.plan.jobs[job].platform; !executors.contains(platform))
        executors[platform] = Executor::detect(platform);
    }
    cache.emplace(go, record.plan, undone, executors);
    std::erase_if(undone, [&](size_t job) { return settleFromCache(job); });
    try {
      Runs waiting;
      for (const auto &[platform, executor] : executors)
        std::ranges::copy(prepare(platform, executor, undone), std::back_inserter(waiting));
      test(waiting);
    } catch (const Interrupted &) {
      cache->commit();
      throw;
    }
    cache->commit();
    DurationSamples measured;
    for (const Record::Row &row : record.rows())
      if (!row.result.cached) measured.add(record.plan, row);
    rememberDurations(go.home, measured.medians());
    if (!unanswered.empty())
      throw environmentError("run {} has no verdict, since it reached a limit of assay's own:\n{}", record.id,
                             join(unanswered, "\n"));
  }

private:
  void test(Runs waiting) {
    std::ranges::stable_sort(waiting, std::less(), [&](const JobRun *run) {
      return options.dependencyOrder ? static_cast<double>(run->compiled.closure.size())
                                     : -durations.expectedSeconds(run->job);
    });
    Runs suspects;
    Workers workers =
        options.workers > 0 ? Workers{options.workers} : Workers{usableCores(), mostWorkers() - usableCores()};
    forEach("testing", waiting, workers, [&](JobRun &run, int worker) {
      bool isFinal = run.runFirst(worker);
      if (!isFinal || run.result.outcome > Outcome::Built) ruleOutAStop();
      if (isFinal) return conclude(run);
      run.recordSuspicion(record, folder);
      note(fmt::format("{:<13} {}: it will run again alone", "suspect", labelOf(run.job)));
      std::scoped_lock lock(mutex);
      suspects.push_back(&run);
    });
    forEach("running failures alone", suspects, {}, [&](JobRun &run, int) {
      run.runAgainAlone();
      ruleOutAStop();
      conclude(run);
    });
  }

  bool settleFromCache(size_t index) {
    const Job &job = record.plan.jobs[index];
    if (!options.keep.empty() || folder.readSuspicion(record, index)) return false;
    std::optional<Result> known = cache->findForPayload(job);
    if (known) store(index, *known);
    return known.has_value();
  }

  /// Compiles those of the jobs that are for this platform.
  Runs prepare(const Platform &platform, const Executor &executor, std::vector<size_t> jobs) {
    const Executor stockExecutor = executor.forBaselineOf(go.payload);
    for (const std::string &shortcoming : stockExecutor.shortcomings)
      note("warning: " + platform.str() + ": " + shortcoming);
    std::erase_if(jobs, [&](size_t job) { return record.plan.jobs[job].platform != platform; });
    if (jobs.empty()) return {};
    go.platform = platform;
    std::vector<std::string> packages, ofModules;
    for (size_t index : jobs) {
      const Job &job = record.plan.jobs[index];
      packages.push_back(job.package);
      if (!job.isInPayload()) ofModules.push_back(job.package);
    }
    ModuleSources sources(go, ofModules);
    Builder llvm(go, packages, scratch.path());
    fs::path keep = options.keep.empty() ? fs::path() : options.keep / platform.str('-');
    if (!keep.empty())
      for (const std::string &package : packages)
        llvm = llvm.withFlags(flagsToKeep(package, options.keepFunction, keep));
    const Workshop &workshop = workshops.emplace_back(Workshop{
        record.plan, *cache, executor, stockExecutor, llvm, llvm.asStock(), std::move(sources), scratch.path(), keep});

    Runs all, withStock;
    for (size_t job : jobs) {
      JobRun &run = runs.emplace_back(workshop, job);
      run.earlier = folder.readSuspicion(record, job);
      all.push_back(&run);
      if (run.needsStockBuild()) withStock.push_back(&run);
    }
    compile("compiling for " + platform.str(), workshop.llvm, all, &JobRun::compiled);
    compile("compiling for " + platform.str() + " with stock Go", workshop.stock, withStock, &JobRun::stockCompiled);
    return all;
  }

  static void compile(const std::string &title, const Builder &builder, const Runs &all, Compiled JobRun::*place) {
    // A small first batch compiles the dependencies that most packages share.
    constexpr size_t firstBatch = 8, packagesToFillACore = 4;
    std::vector<std::span<JobRun *const>> batches;
    for (size_t taken = 0; taken < all.size(); taken += batches.back().size()) {
      size_t limit = taken == 0 ? std::min(firstBatch, builder.batchLimit()) : builder.batchLimit();
      batches.emplace_back(std::span(all).subspan(taken, std::min(limit, all.size() - taken)));
    }
    const int cores = usableCores();
    workThrough(title, std::vector<double>(batches.size(), 1), {}, [&](size_t batch, int) {
      std::span<JobRun *const> some = batches[batch];
      bool isWide = batch > 0 && some.size() >= packagesToFillACore * cores;
      std::vector<std::string> packages;
      for (const JobRun *run : some) packages.push_back(run->job.package);
      auto start = std::chrono::system_clock::now();
      std::map<std::string, Compiled> compiled = builder.compile(packages, isWide ? cores : 0);
      for (JobRun *run : some) run->*place = compiled[run->job.package];
      using Seconds = std::chrono::duration<double>;
      some.front()->result.spans.push_back({"compile", 0, Seconds(start.time_since_epoch()).count(),
                                            Seconds(std::chrono::system_clock::now() - start).count()});
    });
  }

  void forEach(const std::string &title, const Runs &some, Workers workers,
               const std::function<void(JobRun &, int)> &work) {
    std::vector<double> weights;
    for (const JobRun *run : some) weights.push_back(durations.expectedSeconds(run->job));
    workThrough(title, weights, workers, [&](size_t item, int worker) {
      try {
        work(*some[item], worker);
      } catch (const OwnLimit &limit) {
        std::scoped_lock lock(mutex);
        unanswered.push_back(labelOf(some[item]->job) + ": " + limit.what());
      }
    });
  }

  void conclude(JobRun &run) {
    run.conclude(folder);
    store(run.index, std::move(run.result));
  }

  void store(size_t index, Result result) {
    const Job &job = record.plan.jobs[index];
    result.run = record.id;
    result.ranWhole = !job.slice.isWhole();
    folder.writeResult(record, index, result);
    if (!result.cached && result.outcome != Outcome::NotApplicable)
      note(forTerminal(fmt::format("{:<13} {}{}", nameOf(result.outcome), labelOf(job),
                                   result.cause.empty() ? "" : ": " + result.cause)));
    std::scoped_lock lock(mutex);
    record.suspects.erase(index);
    record.results[index] = std::move(result);
  }

  Go go;
  const RunOptions &options;
  Record &record;
  const RecordFolder &folder;
  std::optional<ResultCache> cache;
  Durations durations;
  TemporaryFolder scratch;
  std::list<Workshop> workshops;
  std::list<JobRun> runs;
  std::vector<std::string> unanswered;
  std::mutex mutex;
};

} // namespace

void runJobs(const Payload &payload, const Home &home, const RunOptions &options, Record &record,
             const RecordFolder &folder) {
  Runner(payload, home, options, record, folder).run();
}

} // namespace assay
