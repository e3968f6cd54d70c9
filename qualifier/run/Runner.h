// Does the jobs of a record that have no result yet, and stores each result as it comes.
#pragma once

#include "payloads/Payload.h"
#include "qualifier/record/RunStore.h"

namespace assay {

struct RunOptions {
  /// Test binaries at once; 0 for one on each core, and half as many again while cores are idle.
  int workers = 0;
  /// Packages before those that import them, and not the longest first.
  bool dependencyOrder = false;
  fs::path keep;
  std::string keepFunction;
  bool onSlurm = false;
};

void runJobs(const Payload &payload, const Home &home, const RunOptions &options, Record &record,
             const RecordFolder &folder);

} // namespace assay
