// The searches of a bisection, apart from what a probe costs or means.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace assay {

using Suspects = std::vector<std::string>;

/// A subset that fails and has no needless member, given that all fail together and that none passes. It takes about
/// log2(N) probes for a single member.
Suspects smallestFailing(const Suspects &all, const std::function<bool(const Suspects &)> &fails);

/// The least number in (passing, failing] that fails.
int firstFailing(int passing, int failing, const std::function<bool(int)> &fails);

/// Among `count` things in order, where the good ones end and the bad ones start. Those in between gave no answer.
std::pair<size_t, size_t> boundaryAmong(size_t count, const std::function<std::optional<bool>(size_t)> &isBad);

/// How many runs must pass before a failure that showed in `failures` of `runs` is taken to be gone.
int runsToClear(int failures, int runs);

/// The chance that no probe of `cleared` hid such a failure through all its runs.
double confidenceAfter(int cleared, int failures, int runs);

} // namespace assay
