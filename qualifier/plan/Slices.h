// Splits the tests of a package that would otherwise keep one lane of a run busy long after the others have ended.
#pragma once

#include "qualifier/plan/Planner.h"
#include "qualifier/record/Result.h"

namespace assay {

/// By durationKey, the seconds that each slow top-level test adds to its package.
using TestDurations = std::map<std::string, Durations>;

/// The tests that are worth moving out of this result's package; none if the package is quick.
Durations slowTestsOf(const Result &result);

/// Replaces each job that takes more than half of one lane's share with its slices. Lanes are shards or workers.
void sliceSlowJobs(Plan &plan, int lanes, const Durations &durations, const TestDurations &tests);

} // namespace assay
