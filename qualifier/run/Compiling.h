// Compiles subjects batch by batch. One batch may take minutes, so its progress is told in packages.
#pragma once

#include "qualifier/go/BuildWatch.h"
#include "qualifier/run/Events.h"

namespace assay {

/// `sizes` are the batches' numbers of subjects. The go commands that `compile` starts must report to `watch`.
void compileInBatches(const std::string &phase, const std::vector<size_t> &sizes, BuildWatch &watch,
                      const std::function<void(size_t batch)> &compile, const Listener &tell);

} // namespace assay
