// A preempted function is searched only for words that point into an object, and
// only in its frame and integer registers. These two passes keep one such word there.
#include "gc/Passes.h"
#include "ir/Vocabulary.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace assay {

/// Any point that the whole loop can reach keeps a value alive throughout it. A panic costs least.
static Instruction *placeAfter(Loop *loop, Instruction *base, const DominatorTree &dominators) {
  SmallVector<BasicBlock *> exits;
  loop->getUniqueExitBlocks(exits);
  BasicBlock *chosen = loop->getHeader();
  for (BasicBlock *exit : exits) {
    // A nil check's fault must stay alone in its block, and is about to go.
    if (opaqueOperation(&*exit->getFirstNonPHIIt()) == Opaque::NilFault || !dominators.dominates(base, exit)) continue;
    chosen = exit;
    if (isa<UnreachableInst>(exit->getTerminator())) break;
  }
  return &*chosen->getFirstInsertionPt();
}

/// Strength reduction may walk an object with a pointer that lies outside it.
void keepLoopBases(Compilation &unit) {
  DominatorTree dominators(*unit.function);
  LoopInfo loops(dominators);
  SetVector<std::pair<Loop *, Instruction *>> kept;
  for (Instruction &instruction : instructions(unit.function)) {
    Loop *inner = loops.getLoopFor(instruction.getParent());
    Value *address = getLoadStorePointerOperand(&instruction);
    if (!inner || !address) continue;
    auto [start, offset] = stripOffsets(address, unit.module.getDataLayout());
    if (offset && !(isa<PHINode>(start) && loops.isLoopHeader(cast<PHINode>(start)->getParent()))) continue;
    SmallVector<const Value *> bases{start};
    if (!inner->isLoopInvariant(start)) {
      bases.clear();
      getUnderlyingObjects(start, bases, nullptr, 0);
    }
    for (const Value *found : bases) {
      auto *base = dyn_cast<Instruction>(const_cast<Value *>(found));
      if (!base || isa<AllocaInst>(base) || !dominators.dominates(base, inner->getHeader())) continue;
      Loop *outer = inner;
      while (outer->getParentLoop() && !outer->getParentLoop()->contains(base)) outer = outer->getParentLoop();
      kept.insert({outer, base});
    }
  }
  for (auto [loop, base] : kept)
    IRBuilder<>(placeAfter(loop, base, dominators)).CreateIntrinsic(Intrinsic::fake_use, ArrayRef<Value *>(base));
}

/// Selection joins neighbouring loads and stores into one vector move. In a swap,
/// that vector would hold the only copy of a pointer. It joins no volatile load.
void keepPointersOutOfVectors(Compilation &unit) {
  for (BasicBlock &block : *unit.function) {
    SmallVector<LoadInst *> copied;
    for (Instruction &instruction : block)
      if (auto *store = dyn_cast<StoreInst>(&instruction); store && !store->isVolatile())
        if (auto *load = dyn_cast<LoadInst>(store->getValueOperand()); load && load->getParent() == &block)
          copied.push_back(load);
    for (LoadInst *load : copied)
      if (copied.size() > 1 && isGoPointer(load->getType())) load->setVolatile(true);
  }
}

} // namespace assay
