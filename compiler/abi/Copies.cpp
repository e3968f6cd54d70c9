// Instruction selection would turn a copy into a call of the C library, or into a
// string instruction that may tear a pointer. So none reaches it: small ones become
// loads and stores of whole words or more, and large ones call Go's own routines.
#include "abi/Markers.h"
#include "abi/Passes.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

using namespace llvm;

namespace assay {

/// A copy holds all its bytes in registers at once, since its ends may overlap; a clear needs only one.
static constexpr int64_t inlineMoveBytes = 128, inlineZeroBytes = 256;
static constexpr int64_t vectorBytes = 16;

static void replaceMemoryIntrinsics(Function &function) {
  SmallVector<MemIntrinsic *> found;
  for (Instruction &instruction : instructions(function))
    if (auto *bulk = dyn_cast<MemIntrinsic>(&instruction)) found.push_back(bulk);
  for (MemIntrinsic *bulk : found) {
    IRBuilder<> builder(bulk);
    Value *size = builder.CreateZExt(bulk->getLength(), builder.getInt64Ty());
    if (auto *copy = dyn_cast<MemTransferInst>(bulk))
      setAttribute(callOpaque(builder, Opaque::Move, {copy->getRawDest(), copy->getRawSource(), size}),
                   attribute::needsNoGuard);
    else if (cast<MemSetInst>(bulk)->getValue() == builder.getInt8(0))
      callOpaque(builder, Opaque::Zero, {bulk->getRawDest(), size});
    else
      expandMemSetAsLoop(cast<MemSetInst>(bulk));
    bulk->eraseFromParent();
  }
}

void expandSmallCopies(Compilation &unit) {
  replaceMemoryIntrinsics(*unit.function);
  for (Opaque operation : {Opaque::Move, Opaque::Zero})
    for (CallInst *bulk : findOpaque(*unit.function, operation)) {
      bool copies = operation == Opaque::Move;
      auto *size = dyn_cast<ConstantInt>(bulk->getArgOperand(bulk->arg_size() - 1));
      if (!size || size->getSExtValue() > (copies ? inlineMoveBytes : inlineZeroBytes)) continue;
      IRBuilder<> builder(bulk);
      // A preempted scan would miss a pointer on its way through a vector register.
      bool guarded = copies && size->getSExtValue() >= vectorBytes && !bulk->hasFnAttr(attribute::needsNoGuard);
      if (guarded) placeMarker(unit, builder, Marker::Unsafe);
      copyInPieces(builder, bulk->getArgOperand(0), copies ? bulk->getArgOperand(1) : nullptr, size->getSExtValue(),
                   vectorBytes);
      if (guarded) placeMarker(unit, builder, Marker::Safe);
      bulk->eraseFromParent();
    }
}

void callLargeCopies(Compilation &unit) {
  for (auto [operation, helper] :
       {std::pair{Opaque::Move, "runtime.memmove"}, {Opaque::Zero, "runtime.memclrNoHeapPointers"}})
    for (CallInst *bulk : findOpaque(*unit.function, operation)) {
      IRBuilder<> builder(bulk);
      // Both are assembly with no frame.
      setAttribute(
          callHelper(unit, builder, helper, CallKind::Leaf, builder.getVoidTy(), SmallVector<Value *>(bulk->args())),
          attribute::shallow);
      bulk->eraseFromParent();
    }
}

} // namespace assay
