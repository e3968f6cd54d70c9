#include "upstream/Workarounds.h"

#include "ir/Compilation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace assay {

static bool hasFault(StringRef name) { return is_contained(split(ASSAY_LLVM_FAULTS, ','), name); }

/// Selection sees one block at a time.
static void endBlocksAfterWideProducts(Function &function) {
  SmallVector<Instruction *> products;
  for (Instruction &instruction : instructions(function))
    if (instruction.getOpcode() == Instruction::Mul && instruction.getType()->isVectorTy() &&
        instruction.getType()->getScalarSizeInBits() > 32)
      products.push_back(&instruction);
  for (Instruction *product : reverse(products)) product->getParent()->splitBasicBlock(product->getNextNode());
}

void avoidLLVMFaults(Compilation &unit) {
  if (!unit.workarounds) return;
  if (hasFault("mul-high-16") && unit.module.getTargetTriple().isX86()) endBlocksAfterWideProducts(*unit.function);
}

} // namespace assay
