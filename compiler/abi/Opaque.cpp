// Operations that were hidden from the optimiser become what they stand for.
#include "abi/Markers.h"
#include "abi/Passes.h"
#include "target/Target.h"

using namespace llvm;

namespace assay {

void answerCallerQueries(Compilation &unit) {
  for (CallInst *query : findOpaque(*unit.function, Opaque::CallerPC)) {
    auto [place, offset] = unit.target.returnAddress();
    AllocaInst *slot = unit.objects[unit.addObject("return.address", wordBytes, place, offset)].storage;
    query->replaceAllUsesWith(IRBuilder<>(query).CreateLoad(query->getType(), slot));
    query->eraseFromParent();
    unit.readsReturnAddress = true;
  }
  // As in Go's own code, the caller's SP is read again at each use, since the stack may have moved.
  for (CallInst *query : findOpaque(*unit.function, Opaque::CallerSP)) {
    AllocaInst *top =
        unit.objects[unit.addObject("caller.sp", wordBytes, FrameObject::Incoming, -unit.target.outgoingOffset)]
            .storage;
    while (!query->use_empty()) {
      Use &use = *query->use_begin();
      auto *user = cast<Instruction>(use.getUser());
      auto *merge = dyn_cast<PHINode>(user);
      IRBuilder<> builder(merge ? merge->getIncomingBlock(use)->getTerminator() : user);
      Value *fresh = callOpaque(builder, Opaque::PointerToInteger, top);
      if (merge)
        merge->setIncomingValueForBlock(merge->getIncomingBlock(use), fresh);
      else
        use = fresh;
    }
    query->eraseFromParent();
  }
}

void expandOpaqueOperations(Compilation &unit) {
  auto expand = [&](Opaque operation, function_ref<Value *(IRBuilderBase &, Value *)> replacement) {
    for (CallInst *call : findOpaque(*unit.function, operation)) {
      IRBuilder<> builder(call);
      call->replaceAllUsesWith(replacement(builder, call->getArgOperand(0)));
      call->eraseFromParent();
    }
  };
  expand(Opaque::PointerToInteger, [&](IRBuilderBase &builder, Value *pointer) {
    return placeMarker(unit, builder, Marker::Integer, 0, builder.getInt64Ty(),
                       builder.CreatePtrToInt(pointer, builder.getInt64Ty()));
  });
  expand(Opaque::IntegerToPointer, [&](IRBuilderBase &builder, Value *integer) {
    return builder.CreateIntToPtr(integer, goPointerType(unit.context));
  });
  expand(Opaque::KeepAlive, [&](IRBuilderBase &builder, Value *pointer) {
    return builder.CreateIntrinsic(Intrinsic::fake_use, {}, {pointer});
  });
}

} // namespace assay
