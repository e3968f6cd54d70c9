// Narrows a failure to packages, then functions, then an LLVM pass. LLVM's and Go's code call each other freely, so any
// part of a binary can be handed back to the native compiler.
#pragma once

#include "qualifier/go/Go.h"

namespace assay {

struct Culprit {
  /// Why there is none; empty if there is.
  std::string obstacle;
  std::vector<std::string> packages, functions;
  /// Empty when the failure needs no optional pass.
  std::string pass;
  /// What that pass did, as a unified diff.
  std::string difference;
  /// The failure showed in `failures` of `runs`.
  int failures = 0, runs = 0, builds = 0;
  double confidence = 1;
};

/// `tests` are the top-level tests that failed, if known. The culprit's stages are kept in `evidence`.
Culprit bisect(const Go &go, const Job &job, const TestOptions &options, const std::set<std::string> &tests,
               const fs::path &evidence);

} // namespace assay
