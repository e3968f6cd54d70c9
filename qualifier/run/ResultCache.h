// Remembers positive results, and stock Go's clean sweeps, of the tests whose every input is known: those that lie in
// the payload. Nothing tells what a module's tests read, so they are never remembered. A damaged entry is a miss.
#pragma once

#include "qualifier/go/Go.h"
#include "qualifier/judge/Sweep.h"
#include "qualifier/plan/Durations.h"
#include "qualifier/run/Fingerprints.h"

#include <mutex>

namespace assay {

/// Any thread may use it. `binary` is a hash of a test binary.
class ResultCache {
public:
  /// For these jobs of the plan.
  ResultCache(const Go &go, const Plan &plan, const std::vector<size_t> &jobs,
              const std::map<Platform, Executor> &executors);

  // What these find is marked as cached, and counts as no pass.
  /// A result that this very payload gave, or was inspected for.
  std::optional<Result> findForPayload(const Job &job) const;
  /// A result of that binary. One from another payload serves only if its tests started no program.
  std::optional<Result> findForBinary(const Job &job, const std::string &binary) const;

  void remember(const Job &job, const std::string &binary, const Result &result, const Conduct &conduct);
  /// This payload makes that binary, and it passed its inspection.
  void rememberBinary(const Job &job, const std::string &binary);
  /// After a failure: no pass of that binary serves again, whatever its settings or its payload. `binary` may be empty.
  void cancel(const Job &job, const std::string &binary);

  std::optional<Sweep> findBaseline(const Job &job) const;
  void rememberBaseline(const Job &job, const Sweep &sweep);

  /// Stores what was remembered, unless the payload changed meanwhile.
  void commit();

private:
  bool covers(const Job &job) const;
  /// All that the tests can see, short of starting a program.
  std::string keyOfSurroundings(const Job &job, const BuildOptions &build, const TestOptions &tests) const;
  fs::path entryOfPayload(const Job &job) const;
  fs::path entryOfPass(const Job &job, const std::string &binary, bool startedPrograms) const;
  fs::path entryOfBaseline(const Job &job, bool startedPrograms) const;
  void add(const fs::path &entry, Json content);

  const Plan &plan;
  fs::path folder;
  /// Nothing if no job is covered.
  std::optional<PayloadFingerprint> payload;
  std::string compiler, tools, common;
  std::map<Platform, std::string> machines;

  std::mutex mutex;
  std::map<fs::path, Json> pending;
  std::set<fs::path> cancelled;
};

Durations loadDurations(const Home &home);
void rememberDurations(const Home &home, Durations fresh);

} // namespace assay
