#include "memory/Order.h"

#include "ir/Vocabulary.h"
#include "memory/Privacy.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace assay {
namespace {

/// A copy to or from a private variable up to this size is spelled out, so that the variable can become registers.
constexpr int64_t spelledOutBytes = 64;

bool touchesSharedMemory(CallInst *bulk, const Privacy &privacy) {
  return any_of(bulk->args(), [&](Value *arg) { return isGoPointer(arg->getType()) && privacy.isShared(arg); });
}

/// LLVM may read a copy's source again in place of the copy, and may cut or shorten a copy anywhere.
void replaceSharedCopy(MemIntrinsic *bulk, const Privacy &privacy) {
  IRBuilder<> builder(bulk);
  auto *copy = dyn_cast<MemTransferInst>(bulk);
  Value *to = bulk->getRawDest(), *from = copy ? copy->getRawSource() : nullptr;
  int64_t size = cast<ConstantInt>(bulk->getLength())->getSExtValue();
  bool hasPrivateEnd = !privacy.isShared(to) || (from && !privacy.isShared(from));
  if (size <= (hasPrivateEnd ? spelledOutBytes : wordBytes))
    copyInPieces(builder, to, from, size, wordBytes, bulk->isVolatile());
  else if (copy)
    setAttribute(callOpaque(builder, Opaque::Move, {to, from, bulk->getLength()}), attribute::needsNoGuard);
  else
    callOpaque(builder, Opaque::Zero, {to, bulk->getLength()});
  bulk->eraseFromParent();
}

void settleCopies(Compilation &unit) {
  Privacy privacy(unit);
  for (Instruction &instruction : make_early_inc_range(instructions(unit.function))) {
    auto *bulk = dyn_cast<CallInst>(&instruction);
    std::optional<Opaque> operation = opaqueOperation(&instruction);
    if (isa<MemIntrinsic>(instruction) && touchesSharedMemory(bulk, privacy)) {
      replaceSharedCopy(cast<MemIntrinsic>(bulk), privacy);
    } else if ((operation == Opaque::Move || operation == Opaque::Zero) && !touchesSharedMemory(bulk, privacy)) {
      bulk->addFnAttr(Attribute::WillReturn);
      bulk->setOnlyAccessesArgMemory();
    }
  }
}

/// Whether only the last round's value matters. LLVM would then load only that, and miss the fault of an earlier round.
bool isNeededOnlyAfter(const Loop &loop, LoadInst *load) {
  constexpr size_t searchLimit = 32;
  SmallSetVector<Instruction *, 8> reached;
  reached.insert(load);
  bool leaves = false;
  for (size_t i = 0; i < reached.size() && i < searchLimit; i++)
    for (User *user : reached[i]->users()) {
      auto *next = cast<Instruction>(user);
      if (!loop.contains(next))
        leaves = true;
      else if (next->mayHaveSideEffects() || next->isTerminator())
        return false;
      else if (!reached.insert(next) && isa<PHINode>(reached[i]) && reached[i]->getParent() == loop.getHeader())
        return false; // It adds up over the rounds.
    }
  return leaves;
}

} // namespace

void orderAccess(Instruction &access, const Privacy &privacy) {
  Value *address = getLoadStorePointerOperand(&access);
  if (!address || !privacy.isShared(address) || access.isVolatile() || access.isAtomic()) return;
  if (getLoadStoreType(&access)->isVectorTy())
    setOrder(access, true, AtomicOrdering::NotAtomic);
  else
    setOrder(access, isa<StoreInst>(access), AtomicOrdering::Unordered);
}

void orderSharedAccesses(Compilation &unit) {
  settleCopies(unit);
  Privacy privacy(unit);
  DominatorTree dominators(*unit.function);
  LoopInfo loops(dominators);
  for (Instruction &instruction : instructions(unit.function)) orderAccess(instruction, privacy);
  for (Instruction &instruction : instructions(unit.function)) {
    auto *load = dyn_cast<LoadInst>(&instruction);
    const Loop *loop = loops.getLoopFor(instruction.getParent());
    if (!load || !loop || load->getOrdering() != AtomicOrdering::Unordered) continue;
    unit.loadsInLoops.emplace_back(load, load->getDebugLoc());
    if (isNeededOnlyAfter(*loop, load)) load->setVolatile(true);
  }
}

void pinSharedAccesses(Compilation &unit) {
  for (auto &[load, position] : unit.loadsInLoops)
    if (load) cast<Instruction>(load)->setDebugLoc(position);
  unit.loadsInLoops.clear();
  Privacy privacy(unit);
  // Selection chooses between the addresses of two plain loads, where a secret may have chosen between their values.
  bool secret = unit.isSecret();
  for (Instruction &access : instructions(unit.function)) {
    Value *address = getLoadStorePointerOperand(&access);
    if (address && !isStrongerThanUnordered(orderingOf(access)))
      setOrder(access, access.isVolatile() || privacy.isShared(address) || (secret && isa<LoadInst>(access)),
               AtomicOrdering::NotAtomic);
  }
}

} // namespace assay
