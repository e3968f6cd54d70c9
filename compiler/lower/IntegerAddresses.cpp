// Package unsafe lets an address be an integer for the length of one expression, and lets memory that holds a pointer
// be read as an integer, as the Data of a reflect.SliceHeader is. The collector does not follow such an integer. It is
// safe only while it is as fresh as the program made it, and while a preempted scan can see it whole.
#include "lower/Lowering.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace assay {

/// The integers that the operand of a conversion is computed from, with no phi between. None if it is not computed.
static SmallVector<Value *> termsOf(CallInst *conversion) {
  // An address has few terms, and is the first of them. A hash that gives an offset may have any number.
  constexpr size_t searchLimit = 32;
  if (!isa<BinaryOperator>(conversion->getArgOperand(0))) return {};
  SmallSetVector<Value *, 8> reached;
  reached.insert(conversion->getArgOperand(0));
  SmallVector<Value *> terms;
  for (size_t i = 0; i < reached.size() && i < searchLimit; i++)
    if (auto *arithmetic = dyn_cast<BinaryOperator>(reached[i]))
      reached.insert_range(arithmetic->operands());
    else if (isa<Argument, CallInst, ExtractValueInst, LoadInst, PHINode>(reached[i]))
      terms.push_back(reached[i]);
  return terms;
}

/// The function makes the read where the program does, and never uses an older one in its place.
static void readSourcesAfresh(ArrayRef<CallInst *> conversions) {
  SetVector<Value *> reached;
  for (CallInst *conversion : conversions) reached.insert(conversion->getArgOperand(0));
  for (size_t i = 0; i < reached.size(); i++)
    if (isa<BinaryOperator, PHINode, SelectInst>(reached[i]))
      reached.insert_range(cast<Instruction>(reached[i])->operands());
    else if (auto *load = dyn_cast<LoadInst>(reached[i]))
      load->setVolatile(true);
}

/// LLVM knows that no call changes a variable whose address is not given away. A moving stack does, where it has a
/// pointer.
static void readPointerWordsAfresh(Value *variable, const ssa::Type &type, const DataLayout &layout) {
  if (!type.hasPointers) return;
  BitVector pointers = type.pointerWords();
  forEachAccess(variable, layout, [&](Use &use, int64_t offset) {
    auto *load = dyn_cast<LoadInst>(use.getUser());
    auto word = static_cast<uint64_t>(offset / wordBytes);
    if (load && load->getType()->isIntegerTy(64) && word < pointers.size() && pointers[word]) load->setVolatile(true);
    return true;
  });
}

void Lowering::keepIntegerAddresses() {
  const DataLayout &layout = unit.module.getDataLayout();
  for (const auto &[address, variable] : zip(variables, unit.source.variables))
    readPointerWordsAfresh(address, *variable.type, layout);
  SmallVector<CallInst *> conversions = findOpaque(*unit.function, Opaque::IntegerToPointer);
  readSourcesAfresh(conversions);
  if (!unit.isPreemptible()) return;
  for (CallInst *conversion : conversions) {
    builder.SetInsertPoint(conversion->getNextNode());
    for (Value *term : termsOf(conversion)) callOpaque(builder, Opaque::KeepInteger, term);
  }
}

} // namespace assay
