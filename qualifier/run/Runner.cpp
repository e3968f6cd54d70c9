// A run has three phases. All packages are compiled, which the go command spreads over the cores. Workers then link and
// run them. Last, each job that went wrong gets the machine to itself, so that load cannot be its excuse.
#include "qualifier/run/Runner.h"

#include "qualifier/record/Printable.h"
#include "qualifier/run/Cores.h"
#include "qualifier/run/JobRun.h"
#include "support/Error.h"
#include "support/Interrupt.h"
#include "support/Progress.h"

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
        folder(folder), cache(go), durations(loadDurations(home)) {}

  void run() {
    std::map<Platform, std::vector<size_t>> byPlatform;
    for (size_t job : record.part)
      if (auto result = record.results.find(job);
          result == record.results.end() || result->second.outcome == Outcome::NotRun)
        byPlatform[record.plan.jobs[job].platform].push_back(job);
    std::map<Platform, Executor> executors;
    for (const auto &[platform, jobs] : byPlatform) executors[platform] = Executor::detect(platform);
    Runs waiting;
    for (const auto &[platform, jobs] : byPlatform)
      std::ranges::copy(prepare(platform, executors[platform], jobs), std::back_inserter(waiting));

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
      run.recordSuspicion(folder);
      note(fmt::format("{:<13} {}: it will run again alone", "suspect", labelOf(run.job)));
      std::scoped_lock lock(mutex);
      suspects.push_back(&run);
    });
    forEach("running failures alone", suspects, {}, [&](JobRun &run, int) {
      run.runAgainAlone();
      ruleOutAStop();
      conclude(run);
    });
    DurationSamples measured;
    for (const Record::Row &row : record.rows())
      if (!row.result.cached) measured.add(record.plan, row);
    rememberDurations(go.home, measured.medians());
  }

private:
  /// Says whether the job's sources are untouched and the cache knows its result.
  bool settleUnchanged(size_t index, const Executor &executor, BuildMemo &memo) {
    const Job &job = record.plan.jobs[index];
    if (!job.cache || !options.keep.empty() || folder.readSuspicion(index, job)) return false;
    std::optional<Compiled> code = memo.recall(job.package);
    if (!code) return false;
    std::optional<Result> known =
        cache.findResult(ResultCache::keyOf(go, code->contentKey, executor, job, record.plan.tests), job);
    if (known) store(index, *known);
    return known.has_value();
  }

  /// Compiles one platform's jobs, settles those that the cache knows, and returns the others.
  Runs prepare(const Platform &platform, const Executor &executor, std::vector<size_t> jobs) {
    for (const std::string &shortcoming : executor.shortcomings)
      note("warning: " + platform.str() + ": " + shortcoming);
    go.platform = platform;
    auto started = std::chrono::system_clock::now();
    BuildMemo &memo = memos.emplace_back(go);
    std::erase_if(jobs, [&](size_t job) { return settleUnchanged(job, executor, memo); });
    if (jobs.empty()) return {};

    BuildMemo &stockMemo = memos.emplace_back(go.asStock());
    std::vector<std::string> packages;
    packages.reserve(jobs.size());
    for (size_t job : jobs) packages.push_back(record.plan.jobs[job].package);
    Builder llvm(go, packages, scratch.path());
    fs::path keep = options.keep.empty() ? fs::path() : options.keep / platform.str('-');
    if (!keep.empty())
      for (const std::string &package : packages)
        llvm = llvm.withFlags(flagsToKeep(package, options.keepFunction, keep));
    const Workshop &workshop =
        workshops.emplace_back(Workshop{record.plan, cache, memo, BinaryCache(go.home.cache / "binaries"), executor,
                                        llvm, llvm.asStock(), scratch.path(), keep, started});

    Runs all, waiting;
    for (size_t job : jobs) all.push_back(&runs.emplace_back(workshop, job));
    for (JobRun *run : all) run->earlier = folder.readSuspicion(run->index, run->job);
    compile("compiling for " + platform.str(), workshop.llvm, memo, all, &JobRun::compiled);
    for (JobRun *run : all) {
      if (run->takeFromCache())
        conclude(*run);
      else
        waiting.push_back(run);
    }
    compile("compiling for " + platform.str() + " with stock Go", workshop.stock, stockMemo, waiting,
            &JobRun::stockCompiled);
    return waiting;
  }

  void compile(const std::string &title, const Builder &builder, BuildMemo &memo, Runs all,
               Compiled JobRun::*place) const {
    bool useMemo = options.keep.empty();
    std::erase_if(all, [&](JobRun *run) {
      std::optional<Compiled> known =
          useMemo && !isProgram(run->job.package) ? memo.recall(run->job.package) : std::nullopt;
      if (known) run->*place = *known;
      return known.has_value();
    });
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
      for (JobRun *run : some) {
        run->*place = compiled[run->job.package];
        if (useMemo && !(builder.go().stock && isProgram(run->job.package)))
          memo.remember(run->job.package, run->*place);
      }
      using Seconds = std::chrono::duration<double>;
      some.front()->result.spans.push_back({"compile", 0, Seconds(start.time_since_epoch()).count(),
                                            Seconds(std::chrono::system_clock::now() - start).count()});
    });
  }

  void forEach(const std::string &title, const Runs &some, Workers workers,
               const std::function<void(JobRun &, int)> &work) {
    std::vector<double> weights;
    for (const JobRun *run : some) weights.push_back(durations.expectedSeconds(run->job));
    workThrough(title, weights, workers, [&](size_t item, int worker) { work(*some[item], worker); });
  }

  void conclude(JobRun &run) {
    run.conclude(folder);
    store(run.index, std::move(run.result));
  }

  void store(size_t index, Result result) {
    const Job &job = record.plan.jobs[index];
    result.run = record.id;
    result.ranWhole = !job.slice.isWhole();
    folder.writeResult(index, job, result);
    if (!result.cached && result.outcome != Outcome::NotApplicable)
      note(forTerminal(fmt::format("{:<13} {}{}", nameOf(result.outcome), labelOf(job),
                                   result.cause.empty() ? "" : ": " + result.cause)));
    std::scoped_lock lock(mutex);
    record.results[index] = std::move(result);
  }

  Go go;
  const RunOptions &options;
  Record &record;
  const RecordFolder &folder;
  ResultCache cache;
  Durations durations;
  TemporaryFolder scratch;
  std::list<BuildMemo> memos;
  std::list<Workshop> workshops;
  std::list<JobRun> runs;
  std::mutex mutex;
};

} // namespace

void runJobs(const Payload &payload, const Home &home, const RunOptions &options, Record &record,
             const RecordFolder &folder) {
  Runner(payload, home, options, record, folder).run();
}

} // namespace assay
