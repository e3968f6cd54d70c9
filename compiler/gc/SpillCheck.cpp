// A proof, on allocated registers, of two things that the IR passes only intend.
// No frame address is used after it waited in one of LLVM's spill slots while a call
// could move the stack, and the recovery code reads no spill slot that was written before it.
#include "abi/Markers.h"
#include "gc/Passes.h"
#include "ir/Failure.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/StackMaps.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

namespace assay {
namespace {

/// Registers, by their units, and then spill slots.
struct Taint {
  /// What holds a frame address, and what holds one from before the stack may have moved.
  BitVector address, stale;
  /// What has not been written since the recovery code was entered.
  BitVector lost;

  void merge(const Taint &other) {
    address |= other.address;
    stale |= other.stale;
    lost |= other.lost;
  }
  bool operator==(const Taint &) const = default;
};

class SpillChecker {
public:
  SpillChecker(Compilation &unit, MachineFunction &function)
      : unit(unit), function(function), slots(function.getFrameInfo()),
        registers(*function.getSubtarget().getRegisterInfo()), opcodes(*function.getSubtarget().getInstrInfo()) {}

  void run() {
    if (none_of(seq(slots.getObjectIndexEnd()), [&](int slot) { return slots.isSpillSlotObjectIndex(slot); })) return;
    BitVector nothing(firstSlot() + slots.getObjectIndexEnd());
    const Taint clean{nothing, nothing, nothing};
    std::vector<Taint> atEnd(function.getNumBlockIDs(), clean);
    ReversePostOrderTraversal order(&function);
    for (bool changed = true; changed;) {
      changed = false;
      for (MachineBasicBlock *block : order) {
        Taint state = clean;
        for (MachineBasicBlock *before : block->predecessors()) state.merge(atEnd[before->getNumber()]);
        for (MachineInstr &instruction : *block)
          if (instruction.isCall())
            passCall(state, instruction);
          else if (!instruction.isMetaInstruction())
            step(state, instruction);
        changed |= state != atEnd[block->getNumber()];
        atEnd[block->getNumber()] = std::move(state);
      }
    }
  }

private:
  unsigned firstSlot() const { return registers.getNumRegUnits(); }

  /// Where in a Taint an operand is; nowhere if it is neither a register nor a spill slot.
  SmallVector<unsigned> placesOf(const MachineOperand &operand) const {
    SmallVector<unsigned> places;
    if (operand.isFI() && slots.isSpillSlotObjectIndex(operand.getIndex()))
      places.push_back(firstSlot() + operand.getIndex());
    else if (operand.isReg() && operand.getReg())
      for (MCRegUnit part : registers.regunits(operand.getReg())) places.push_back(static_cast<unsigned>(part));
    return places;
  }

  /// A byte that is loaded into a register ends the address there, though the rest of it stays and may be spilled
  /// along.
  static bool isWholly(const BitVector &tainted, ArrayRef<unsigned> places) {
    return !places.empty() && all_of(places, [&](unsigned place) { return tainted[place]; });
  }

  [[noreturn]] static void refuseStale() { fail("a frame address is used after the stack may have moved under it"); }

  void passCall(Taint &state, MachineInstr &call) const {
    for (const MachineOperand &operand : call.all_uses())
      if (isWholly(state.stale, placesOf(operand))) refuseStale();
    const CallSite &site = unit.sites[StatepointOpers(&call).getID()];
    if (site.kind == CallKind::Ordinary || site.kind == CallKind::Bounds) state.stale |= state.address;
    if (site.isRecovery) state.lost.set(firstSlot(), state.lost.size());
    if (site.kind != CallKind::Barrier) {
      state.address.reset(0, firstSlot());
      state.stale.reset(0, firstSlot());
    }
  }

  bool keepsAddress(const MachineInstr &instruction) const {
    StringRef name = opcodes.getName(instruction.getOpcode());
    return instruction.isCopy() || name.starts_with("ADD") || name.starts_with("LEA") || name.starts_with("CMOV") ||
           name.starts_with("CSEL");
  }

  void step(Taint &state, const MachineInstr &instruction) const {
    int slot = 0;
    bool spills = opcodes.isStoreToStackSlot(instruction, slot) && slots.isSpillSlotObjectIndex(slot);
    bool reloads = opcodes.isLoadFromStackSlot(instruction, slot) && slots.isSpillSlotObjectIndex(slot);
    bool address = false, stale = false, touchesMemory = instruction.mayLoadOrStore();
    SmallVector<unsigned> written;
    for (const MachineOperand &operand : instruction.operands()) {
      SmallVector<unsigned> places = placesOf(operand);
      if (operand.isFI() && places.empty())
        address |= !instruction.mayLoadOrStore();
      else if (operand.isFI())
        touchesMemory = false;
      if (operand.isFI() ? instruction.mayStore() : operand.isReg() && operand.isDef()) append_range(written, places);
      if (operand.isFI() ? !instruction.mayLoad() : !operand.isReg() || !operand.readsReg()) continue;
      if (isWholly(state.lost, places)) fail("the recovery code reads a spill slot from before the panic");
      address |= isWholly(state.address, places);
      stale |= isWholly(state.stale, places);
    }
    // Selection may delay a comparison of two addresses past a call. Both are then equally old, and it still holds.
    // So does one with nil, for which arm64 has a branch of its own.
    bool compares = instruction.isCompare() || instruction.isConditionalBranch() ||
                    opcodes.getName(instruction.getOpcode()).starts_with("SUB");
    bool passesOn = spills || reloads || (keepsAddress(instruction) && !touchesMemory);
    if (stale && !passesOn && !compares) refuseStale();
    std::optional<MachineMarker> marker = readMarker(instruction);
    for (unsigned place : written) {
      state.address[place] = marker ? marker->kind == Marker::FrameAddress : passesOn && address;
      state.stale[place] = passesOn && stale;
      state.lost.reset(place);
    }
    for (const MachineOperand &flags : instruction.implicit_operands())
      if (flags.isReg() && flags.isDef() && flags.getReg() && !registers.isInAllocatableClass(flags.getReg()))
        for (unsigned place : placesOf(flags)) state.address[place] = state.stale[place] = false;
  }

  Compilation &unit;
  MachineFunction &function;
  const MachineFrameInfo &slots;
  const TargetRegisterInfo &registers;
  const TargetInstrInfo &opcodes;
};

} // namespace

void checkSpillSlots(Compilation &unit, MachineFunction &function) { SpillChecker(unit, function).run(); }

} // namespace assay
