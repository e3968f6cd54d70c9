// Halving that also finds members which fail only together: when neither half fails alone, each is narrowed while the
// other is held.
#include "qualifier/bisect/Search.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace assay {
namespace {

Suspects joined(Suspects some, const Suspects &more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

/// `held` passes, and fails together with `open`.
Suspects narrow(const Suspects &held, const Suspects &open, const std::function<bool(const Suspects &)> &fails) {
  if (open.size() <= 1) return open;
  auto middle = open.begin() + std::ssize(open) / 2;
  Suspects left(open.begin(), middle), right(middle, open.end());
  if (fails(joined(held, left))) return narrow(held, left, fails);
  // Something on the right is needed, and perhaps something on the left as well.
  Suspects needed = narrow(joined(held, left), right, fails);
  if (fails(joined(held, needed))) return needed;
  return joined(narrow(joined(held, needed), left, fails), needed);
}

/// A cautious estimate: a few runs can make a failure look more regular than it is.
double failureRate(int failures, int runs) { return failures == runs ? 1 : 0.75 * failures / runs; }

} // namespace

Suspects smallestFailing(const Suspects &all, const std::function<bool(const Suspects &)> &fails) {
  // One culprit is by far the most common case. Assuming so takes one probe at each level, of ever fewer suspects.
  Suspects left = all;
  bool seenToFail = true;
  while (left.size() > 1) {
    auto middle = left.begin() + std::ssize(left) / 2;
    seenToFail = fails({left.begin(), middle});
    left = seenToFail ? Suspects(left.begin(), middle) : Suspects(middle, left.end());
  }
  return seenToFail || fails(left) ? left : narrow({}, all, fails);
}

int firstFailing(int passing, int failing, const std::function<bool(int)> &fails) {
  while (failing - passing > 1) {
    int middle = passing + (failing - passing) / 2;
    (fails(middle) ? failing : passing) = middle;
  }
  return failing;
}

std::pair<size_t, size_t> boundaryAmong(size_t count, const std::function<std::optional<bool>(size_t)> &isBad) {
  std::pair<size_t, size_t> boundary(0, count);
  std::vector<size_t> open(count);
  std::iota(open.begin(), open.end(), 0);
  while (!open.empty()) {
    size_t middle = open[open.size() / 2];
    if (std::optional<bool> bad = isBad(middle))
      boundary = *bad ? std::pair(boundary.first, middle) : std::pair(middle + 1, boundary.second);
    std::erase_if(open, [&](size_t one) { return one == middle || one < boundary.first || one >= boundary.second; });
  }
  return boundary;
}

int runsToClear(int failures, int runs) {
  constexpr double toleratedMiss = 0.001;
  if (failures == runs) return 1;
  return std::min(200,
                  static_cast<int>(std::ceil(std::log(toleratedMiss) / std::log(1 - failureRate(failures, runs)))));
}

double confidenceAfter(int cleared, int failures, int runs) {
  return std::pow(1 - std::pow(1 - failureRate(failures, runs), runsToClear(failures, runs)), cleared);
}

} // namespace assay
