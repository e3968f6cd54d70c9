// Splits the tests of a package that would otherwise keep one lane of a run busy long after the others have ended.
#pragma once

#include "qualifier/plan/Planner.h"

namespace assay {

/// Replaces each job that takes more than half of one lane's share with its slices. Lanes are shards or workers.
void sliceSlowJobs(Plan &plan, int lanes, const Durations &durations);

} // namespace assay
