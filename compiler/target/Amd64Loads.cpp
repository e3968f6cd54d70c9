#include "target/Amd64Loads.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

namespace assay {
namespace {

bool isIntegerArithmetic(StringRef opcode) {
  StringRef operation = opcode.take_until(isDigit), form = opcode.drop_front(operation.size());
  return is_contained({"ADD", "SUB", "AND", "OR", "XOR", "IMUL", "MUL", "CMP", "TEST"}, operation) &&
         (form.starts_with("32") || form.starts_with("64"));
}

} // namespace

void separateLoads(MachineFunction &function) {
  const TargetInstrInfo &opcodes = *function.getSubtarget().getInstrInfo();
  for (MachineBasicBlock &block : function)
    for (MachineInstr &folded : make_early_inc_range(block)) {
      if (!folded.mayLoad() || folded.mayStore() || !isIntegerArithmetic(opcodes.getName(folded.getOpcode()))) continue;
      // A global is seldom written, and the test of the write barrier should stay short.
      if (any_of(folded.operands(), std::mem_fn(&MachineOperand::isGlobal))) continue;
      unsigned operand = 0;
      const unsigned plain = opcodes.getOpcodeAfterMemoryUnfold(folded.getOpcode(), true, false, &operand);
      if (plain == 0) continue;
      const Register loaded = function.getRegInfo().createVirtualRegister(
          function.getSubtarget().getRegisterInfo()->getRegClass(opcodes.get(plain).operands()[operand].RegClass));
      SmallVector<MachineInstr *, 2> parts;
      if (!opcodes.unfoldMemoryOperand(function, folded, loaded, true, false, parts)) continue;
      for (MachineInstr *part : parts) block.insert(folded.getIterator(), part)->setDebugLoc(folded.getDebugLoc());
      folded.eraseFromParent();
    }
}

} // namespace assay
