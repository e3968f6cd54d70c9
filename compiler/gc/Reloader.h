// Rewrites a value's uses so that it is never in a register across a safepoint.
// After one, it is fetched again as late as possible: at the first use, or on the
// edge into a block that other paths, such as a loop's own, reach with it in hand.
#pragma once

#include "gc/Timeline.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class Value;
} // namespace llvm

namespace assay {

struct TimedUse {
  llvm::Use *use;
  unsigned point;
};

/// `definition` is null for a value that exists only when fetched. `fetch` makes it before an instruction.
void reloadAfterSafepoints(const Timeline &timeline, llvm::Instruction *definition,
                           llvm::MutableArrayRef<TimedUse> uses,
                           llvm::function_ref<llvm::Value *(llvm::Instruction *)> fetch);

} // namespace assay
