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
  for (auto [operation, place] :
       {std::pair{Opaque::CallerSP, FrameObject::Incoming}, {Opaque::OwnSP, FrameObject::Outgoing}})
    for (CallInst *query : findOpaque(*unit.function, operation)) {
      IRBuilder<> builder(query);
      AllocaInst *bottom = unit.objects[unit.addObject("sp", wordBytes, place, -unit.target.outgoingOffset)].storage;
      query->replaceAllUsesWith(callOpaque(builder, Opaque::PointerToInteger, bottom));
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
    return settle(unit, builder, builder.CreatePtrToInt(pointer, builder.getInt64Ty()));
  });
  // Selection could otherwise reach the object from a part of the sum, which may lie outside it.
  expand(Opaque::IntegerToPointer, [&](IRBuilderBase &builder, Value *integer) {
    return builder.CreateIntToPtr(unit.isPreemptible() ? settle(unit, builder, integer) : integer,
                                  goPointerType(unit.context));
  });
  for (Opaque operation : {Opaque::KeepAlive, Opaque::KeepInteger})
    expand(operation, [&](IRBuilderBase &builder, Value *kept) {
      return placeMarker(unit, builder, Marker::Held, 0, nullptr, kept);
    });
}

} // namespace assay
