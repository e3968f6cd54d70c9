// What a machine instruction does to the frame, once that is laid out.
#pragma once

#include "ir/Compilation.h"

#include "llvm/MC/MCRegister.h"

namespace assay {

struct FrameAccess {
  /// From SP.
  int64_t offset, size;
  /// The registers that it loads or stores unchanged, in the order of their addresses; empty if it does anything else.
  llvm::SmallVector<llvm::MCRegister, 2> moved;

  bool overlaps(int64_t otherOffset, int64_t otherSize) const {
    return otherOffset < offset + size && offset < otherOffset + otherSize;
  }
};

/// Nothing unless its address is SP and a constant.
std::optional<FrameAccess> frameAccessOf(const Compilation &unit, const llvm::MachineInstr &instruction);

/// Null unless it is a call at which the stack may move.
const CallSite *safepointAt(const Compilation &unit, const llvm::MachineInstr &instruction);

/// The collector knows of the pointer at this offset from SP, so it stays true.
bool isLiveAt(const Compilation &unit, const CallSite &site, int64_t offset);

} // namespace assay
