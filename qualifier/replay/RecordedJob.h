// Finds the job that a `repro` line means.
#pragma once

#include "qualifier/record/RunStore.h"

namespace assay {

/// As RunStore::find. An id that is not stored may also be that of a record that was downloaded to `nearby`, or up to
/// two folders below it, so that the line from CI's summary works as it stands.
Record readRecordNamed(const RunStore &store, const std::string &run, const fs::path &nearby);

/// The first job of the package that went wrong, or else its first.
std::optional<Record::Row> jobToRepeat(const Record &record, const std::string &package,
                                       const std::optional<Platform> &platform);

/// Repeats are passed over, so that each try is compared with the run that failed.
std::optional<Record> lastRecordWith(const RunStore &store, const std::string &package,
                                     const std::optional<Platform> &platform);

/// A filter for the top-level tests that failed, within what `filter` chose; empty if it can be no narrower.
std::string filterForFailures(const std::string &filter, const Result &result);

} // namespace assay
