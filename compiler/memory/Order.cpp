#include "memory/Order.h"

#include "ir/Vocabulary.h"
#include "memory/Privacy.h"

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

bool isCopiedToFrame(LoadInst *load, const Privacy &privacy) {
  return any_of(load->users(), [&](User *user) {
    auto *store = dyn_cast<StoreInst>(user);
    return store && !privacy.isShared(store->getPointerOperand());
  });
}

} // namespace

void orderAccess(Instruction &access, const Privacy &privacy) {
  Value *address = getLoadStorePointerOperand(&access);
  if (!address || !privacy.isShared(address) || access.isVolatile() || access.isAtomic()) return;
  setOrder(access, true,
           getLoadStoreType(&access)->isVectorTy() ? AtomicOrdering::NotAtomic : AtomicOrdering::Unordered);
}

void orderSharedAccesses(Compilation &unit) {
  settleCopies(unit);
  Privacy privacy(unit);
  for (Instruction &instruction : instructions(unit.function)) {
    orderAccess(instruction, privacy);
    // A copy reads all of its source, also what the function never looks at.
    auto *load = dyn_cast<LoadInst>(&instruction);
    if (load && load->getOrdering() == AtomicOrdering::Unordered && !isCopiedToFrame(load, privacy))
      load->setVolatile(false);
  }
}

void fixLoadsInPlace(Compilation &unit) {
  // LLVM may choose between the addresses of two plain loads, where a secret chose between their values.
  bool all = unit.isSecret();
  for (Instruction &instruction : instructions(unit.function))
    if (auto *load = dyn_cast<LoadInst>(&instruction); load && (all || load->isAtomic())) load->setVolatile(true);
}

void pinSharedAccesses(Compilation &unit) {
  Privacy privacy(unit);
  for (Instruction &access : instructions(unit.function)) {
    Value *address = getLoadStorePointerOperand(&access);
    if (address && !isStrongerThanUnordered(orderingOf(access)))
      setOrder(access, access.isVolatile() || privacy.isShared(address), AtomicOrdering::NotAtomic);
  }
}

} // namespace assay
