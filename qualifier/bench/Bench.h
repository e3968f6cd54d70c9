// What `assay bench` does: times a payload's code against stock Go's, or another payload's.
#pragma once

#include "qualifier/bench/BenchReport.h"

namespace assay {

/// As typed; empty where not given.
struct BenchRequest {
  std::vector<std::string> packages;
  BuildFlags build;
  std::string payload, base, bench, length = "20ms", profile, policy, out, amd64Level;
  bool guided = false;
  std::optional<int> pairs, slowdownLimit;
};

struct Benched {
  BenchReport report;
  /// Holds the page, and the files for benchstat.
  fs::path folder;
};

Benched compareSpeed(const BenchRequest &request);

} // namespace assay
