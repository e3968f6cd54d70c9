// Listing, carrying and removing stored runs. Records are users' data, so nothing else removes one that found anything.
#pragma once

#include "qualifier/record/RunStore.h"

namespace assay {

struct RunListing {
  std::string id, verdict, profile, payload, tally;
  fs::path folder;
};

/// As typed; empty where not given.
struct RunFilter {
  /// The run has a job for one of them.
  std::vector<std::string> packages;
  std::string verdict;
};

/// Oldest first. A damaged run is named on stderr, and left out.
std::vector<RunListing> listRuns(const RunStore &store, const RunFilter &filter = {});

/// `out` is a file, a folder, or empty for the current folder. Returns the archive.
fs::path packRun(const StoredRun &run, fs::path out);

struct RemovedRun {
  std::string id;
  /// The folder of a run that was made with --out. It is its user's, and stays.
  fs::path keptFolder;
};

/// All of them, or none if one is not in the store or is still running. A damaged run can be removed too.
std::vector<RemovedRun> removeRuns(const RunStore &store, const std::vector<std::string> &runs);

/// Those that began longer ago than `age`, and that nothing is running.
std::vector<RemovedRun> pruneRuns(const RunStore &store, std::chrono::milliseconds age, bool dryRun);

/// Of the payloads that stored runs name.
std::set<std::string> identitiesOfRuns(const RunStore &store);

} // namespace assay
