// One result for a package whose tests assay 0.1 ran in slices, so that its plans and records still open.
#pragma once

#include "qualifier/record/Record.h"

#include <span>

namespace assay {

/// `slices` are the rows of one package's slices. The row that they give is positive only if each of them is.
Record::Row joinSlices(const Record &record, std::span<const Record::Row> slices);

/// Each sliced job stands with all its siblings, in order, and together they select every test once.
bool slicesAreComplete(const std::vector<Job> &jobs);

} // namespace assay
