// A result may be used again only while the files that its tests read are the same. Those are the package's testdata/
// folder and whatever the testing package logged, as for `go test`'s own cache; but here contents count, not dates.
#pragma once

#include "support/Files.h"

#include <map>
#include <vector>

namespace assay {

struct Inputs {
  /// What was found, by "HOW PATH" or "read VARIABLE". A path in the Go root is relative to it, so it holds for every
  /// payload.
  std::map<std::string, std::string> states;
  /// The result rests on code that the binary's key does not cover, such as a helper that a test built.
  bool dependsOnPayload = false;
};

/// The payload's compiler creates this file. Unlike the log, it also shows what `TestMain` or a child process built.
inline fs::path witnessBeside(const fs::path &accessLog) { return accessLog.parent_path() / "compiled"; }

struct InputSearch {
  fs::path accessLog, packageFolder, goRoot;
  std::vector<fs::path> sourceFolders;
  /// What lies in these differs from run to run, and means nothing.
  std::vector<fs::path> ignored;
  /// A file that changed since then may not be what the build or the tests saw.
  std::chrono::system_clock::time_point since;
};

/// Nothing when the inputs cannot be known for certain.
std::optional<Inputs> collectInputs(const InputSearch &search);

bool inputsAreUnchanged(const Inputs &inputs, const fs::path &goRoot);

} // namespace assay
