// Runs the steps of a long build: their output goes to a file, Ninja's counts become progress, and a failure quotes the
// first error and names the file.
#pragma once

#include "support/Environment.h"
#include "support/Files.h"

#include <vector>

namespace assay {

class BuildLog {
public:
  /// `folder` holds the sources and the build tree. `failure` opens the error for a step that fails.
  BuildLog(const fs::path &folder, std::string failure);

  void run(const std::string &title, const std::vector<std::string> &argv) const;

  /// Configures `source` in `build` for Ninja, with ccache and a C++ compiler that goes with this LLVM if they are
  /// there.
  void configure(const std::string &title, const fs::path &source, const fs::path &build, int llvmMajor,
                 const std::vector<std::string> &settings) const;

private:
  fs::path path;
  std::string failure;
  FileDescriptor file;
  Environment environment;
};

} // namespace assay
