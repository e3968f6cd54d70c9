// What pairs of timings say. Two runs that follow each other meet the same noise, so only their ratio is used, and
// the median of those ratios ignores the pairs that a burst of load split.
#pragma once

#include "support/Median.h"

#include <optional>

namespace assay {

/// In nanoseconds. No processor goes round a loop that fast.
inline constexpr double shortestRealLoop = 0.05;

/// With fewer, even pairs that all agree do so by chance more than once in a hundred.
inline constexpr int fewestSignificantPairs = 8;

/// Nanoseconds for each operation, in the order of the pairs.
struct Timings {
  std::vector<double> base, subject;

  /// No processor runs a loop in a twentieth of a nanosecond, so one of the compilers removed it.
  bool isOptimisedAway() const;
  /// The subject is significantly slower by more than `percent`, and it is not that both loops are gone.
  bool isTooSlow(std::optional<int> percent) const;
};

/// How many times as fast the subject is as the base.
struct Speedup {
  double median = 1;
  /// They enclose the true median with a confidence of 99%; with too few pairs for that, 0 and infinity.
  double low = 0, high = 0;

  /// Two copies of one binary differ by up to 3%, from where they lie in memory.
  bool isSignificant() const { return (low > 1 && median > 1.03) || (high < 1 && median < 1 / 1.03); }
  /// It takes more than `percent` longer, and that is no accident.
  bool isSlowerBy(int percent) const { return isSignificant() && 100 / median > 100 + percent; }
};

Speedup speedupOf(const Timings &timings);
double geometricMeanOf(const std::vector<double> &values);

} // namespace assay
