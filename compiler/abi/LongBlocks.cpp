// Selection, the scheduler and the two-address pass take time with the square of a block's length. The pieces of a
// block that is cut here fall through into each other, and are joined again once registers are allocated.
#include "abi/Passes.h"
#include "ir/Compilation.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace assay {

void splitLongBlocks(Compilation &unit) {
  constexpr unsigned longest = 500;
  SmallVector<Instruction *> cuts;
  for (BasicBlock &block : *unit.function)
    for (unsigned length = 0; Instruction &instruction : block) {
      // The frame's objects and the inputs must stay in the first block.
      if (isa<AllocaInst>(instruction) || &instruction == unit.inputs) length = 0;
      if (++length <= longest) continue;
      Instruction *before = instruction.getPrevNode();
      // No result is parted from its call, and no address from its access.
      if (!isa<ExtractValueInst>(instruction) && !instruction.isTerminator() &&
          isa<StoreInst, BinaryOperator, ExtractValueInst>(before)) {
        cuts.push_back(&instruction);
        length = 0;
      }
    }
  // From the end, so that each instruction moves once.
  for (Instruction *cut : reverse(cuts)) cut->getParent()->splitBasicBlock(cut);
}

} // namespace assay
