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

/// Marks the loads that take a variable's pointer for an integer, or its integer for a pointer. LLVM knows that no call
/// changes a variable whose address is not given away, but a moving stack changes its pointers. And LLVM may read a
/// variable before the test that guards the read, which would make a root of any number.
static void readPunnedWordsAfresh(Value *variable, const ssa::Type &type, const DataLayout &layout) {
  BitVector pointers = type.pointerWords();
  SmallSetVector<Value *, 8> addresses;
  addresses.insert(variable);
  for (size_t i = 0; i < addresses.size(); i++)
    for (User *user : addresses[i]->users()) {
      if (isa<GetElementPtrInst, PHINode, SelectInst>(user)) addresses.insert(user);
      auto *load = dyn_cast<LoadInst>(user);
      if (!load || !(isGoPointer(load->getType()) || load->getType()->isIntegerTy(64))) continue;
      auto [base, offset] = stripOffsets(addresses[i], layout);
      // Elsewhere in a variable that has pointers, either kind of word may be.
      if (type.hasPointers && (base != variable || !offset)) continue;
      auto word = static_cast<uint64_t>(offset.value_or(0) / wordBytes);
      if (isGoPointer(load->getType()) != (word < pointers.size() && pointers[word])) load->setVolatile(true);
    }
}

void Lowering::keepIntegerAddresses() {
  const DataLayout &layout = unit.module.getDataLayout();
  for (const auto &[address, variable] : zip(variables, unit.source.variables))
    readPunnedWordsAfresh(address, *variable.type, layout);
  SmallVector<CallInst *> conversions = findOpaque(*unit.function, Opaque::IntegerToPointer);
  readSourcesAfresh(conversions);
  if (!unit.isPreemptible()) return;
  for (CallInst *conversion : conversions) {
    builder.SetInsertPoint(conversion->getNextNode());
    for (Value *term : termsOf(conversion)) callOpaque(builder, Opaque::KeepInteger, term);
  }
}

} // namespace assay
