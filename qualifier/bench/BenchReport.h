// The forms in which `assay bench` gives its measurements.
#pragma once

#include "qualifier/bench/Benchmarking.h"

namespace assay {

struct BenchReport {
  BenchResult result;
  /// The two compilers.
  std::string subject, base;
  std::vector<std::string> settings, baseSettings;
  /// In percent.
  std::optional<int> slowdownLimit;

  /// No benchmark is slower than the limit allows.
  bool isPositive() const;

  std::string text() const;
  std::string html() const;
  std::string json(const fs::path &folder) const;
  /// Go's benchmark format, for benchstat.
  std::string samples(std::vector<double> Timings::*side) const;
};

} // namespace assay
