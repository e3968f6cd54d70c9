// Go walks a slice through a uintptr, so that it never holds a pointer past the
// end. Conversions are opaque here, which would pin every such loop. An offset
// pointer is never a root in this compiler, so the walk can be a pointer again.
#include "lower/Lowering.h"

#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace assay {

/// The conversion from a pointer that `value` is a constant away from, or null.
static std::pair<CallInst *, int64_t> convertedPointer(Value *value) {
  Value *start = value;
  const APInt *step = nullptr;
  if (!match(value, m_c_Add(m_Value(start), m_APInt(step)))) start = value;
  if (opaqueOperation(start) != Opaque::PointerToInteger) return {nullptr, 0};
  return {cast<CallInst>(start), step ? step->getSExtValue() : 0};
}

void Lowering::recoverPointerLoops() {
  for (CallInst *toPointer : findOpaque(*unit.function, Opaque::IntegerToPointer)) {
    auto *walk = dyn_cast<PHINode>(toPointer->getArgOperand(0));
    if (!walk || !all_of(walk->incoming_values(), [](Value *in) { return convertedPointer(in).first; })) continue;
    builder.SetInsertPoint(walk);
    PHINode *walker = builder.CreatePHI(pointerType(), walk->getNumIncomingValues());
    for (auto [in, from] : zip(walk->incoming_values(), walk->blocks())) {
      auto [toInteger, step] = convertedPointer(in);
      builder.SetInsertPoint(from->getTerminator());
      int earlier = walker->getBasicBlockIndex(from);
      walker->addIncoming(earlier >= 0 ? walker->getIncomingValue(earlier)
                                       : offsetPointer(builder, toInteger->getArgOperand(0), step),
                          from);
    }
    toPointer->replaceAllUsesWith(walker);
    toPointer->eraseFromParent();
    if (!walk->use_empty()) continue;
    SmallVector<WeakVH> inputs(walk->op_begin(), walk->op_end());
    walk->eraseFromParent();
    for (Value *unused : inputs)
      while (unused && unused->use_empty() && convertedPointer(unused).first) {
        auto *instruction = cast<Instruction>(unused);
        unused = isa<CallInst>(instruction) ? nullptr : convertedPointer(instruction).first;
        instruction->eraseFromParent();
      }
  }
}

} // namespace assay
