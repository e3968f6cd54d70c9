// Replaces the markers around calls, the entry and returns with copies to and from
// the registers that Go assigned, and tells LLVM what Go's calls preserve.
#include "abi/Markers.h"
#include "abi/Passes.h"
#include "ir/Failure.h"
#include "target/Target.h"

#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/StackMaps.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

namespace assay {

static void preserve(const MachineFunction &function, uint32_t *mask, ArrayRef<std::string> names) {
  for (const std::string &name : names)
    for (MCPhysReg part : function.getSubtarget().getRegisterInfo()->subregs_inclusive(registerNamed(function, name)))
      mask[part / 32] |= 1U << part % 32;
}

/// The smallest low part of the named register that can hold `value`.
static MCRegister registerFor(const MachineFunction &function, StringRef name, Register value) {
  const TargetRegisterInfo &info = *function.getSubtarget().getRegisterInfo();
  auto bits = [&](Register any) { return info.getRegSizeInBits(any, function.getRegInfo()).getFixedValue(); };
  MCRegister whole = registerNamed(function, name), best = whole;
  for (MCPhysReg part : info.subregs(whole))
    if (info.getSubRegIdxOffset(info.getSubRegIndex(whole, part)) == 0 && info.isInAllocatableClass(part) &&
        bits(part) >= bits(value) && bits(part) < bits(best))
      best = part;
  return best;
}

/// `anchor` is the call or the return that the values belong to, or null at the entry.
static void bindMarker(MachineInstr &marker, ArrayRef<StringRef> names, MachineInstr *anchor) {
  MachineFunction &function = *marker.getMF();
  const MCInstrDesc &copy = function.getSubtarget().getInstrInfo()->get(TargetOpcode::COPY);
  MachineBasicBlock &block = anchor ? *anchor->getParent() : function.front();
  for (const MachineOperand &operand : marker.operands()) {
    if (!operand.isReg() || !operand.getReg().isVirtual()) continue;
    MCRegister place = registerFor(function, names.consume_front(), operand.getReg());
    if (operand.isUse()) {
      BuildMI(block, anchor, anchor->getDebugLoc(), copy, place).addReg(operand.getReg());
      function.getRegInfo().clearKillFlags(operand.getReg());
    } else {
      BuildMI(block, anchor ? std::next(anchor->getIterator()) : block.instr_begin(), marker.getDebugLoc(), copy,
              operand.getReg())
          .addReg(place);
    }
    if (anchor)
      anchor->addOperand(MachineOperand::CreateReg(place, operand.isDef(), true));
    else
      block.addLiveIn(place);
  }
}

void bindRegisters(Compilation &unit, MachineFunction &function) {
  function.getRegInfo().setCalleeSavedRegs({});
  uint32_t *ordinary = function.allocateRegMask(), *barrier = function.allocateRegMask();
  preserve(function, ordinary, unit.target.registers.fixed);
  preserve(function, barrier, unit.target.registers.fixed);
  preserve(function, barrier, unit.target.registers.keptByBarrier);

  std::vector<MachineInstr *> calls(unit.sites.size());
  for (MachineBasicBlock &block : function)
    for (MachineInstr &call : block) {
      if (!call.isCall()) continue;
      if (call.getOpcode() != TargetOpcode::STATEPOINT) fail("LLVM added a call that Go did not ask for");
      uint64_t site = StatepointOpers(&call).getID();
      calls[site] = &call;
      for (MachineOperand &operand : call.operands())
        if (operand.isRegMask()) operand.setRegMask(unit.sites[site].kind == CallKind::Barrier ? barrier : ordinary);
    }

  for (MachineBasicBlock &block : function)
    for (MachineInstr &instruction : make_early_inc_range(block)) {
      std::optional<MachineMarker> marker = readMarker(instruction);
      if (!marker) continue;
      switch (marker->kind) {
      case Marker::Inputs: bindMarker(instruction, marker->registers, nullptr); break;
      case Marker::Results:
        if (!block.isReturnBlock()) fail("the results were parted from their return");
        bindMarker(instruction, marker->registers, &block.back());
        break;
      case Marker::CallInputs:
      case Marker::CallResults: bindMarker(instruction, marker->registers, calls[marker->number]); break;
      case Marker::FrameAddress:
      case Marker::Settled:
      case Marker::Held:
      case Marker::Unsafe:
      case Marker::Safe: continue;
      }
      instruction.eraseFromParent();
    }
}

/// Where LLVM cannot reserve a register, one that is live everywhere is as good.
void pinFixedRegisters(Compilation &unit, MachineFunction &function) {
  if (!unit.target.registers.pinFixed) return;
  const MCInstrDesc &use = function.getSubtarget().getInstrInfo()->get(TargetOpcode::FAKE_USE);
  for (MachineBasicBlock &block : function) {
    // Only a loop's last block, or one that leads nowhere, has no later use to keep them alive.
    bool leadsOn =
        any_of(block.successors(), [&](MachineBasicBlock *next) { return next->getNumber() > block.getNumber(); });
    MachineInstr *last = nullptr;
    if (!leadsOn)
      last = block.isReturnBlock() ? &block.back() : BuildMI(block, block.getFirstTerminator(), DebugLoc(), use);
    for (const std::string &name : unit.target.registers.fixed) {
      MCRegister fixed = registerNamed(function, name);
      block.addLiveIn(fixed);
      if (last) last->addOperand(MachineOperand::CreateReg(fixed, false, true));
    }
  }
}

} // namespace assay
