// What the core cannot compile ends the build; there is no fallback to recover to.
// So every failure, LLVM's own and crashes included, takes one way out, which
// names the function and leaves its exported form behind for a replay.
#pragma once

#include "llvm/ADT/Twine.h"

namespace assay {

[[noreturn]] void fail(const llvm::Twine &problem);

/// Sends LLVM's fatal errors and the signals of a crash the same way.
void catchFailures();

/// While one exists, a failure on its thread is blamed on this exported function.
class Blame {
public:
  Blame(llvm::StringRef exported, bool leaveReproducer);
  ~Blame();
  Blame(const Blame &) = delete;
  Blame &operator=(const Blame &) = delete;
};

} // namespace assay
