// Times packages' own benchmarks under two compilers, in short runs that alternate.
#pragma once

#include "qualifier/bench/Statistics.h"
#include "qualifier/exec/Executor.h"
#include "qualifier/go/Go.h"

namespace assay {

struct BenchPlan {
  /// `base` is stock Go, or another payload.
  Go subject, base;
  Executor executor;
  /// By package, a pattern as for `go test -bench`.
  std::map<std::string, std::string> patterns;
  int pairs = 40;
  /// How long one run of one benchmark lasts.
  std::chrono::milliseconds length{20};
  /// By package, benchmarks that must be among those measured.
  std::map<std::string, std::vector<std::string>> required;
  /// In percent. A benchmark that is slower by more is timed again, over several placements.
  std::optional<int> slowdownLimit;
};

struct Measurement {
  std::string package, name;
  int64_t iterations = 0;
  Timings timings;
  /// Over how many orders of the binaries' functions its pairs are spread.
  int placements = 1;
};

struct BenchResult {
  std::vector<Measurement> measurements;
  /// For each package, the size of the subject's machine code over the base's.
  std::vector<double> textSizes;
};

/// A build or a benchmark that fails is a negative answer, and a pattern that selects nothing is bad input.
BenchResult measureBenchmarks(const BenchPlan &plan);

/// Writes one CPU profile of all the benchmarks, as the base runs them.
void recordProfile(const BenchPlan &plan, const fs::path &file);

/// The result lines in a test binary's output, each with its one timing as `base`.
std::vector<Measurement> readBenchmarkLines(const std::string &output);

} // namespace assay
