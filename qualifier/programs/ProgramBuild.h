// Builds one of Go's test programs with the commands that Go's own driver would use, but keeps what they make, so that
// it can be inspected before it runs.
#pragma once

#include "qualifier/programs/Program.h"

namespace assay {

struct ProgramBuild {
  Go go;
  const Program &program;
  /// Where the program goes. Its folder receives everything else.
  fs::path binary;
  /// Further flags for the compiler, by import path.
  std::map<std::string, std::vector<std::string>> flags;

  struct Step {
    ProcessOptions command;
    bool mayFail = false;
    /// Set for a program of the target, whose output goes to this file.
    fs::path generates;
  };
  std::vector<Step> steps() const;

  /// `importConfig` says where the archives of std are. Returns what went wrong; empty on success.
  std::string run(const std::string &importConfig) const;
  /// The files that hold its code: programs, or where it does not link, objects.
  std::vector<fs::path> products() const;
  /// After `run`: a hash of the binary. Of the paths of the payload and the job's folder, only the lengths count.
  std::string contentKey() const;

  /// What the program and the commands that build it see.
  Environment environment() const;
  fs::path workingFolder() const;
};

} // namespace assay
