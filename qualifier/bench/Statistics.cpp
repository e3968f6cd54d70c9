// The interval is the sign test's, which assumes nothing about the shape of the noise.
#include "qualifier/bench/Statistics.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace assay {
namespace {

/// The largest k such that fewer than k of `pairs` fair coins come up heads at most once in 200 times.
size_t rankOfBound(size_t pairs) {
  auto n = static_cast<double>(pairs);
  size_t rank = 0;
  for (double chance = 0;; ++rank) {
    auto k = static_cast<double>(rank);
    chance += std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) - n * std::log(2));
    if (chance > 0.005) return rank;
  }
}

} // namespace

bool Timings::isOptimisedAway() const { return std::min(medianOf(base), medianOf(subject)) < shortestRealLoop; }

bool Timings::isTooSlow(std::optional<int> percent) const {
  return percent && medianOf(subject) >= shortestRealLoop && speedupOf(*this).isSlowerBy(*percent);
}

Speedup speedupOf(const Timings &timings) {
  std::vector<double> ratios(timings.base.size());
  std::ranges::transform(timings.base, timings.subject, ratios.begin(), std::divides());
  std::ranges::sort(ratios);
  size_t rank = rankOfBound(ratios.size());
  if (rank == 0) return {medianOf(ratios), 0, INFINITY};
  return {medianOf(ratios), ratios[rank - 1], ratios[ratios.size() - rank]};
}

double geometricMeanOf(const std::vector<double> &values) {
  double logarithms =
      std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), [](double x) { return std::log(x); });
  return std::exp(logarithms / static_cast<double>(values.size()));
}

} // namespace assay
