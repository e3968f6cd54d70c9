// One job from its compiled packages to its result: link, inspect, run beside stock Go, and look again at what failed.
#pragma once

#include "qualifier/go/ModuleSources.h"
#include "qualifier/judge/Judge.h"
#include "qualifier/record/RunStore.h"
#include "qualifier/run/ResultCache.h"
#include "qualifier/run/TestBinary.h"

namespace assay {

/// What the jobs of one platform share.
struct Workshop {
  const Plan &plan;
  ResultCache &cache;
  Executor executor, stockExecutor;
  Builder llvm, stock;
  ModuleSources sources;
  fs::path scratch;
  /// For --keep; empty otherwise.
  fs::path keep;
};

class JobRun {
public:
  JobRun(const Workshop &workshop, size_t index);

  const size_t index;
  const Job &job;
  Compiled compiled, stockCompiled;
  Result result;
  /// The suspicion that an interrupted run left.
  std::optional<Result> earlier;

  bool needsStockBuild() const { return !program && !cachedBaseline; }

  /// Says whether the result is final. `worker` numbers the lane on the timeline.
  bool runFirst(int worker);
  /// Nothing else may run meanwhile.
  void runAgainAlone();

  /// After `runFirst` found a fault: puts it into the record, in case the run ends before the second look.
  void recordSuspicion(const Record &record, const RecordFolder &place) const;
  /// Moves the logs that matter into the record, and frees what the job held.
  void conclude(const RecordFolder &record);

private:
  template <class Work> auto timed(const char *what, Work work);
  bool takeFromCache();
  bool mayBeCached() const;
  bool linkAndInspect();
  void setAside(const std::string &reason);
  void failToBuild(const std::string &complaint, bool stockMayFailToo);
  void keepEvidence() const;
  TestBinary binary(bool stock) const;
  Sweep baseline();
  Sweep sweepOf(bool stock, const std::string &label, const std::set<std::string> &only = {});
  Sweep sweepRepeatedly(const std::string &label);
  void finish();
  std::vector<std::string> storeLogs(const RecordFolder &record) const;

  const Workshop &workshop;
  /// Null for a package.
  const Program *program;
  fs::path folder;
  Trial trial;
  int lane = 0, sweeps = 0;
  std::optional<Sweep> cachedBaseline;
  /// By stock Go's binary, which the compiler under test had no hand in.
  Listing listed;
  /// Of all its processes.
  Conduct conduct;
  /// What the cache knows its binary by; empty until that is linked.
  std::string binaryKey;
};

} // namespace assay
