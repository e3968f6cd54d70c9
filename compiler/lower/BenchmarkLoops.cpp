// `for b.Loop() { ... }` promises that each round does the body's work. Go keeps the body's results alive, which is
// enough for a compiler that neither evaluates loops nor lifts work out of them. LLVM does both, so here it must not
// know the body's inputs either: each round gets them anew from assembly that does nothing.
#include "lower/Lowering.h"
#include "target/Target.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;

namespace assay {
namespace {

bool isNumber(const Value *value) {
  Type *type = value->getType();
  return type->isFloatingPointTy() ||
         (type->isIntegerTy() && type->getIntegerBitWidth() >= 8 && type->getIntegerBitWidth() <= 64);
}

Value *unknown(Lowering &l, Value *number) {
  std::string place = number->getType()->isFloatingPointTy() ? l.target.registers.floatConstraint : "r";
  return callAssembly(l.builder, "", "=" + place + ",0", number->getType(), number);
}

void forgetMemory(Lowering &l, ArrayRef<Value *> variable) {
  callAssembly(l.builder, "", variable.empty() ? "" : "r", l.builder.getVoidTy(), variable)
      ->setMemoryEffects(MemoryEffects::unknown());
}

void forgetInputs(Lowering &l, const Loop &loop) {
  MapVector<Value *, SmallVector<Use *>> inputs;
  for (BasicBlock *block : loop.blocks())
    for (Instruction &user : *block)
      for (Use &use : user.operands()) {
        Value *input = isGoPointer(use->getType()) ? stripOffsets(use, l.unit.module.getDataLayout()).base : use.get();
        bool startsLoop = isa<PHINode>(user) && block == loop.getHeader();
        if (isa<Instruction, Argument>(input) && loop.isLoopInvariant(input) && !startsLoop)
          inputs[input].push_back(&use);
      }
  auto isOutside = [&](User *user) { return !loop.contains(cast<Instruction>(user)); };
  l.builder.SetInsertPoint(loop.getHeader()->getFirstInsertionPt());
  forgetMemory(l, {});
  for (auto &[input, uses] : inputs)
    if (isNumber(input)) {
      Value *fresh = unknown(l, input);
      for (Use *use : uses) use->set(fresh);
    } else if (isa<AllocaInst>(input) && any_of(input->users(), isOutside)) {
      forgetMemory(l, input);
    }
}

/// A loop that only computes might be replaced by a formula, so its variables are unknown in every round.
void forgetVariables(Lowering &l, const Loop &inner) {
  bool onlyComputes = none_of(inner.blocks(), [](BasicBlock *block) {
    return any_of(*block, std::mem_fn(&Instruction::mayReadOrWriteMemory));
  });
  for (PHINode &variable : inner.getHeader()->phis())
    for (BasicBlock *from : variable.blocks()) {
      Value *value = variable.getIncomingValueForBlock(from);
      if (!isNumber(value) || !(inner.contains(from) ? onlyComputes : isa<Constant>(value))) continue;
      l.builder.SetInsertPoint(from->getTerminator());
      variable.setIncomingValueForBlock(from, unknown(l, value));
    }
}

} // namespace

void Lowering::keepBenchmarkLoops() {
  SmallVector<BasicBlock *> asking;
  // The second is what remains of the first when Go inlines it.
  for (StringRef name : {"testing.(*B).Loop", "testing.(*B).loopSlowPath"})
    if (Function *method = unit.module.getFunction(name))
      for (User *user : method->users())
        if (auto *call = dyn_cast<CallInst>(user)) asking.push_back(call->getParent());
  if (asking.empty()) return;
  DominatorTree dominators(*unit.function);
  LoopInfo loops(dominators);
  for (BasicBlock *block : asking)
    if (const Loop *loop = loops.getLoopFor(block)) {
      forgetInputs(*this, *loop);
      for (const Loop *inner : drop_begin(loop->getLoopsInPreorder())) forgetVariables(*this, *inner);
    }
}

} // namespace assay
