// How far the go command is with compiling. It prints nothing of that, but it can write down the actions that it plans,
// and each as it ends. Only a progress bar depends on this, so what cannot be read counts as nothing.
#pragma once

#include "support/FileDescriptor.h"

#include <chrono>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace assay {

class BuildWatch {
public:
  struct Count {
    size_t done = 0, total = 0;
    /// "packages, 40s, about 3m left"
    std::string detail;
  };

  /// Has one more go command report here. A package counts once for each `compiler`.
  std::vector<std::string> flagsForNextCommand(const std::string &compiler = {});
  /// Of all commands so far. `stillToCome` is a guess at those of later commands.
  Count count(size_t stillToCome = 0);

private:
  struct Watched {
    FileDescriptor plan, trace;
    std::string compiler;
    bool planWasRead = false, hasEnded = false;
    std::streamoff traceRead = 0;
  };
  void readPlan(Watched &command);
  void readTrace(Watched &command);
  void catchUp();

  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::mutex mutex;
  std::vector<Watched> commands;
  /// `compiled` are those that took time, and so were not in Go's cache.
  std::set<std::string> planned, ended, compiled;
  std::map<std::string, double> begunAt;
};

} // namespace assay
