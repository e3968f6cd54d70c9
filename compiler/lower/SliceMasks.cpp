// Go masks the offset of an empty slice, so that it never points past its array. An offset pointer is never a root
// here, and nothing is read through an empty slice, so only a pointer that something else can see needs the mask.
#include "lower/Lowering.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace assay {
namespace {

bool onlyAccesses(const Use &use) {
  const User *user = use.getUser();
  return isAddressOperand(use) || isa<MemIntrinsic>(user) ||
         (opaqueOperation(user) == Opaque::BarrierStore && use.getOperandNo() == 0);
}

/// The pointers that are stored, passed, compared or converted, and those that they are computed from.
DenseSet<Value *> observedPointers(Function &function) {
  DenseSet<Value *> observed;
  SmallVector<Instruction *> pending;
  auto observeOperands = [&](Instruction &user) {
    for (Use &use : user.operands())
      if (isa<GetElementPtrInst, PHINode, SelectInst>(use) && isGoPointer(use->getType()) && !onlyAccesses(use) &&
          observed.insert(use).second)
        pending.push_back(cast<Instruction>(use));
  };
  for (Instruction &instruction : instructions(function))
    if (!isa<GetElementPtrInst, PHINode, SelectInst>(instruction)) observeOperands(instruction);
  while (!pending.empty()) observeOperands(*pending.pop_back_val());
  return observed;
}

} // namespace

void Lowering::settleSliceMasks() {
  if (sliceMasks.empty()) return;
  DenseSet<Value *> observed = observedPointers(*unit.function);
  auto isUnobservedStep = [&](User *user) { return isa<GetElementPtrInst>(user) && !observed.contains(user); };
  for (SExtInst *mask : sliceMasks)
    for (User *masked : make_early_inc_range(mask->users())) {
      Value *offset = nullptr;
      if (!match(masked, m_c_And(m_Specific(mask), m_Value(offset)))) continue;
      masked->replaceUsesWithIf(offset, [&](Use &use) { return isUnobservedStep(use.getUser()); });
      builder.SetInsertPoint(cast<Instruction>(masked));
      // As a branch that is hardly ever taken, it does not delay the pointer.
      Value *chosen = builder.CreateSelect(mask->getOperand(0), offset, builder.getInt64(0));
      if (auto *choice = dyn_cast<SelectInst>(chosen))
        choice->setMetadata(LLVMContext::MD_prof, MDBuilder(unit.context).createLikelyBranchWeights());
      masked->replaceAllUsesWith(chosen);
    }
}

void addSliceOperations(Operations &table) {
  table.add("Slicemask", [](Lowering &l, const ssa::Value &v) -> Lowered {
    Value *mask = l.builder.CreateSExt(l.builder.CreateIsNotNull(l.integer(v, 0)), l.builder.getInt64Ty());
    if (auto *unknown = dyn_cast<SExtInst>(mask)) l.sliceMasks.push_back(unknown);
    return mask;
  });
}

} // namespace assay
