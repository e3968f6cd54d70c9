// A hole in a stretch shows only when a signal meets it while the collector marks, which tests hardly ever see. So
// every function's stretches are checked.
#include "gc/UnsafeStretches.h"

#include "abi/Markers.h"
#include "ir/Compilation.h"
#include "ir/Failure.h"

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/StackMaps.h"

using namespace llvm;

namespace assay {

/// What must hold before `instruction`: true for inside a stretch, false for outside, and nothing if either will do.
static std::optional<bool> neededBefore(const Compilation &unit, const MachineInstr &instruction) {
  if (std::optional<MachineMarker> marker = readMarker(instruction)) {
    if (marker->kind == Marker::Unsafe) return false;
    if (marker->kind == Marker::Safe) return true;
  }
  if (instruction.isReturn()) return false;
  if (instruction.getOpcode() != TargetOpcode::STATEPOINT) return std::nullopt;
  const CallKind kind = unit.sites[StatepointOpers(&instruction).getID()].kind;
  if (kind == CallKind::Leaf) return std::nullopt;
  return kind == CallKind::Barrier;
}

bool unsafeAfter(const MachineInstr &instruction, bool before) {
  std::optional<MachineMarker> marker = readMarker(instruction);
  if (!marker) return before;
  return marker->kind == Marker::Unsafe || (before && marker->kind != Marker::Safe);
}

BitVector blocksEnteredUnsafe(const Compilation &unit, const MachineFunction &function) {
  BitVector reached(function.getNumBlockIDs()), entered(function.getNumBlockIDs());
  SmallVector<const MachineBasicBlock *> pending{&function.front()};
  reached.set(function.front().getNumber());
  while (!pending.empty()) {
    const MachineBasicBlock *block = pending.pop_back_val();
    bool unsafe = entered[block->getNumber()];
    for (const MachineInstr &instruction : *block) {
      if (neededBefore(unit, instruction) == !unsafe) fail("a stretch without preemption has lost one of its ends");
      unsafe = unsafeAfter(instruction, unsafe);
    }
    for (const MachineBasicBlock *next : block->successors()) {
      const int number = next->getNumber();
      if (!reached[number]) {
        reached.set(number);
        entered[number] = unsafe;
        pending.push_back(next);
      } else if (entered[number] != unsafe) {
        fail("a block lies both inside and outside a stretch without preemption");
      }
    }
  }
  return entered;
}

} // namespace assay
