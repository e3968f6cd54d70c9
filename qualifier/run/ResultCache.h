// Remembers what need not be done again: positive results, stock Go's clean sweeps, and how long each package took. A
// damaged entry is a miss.
#pragma once

#include "qualifier/plan/Planner.h"
#include "qualifier/record/Json.h"
#include "qualifier/run/Inputs.h"
#include "qualifier/run/TestBinary.h"

namespace assay {

class ResultCache {
public:
  explicit ResultCache(const Go &go);

  /// Covers the code, every setting that its tests can see, and the assay that judges them.
  static std::string keyOf(const Go &go, const std::string &contentKey, const Executor &executor, const Job &job,
                           const TestOptions &options);

  /// It is marked as cached, and counts as no pass.
  std::optional<Result> findResult(const std::string &key, const Job &job) const;
  void storeResult(const std::string &key, const Job &job, const Result &result, const Inputs &inputs) const;
  /// `key` then answers for as long as `sameAs` does.
  void storeAlias(const std::string &key, const std::string &sameAs) const;
  void forget(const std::string &key) const;

  std::optional<Sweep> findBaseline(const std::string &key) const;
  void storeBaseline(const std::string &key, const Sweep &sweep, const Inputs &inputs) const;

private:
  fs::path folder, goRoot;
  std::string identity;
};

Durations loadDurations(const Home &home);
void rememberDurations(const Home &home, Durations fresh);

} // namespace assay
