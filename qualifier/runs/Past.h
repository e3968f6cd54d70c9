// The stored runs as a history.
#pragma once

#include "qualifier/record/RunStore.h"
#include "qualifier/report/History.h"

namespace assay {

/// Those of `recorded` that the argument means; none is bad input. Import paths need no payload, but only Go knows what
/// a folder means.
std::set<std::string> recordedAmong(const std::string &argument, const std::set<std::string> &recorded);

/// Of the subjects that the arguments name, or of all. One that no stored run has is bad input.
RunHistory readHistory(const RunStore &store, const std::vector<std::string> &arguments);

} // namespace assay
