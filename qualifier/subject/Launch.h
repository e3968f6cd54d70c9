// How a binary is started for a job: where, with what, on which tests, and for how long.
#pragma once

#include "qualifier/exec/Executor.h"

namespace assay {

struct Launch {
  fs::path file;
  Executor executor;
  /// For -test.run; empty for all.
  std::string filter;
  std::vector<std::string> skipped;
  bool shortTests = true;
  double timeoutSeconds = 600;
  std::string shuffle;
  fs::path directory;
  Environment environment;
  /// The user's, for a package's tests.
  std::vector<std::string> arguments;

  bool isEmulated() const { return executor.kind == Executor::Kind::Qemu; }
  /// `temporary` becomes its temporary folder.
  ProcessOptions process(std::vector<std::string> words, const fs::path &temporary) const;
};

} // namespace assay
