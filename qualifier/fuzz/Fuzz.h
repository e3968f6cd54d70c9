// What `assay fuzz` does: runs generated programs for a time, and makes a small program of each fault.
#pragma once

#include "qualifier/record/Settings.h"
#include "support/Files.h"
#include "support/Platform.h"

namespace assay {

/// As typed; empty where not given.
struct FuzzRequest {
  std::string payload, time = "1m", seed, out;
  BuildFlags build;
  std::vector<std::string> platforms;
  bool noShrink = false, failFast = false;
};

struct Finding {
  Platform platform;
  /// Stock Go disagrees with itself, and LLVM's code is right.
  bool isOfGo = false;
  /// Findings with the same one are one finding.
  std::string cause;
  /// The generated programs that showed it. The rest is of the first.
  std::vector<std::string> subjects;
  fs::path program;
  /// Commands: one that qualifies the subject, and one that runs the small program.
  std::string repro, run;
};

struct Fuzzed {
  std::string payload;
  uint64_t seed = 0;
  size_t programs = 0, functions = 0;
  std::vector<Finding> findings;
};

Fuzzed fuzz(const FuzzRequest &request);

} // namespace assay
