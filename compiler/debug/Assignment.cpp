// LLVM's notes of where a value lies, once it has assigned registers. Two kinds of them would come to name a register
// that holds something else.
#include "debug/Passes.h"

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

namespace assay {

/// None if the note names another kind of place.
static Register registerNamedBy(const MachineInstr &note) {
  const bool isPlain = note.isNonListDebugValue() && !note.isIndirectDebugValue() && note.getDebugOperand(0).isReg();
  return isPlain ? note.getDebugOperand(0).getReg() : Register();
}

/// A later pass may delete a copy and leave its note. So the note goes to the copy's source, from where the value is
/// followed through the copies that remain.
static void moveAboveCopies(MachineInstr &note, const TargetRegisterInfo &registers) {
  MachineBasicBlock &block = *note.getParent();
  MachineOperand &named = note.getDebugOperand(0);
  for (auto earlier = note.getIterator(); earlier != block.instr_begin();) {
    MachineInstr &writer = *--earlier;
    // A KILL only widens or narrows a register in its place.
    if (writer.isKill() || !writer.modifiesRegister(named.getReg(), &registers)) continue;
    if (!writer.isCopy()) return;
    const MCRegister to = writer.getOperand(0).getReg(), from = writer.getOperand(1).getReg();
    const unsigned part = registers.getSubRegIndex(to, named.getReg());
    named.setReg(to == named.getReg().asMCReg() ? from : part != 0 ? registers.getSubReg(from, part) : MCRegister());
    if (!named.getReg()) return;
    block.splice(writer, &block, note);
  }
}

void secureNotes(Compilation & /*unit*/, MachineFunction &function) {
  for (MachineBasicBlock &block : function) {
    SmallDenseMap<const DILocalVariable *, Register> latest;
    for (MachineInstr &note : make_early_inc_range(block)) {
      if (!note.isDebugValue()) continue;
      const Register named = registerNamedBy(note), before = std::exchange(latest[note.getDebugVariable()], named);
      // LLVM repeats a note after each write to its register, also after the one that ends the value.
      if (named && named == before)
        note.eraseFromParent();
      else if (named)
        moveAboveCopies(note, *function.getSubtarget().getRegisterInfo());
    }
  }
}

} // namespace assay
