// One job from its compiled packages to its result: link, inspect, run beside stock Go, and look again at what failed.
#pragma once

#include "qualifier/judge/Judge.h"
#include "qualifier/record/RunStore.h"
#include "qualifier/run/BinaryCache.h"
#include "qualifier/run/BuildMemo.h"
#include "qualifier/run/ResultCache.h"

namespace assay {

/// What the jobs of one platform share.
struct Workshop {
  const Plan &plan;
  const ResultCache &cache;
  const BuildMemo &memo;
  BinaryCache binaries;
  Executor executor;
  Builder llvm, stock;
  fs::path scratch;
  /// For --keep; empty otherwise.
  fs::path keep;
  /// When the first compilation began.
  std::chrono::system_clock::time_point started;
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

  // Each step says whether the result is final. `worker` numbers the lane on the timeline.
  bool takeFromCache();
  bool runFirst(int worker);
  /// Nothing else may run meanwhile.
  void runAgainAlone();

  /// After `runFirst` found a fault: puts it into the record, in case the run ends before the second look.
  void recordSuspicion(const RecordFolder &record) const;
  /// Moves the logs that matter into the record, and frees what the job held.
  void conclude(const RecordFolder &record);

private:
  template <class Work> auto timed(const char *what, Work work);
  bool takeFromCache(const std::string &key);
  bool build();
  bool linkAndInspect();
  void setAside(const std::string &reason);
  void failToBuild(const std::string &complaint, bool stockMayFailToo);
  void keepEvidence() const;
  TestBinary binary(bool stock) const;
  Sweep baseline();
  Sweep sweepOf(bool stock, const std::string &label, const std::set<std::string> &only = {});
  Sweep sweepRepeatedly(const std::string &label);
  std::optional<Inputs> inputsOf(bool stock) const;
  std::string keyOf(bool stock) const;
  void finish();
  std::vector<std::string> storeLogs(const RecordFolder &record) const;

  const Workshop &workshop;
  /// Null for a package.
  const Program *program;
  fs::path folder;
  Trial trial;
  int lane = 0, sweeps = 0;
  /// The binary holds code that its content key does not cover.
  bool dependsOnPayload = false;
  /// A program's first key names the payload. This one, known once it is linked, serves every payload with its code.
  std::optional<std::string> keyOfCode;
};

} // namespace assay
