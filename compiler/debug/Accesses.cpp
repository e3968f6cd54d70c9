#include "debug/Accesses.h"

#include "target/Target.h"

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/StackMaps.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

namespace assay {

std::optional<FrameAccess> frameAccessOf(const Compilation &unit, const MachineInstr &instruction) {
  constexpr int64_t widestAccess = 64;
  if (!instruction.mayLoadOrStore() || instruction.isCall() || instruction.isInlineAsm()) return std::nullopt;
  const MachineFunction &function = *instruction.getMF();
  const TargetInstrInfo &opcodes = *function.getSubtarget().getInstrInfo();
  SmallVector<const MachineOperand *> bases;
  FrameAccess access{0, widestAccess};
  bool isScalable = false;
  LocationSize width = LocationSize::precise(0);
  if (!opcodes.getMemOperandsWithOffsetWidth(instruction, bases, access.offset, isScalable, width,
                                             function.getSubtarget().getRegisterInfo()) ||
      bases.size() != 1 || !bases[0]->isReg() ||
      bases[0]->getReg() != registerNamed(function, unit.target.registers.stack))
    return std::nullopt;
  if (const int64_t each = unit.target.plainMoves.lookup(opcodes.getName(instruction.getOpcode()))) {
    for (const MachineOperand &operand : instruction.explicit_operands())
      if (operand.isReg() && operand.getReg() && &operand != bases[0]) access.moved.push_back(operand.getReg());
    access.size = each * std::ssize(access.moved);
  } else if (width.hasValue() && !width.isZero()) {
    access.size = static_cast<int64_t>(width.getValue().getKnownMinValue());
  }
  return access;
}

const CallSite *safepointAt(const Compilation &unit, const MachineInstr &instruction) {
  if (instruction.getOpcode() != TargetOpcode::STATEPOINT) return nullptr;
  const CallSite &site = unit.sites[StatepointOpers(&instruction).getID()];
  return site.kind == CallKind::Ordinary || site.kind == CallKind::Bounds ? &site : nullptr;
}

bool isLiveAt(const Compilation &unit, const CallSite &site, int64_t offset) {
  return any_of(site.live, [&](FrameWord live) {
    const FrameObject &object = unit.objects[live.object];
    if (live.word != FrameWord::all) return offset == object.stackOffset + live.word * wordBytes;
    return object.stackOffset <= offset && offset < object.stackOffset + object.size;
  });
}

} // namespace assay
