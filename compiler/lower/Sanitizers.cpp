// Go instruments a function before the export, so the race detector's calls are ordinary ones. Only those after the
// deferred calls are made here, since all returns and the recovery from a panic share one path from there.
#include "lower/Lowering.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace assay {

void Lowering::callLate(const ssa::LateCall &late) {
  SmallVector<Value *> args;
  for (auto [home, number] : late.operands) {
    Value *pointer = home ? builder.CreateAlignedLoad(pointerType(), variableAddress(*home), Align()) : nullptr;
    args.push_back(pointer ? offsetPointer(builder, pointer, number) : builder.getInt64(number));
  }
  auto *type = FunctionType::get(builder.getVoidTy(), map_to_vector(args, std::mem_fn(&Value::getType)), false);
  CallInst *call = builder.CreateCall(
      declareFunction(unit, unit.source.symbols[late.symbol], std::to_string(late.symbol), type), args);
  setCallKind(call, CallKind::Ordinary);
  setAttribute(call, attribute::argumentBytes, Twine(args.size() * wordBytes));
}

void Lowering::noteReturnTaken(unsigned position) {
  if (returnTaken) builder.CreateStore(builder.getInt32(position), returnTaken, true);
}

/// A race on a result is reported on the line of its return. After a panic, stock Go too names any one return.
void Lowering::callSanitizer() {
  const std::vector<ssa::LateCall> &calls = unit.source.recovery->afterwards;
  if (all_of(calls, [](const ssa::LateCall &late) { return late.operands.empty(); })) {
    for (const ssa::LateCall &late : calls) callLate(late);
    return;
  }
  // The second way out of a defer statement is never taken.
  DenseSet<size_t> pretended;
  for (const ssa::Block &block : unit.source.blocks)
    if (block.end.op == "Defer") pretended.insert(block.successors.back());
  SetVector<unsigned> returns;
  for (const auto &[number, block] : enumerate(unit.source.blocks))
    if (block.end.op == "Deferred" && block.end.position != 0 && !pretended.contains(number))
      returns.insert(block.end.position);
  if (returns.empty()) returns.insert(unit.source.recovery->position);
  returnTaken = makeAlloca(*unit.function, builder.getInt32Ty(), Align(4), "return.taken");
  BasicBlock *reported = BasicBlock::Create(unit.context, "reported", unit.function);
  SwitchInst *choice = builder.CreateSwitch(builder.CreateLoad(builder.getInt32Ty(), returnTaken, true), reported);
  for (const unsigned position : returns) {
    builder.SetInsertPoint(BasicBlock::Create(unit.context, "report", unit.function));
    builder.SetCurrentDebugLocation(unit.location(position));
    if (position == returns.front())
      choice->setDefaultDest(builder.GetInsertBlock());
    else
      choice->addCase(builder.getInt32(position), builder.GetInsertBlock());
    for (const ssa::LateCall &late : calls) callLate(late);
    builder.CreateBr(reported);
  }
  builder.SetInsertPoint(reported);
}

} // namespace assay
