// A proof, on allocated registers, of two things that the IR passes only intend.
// No frame address waits in one of LLVM's spill slots while a call may move the
// stack, and the recovery code reads no spill slot that was written before it.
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

struct Taint {
  /// The register units and the spill slots that hold a frame address, and the slots that must not be read.
  BitVector registers, addresses, stale;

  void merge(const Taint &other) {
    registers |= other.registers;
    addresses |= other.addresses;
    stale |= other.stale;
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
    BitVector noSlots(slots.getObjectIndexEnd());
    const Taint clean{BitVector(registers.getNumRegUnits()), noSlots, noSlots};
    std::vector<Taint> atEnd(function.getNumBlockIDs(), clean);
    ReversePostOrderTraversal order(&function);
    for (bool changed = true; changed;) {
      changed = false;
      for (MachineBasicBlock *block : order) {
        Taint state = clean;
        for (MachineBasicBlock *before : block->predecessors()) state.merge(atEnd[before->getNumber()]);
        for (MachineInstr &instruction : *block)
          if (instruction.isCall())
            passCall(state, unit.sites[StatepointOpers(&instruction).getID()]);
          else if (!instruction.isMetaInstruction())
            step(state, instruction);
        changed |= state != atEnd[block->getNumber()];
        atEnd[block->getNumber()] = std::move(state);
      }
    }
  }

private:
  static void passCall(Taint &state, const CallSite &site) {
    if (site.kind != CallKind::Barrier) state.registers.reset();
    if (site.isRecovery)
      state.stale.set();
    else if (site.kind == CallKind::Ordinary || site.kind == CallKind::Bounds)
      state.stale |= state.addresses;
  }

  bool keepsAddress(const MachineInstr &instruction) const {
    StringRef name = opcodes.getName(instruction.getOpcode());
    return instruction.isCopy() || name.starts_with("ADD") || name.starts_with("LEA") || name.starts_with("CMOV") ||
           name.starts_with("CSEL");
  }

  void step(Taint &state, const MachineInstr &instruction) const {
    bool usesAddress = false, makesAddress = false;
    std::optional<int> spillSlot;
    for (const MachineOperand &operand : instruction.operands())
      if (operand.isFI() && slots.isSpillSlotObjectIndex(operand.getIndex()))
        spillSlot = operand.getIndex();
      else if (operand.isFI())
        makesAddress = !instruction.mayLoadOrStore();
      else if (operand.isReg() && operand.isUse() && operand.getReg() && !operand.isImplicit())
        for (MCRegUnit part : registers.regunits(operand.getReg()))
          usesAddress |= state.registers[static_cast<unsigned>(part)];
    if (std::optional<MachineMarker> marker = readMarker(instruction))
      makesAddress = marker->kind == Marker::FrameAddress;
    else if (keepsAddress(instruction) && (spillSlot || !instruction.mayLoad()))
      makesAddress |= usesAddress;
    if (spillSlot && instruction.mayLoad()) {
      if (state.stale[*spillSlot])
        fail("a spill slot is read after the stack may have moved under it, or after a recovery");
      int slot = 0;
      makesAddress |=
          state.addresses[*spillSlot] && (keepsAddress(instruction) || opcodes.isLoadFromStackSlot(instruction, slot));
    } else if (spillSlot && instruction.mayStore()) {
      state.addresses[*spillSlot] = usesAddress;
      state.stale.reset(*spillSlot);
    }
    for (const MachineOperand &result : instruction.all_defs())
      if (result.getReg())
        for (MCRegUnit part : registers.regunits(result.getReg()))
          state.registers[static_cast<unsigned>(part)] = makesAddress && !result.isImplicit();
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
