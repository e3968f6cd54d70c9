// Where in the final machine code a goroutine must not be preempted.
#pragma once

#include "llvm/ADT/BitVector.h"

namespace llvm {
class MachineFunction;
class MachineInstr;
} // namespace llvm

namespace assay {

struct Compilation;

/// Whether preemption is forbidden after `instruction`.
bool unsafeAfter(const llvm::MachineInstr &instruction, bool before);

/// The blocks, by number, that are entered inside a stretch. It is fatal if on some path the stretches do not open and
/// close in turn, hold a safepoint, or leave a part of a write barrier out.
llvm::BitVector blocksEnteredUnsafe(const Compilation &unit, const llvm::MachineFunction &function);

} // namespace assay
