// Which registers and slots hold which of the shown scalars, from one instruction to the next. LLVM says where a value
// starts. From there it is followed through every copy, spill and reload, until each of them is overwritten.
#pragma once

#include "debug/Accesses.h"

#include "llvm/ADT/BitVector.h"

namespace llvm {
class MachineFunction;
class TargetRegisterInfo;
} // namespace llvm

namespace assay {

/// Sorted.
using Holdings = std::vector<PlaceChange>;

class HoldingRules {
public:
  HoldingRules(const Compilation &unit, const llvm::MachineFunction &function);

  Holdings atEntry();
  /// What is lost as soon as the instruction starts: a debugger also looks into a call that is under way.
  void begin(Holdings &held, const llvm::MachineInstr &instruction) const;
  void finish(Holdings &held, const llvm::MachineInstr &instruction);

private:
  /// None for a register that is not the low part of one that DWARF knows.
  Place placeOf(llvm::MCRegister part);
  int64_t bytesOf(llvm::MCRegister part) const;
  /// Nothing but its own loads and stores reaches it.
  bool isSpillSlot(int64_t offset) const;
  Place placeNamedBy(const llvm::MachineInstr &note, const Shown &shown);
  void carry(const Holdings &held, Place from, Place to, int64_t bytes, Holdings &copies) const;
  Holdings copiesMadeBy(const Holdings &held, const llvm::MachineInstr &instruction,
                        const std::optional<FrameAccess> &access);

  const Compilation &unit;
  const llvm::MachineFunction &function;
  const llvm::TargetRegisterInfo &registers;
  /// By DWARF's number.
  llvm::DenseMap<int64_t, llvm::MCRegister> wholeRegisters;
  /// The starts and ends of the frame's variables and temporaries, sorted.
  std::vector<std::pair<int64_t, int64_t>> objects;
};

} // namespace assay
