// A call's results are one LLVM struct, and the optimiser moves it about as one.
// The root pass knows only scalars, so each struct with a pointer is taken apart
// right where it is made.
#include "abi/Passes.h"
#include "ir/Failure.h"
#include "ir/Vocabulary.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace assay {
namespace {

class ResultSplitter {
public:
  Value *part(Value *whole, unsigned index) {
    if (auto *constant = dyn_cast<Constant>(whole)) return constant->getAggregateElement(index);
    if (auto *insert = dyn_cast<InsertValueInst>(whole))
      return insert->getIndices().front() == index ? insert->getInsertedValueOperand()
                                                   : part(insert->getAggregateOperand(), index);
    if (auto *frozen = dyn_cast<FreezeInst>(whole)) return part(frozen->getOperand(0), index);
    if (Value *known = parts.lookup({whole, index})) return known;
    auto *source = cast<Instruction>(whole);
    IRBuilder<> builder(source);
    if (auto *merge = dyn_cast<PHINode>(source)) {
      PHINode *made = builder.CreatePHI(whole->getType()->getStructElementType(index), merge->getNumIncomingValues());
      parts[{whole, index}] = made;
      for (auto [value, from] : zip(merge->incoming_values(), merge->blocks()))
        made->addIncoming(part(value, index), from);
      return made;
    }
    Value *made = nullptr;
    if (auto *choice = dyn_cast<SelectInst>(source)) {
      Value *chosen = part(choice->getTrueValue(), index);
      made = builder.CreateSelect(choice->getCondition(), chosen, part(choice->getFalseValue(), index));
    } else if (isa<CallInst>(source)) {
      builder.SetInsertPoint(source->getNextNode());
      made = builder.CreateExtractValue(whole, index);
    } else {
      fail(Twine("a struct with pointers comes from a ") + source->getOpcodeName());
    }
    return parts[{whole, index}] = made;
  }

private:
  DenseMap<std::pair<Value *, unsigned>, WeakTrackingVH> parts;
};

bool isStructWithPointers(Type *type) { return type->isStructTy() && any_of(type->subtypes(), isGoPointer); }

} // namespace

void takeResultsApart(Compilation &unit) {
  SmallVector<ExtractValueInst *> selections;
  SmallVector<Instruction *> wholes;
  for (Instruction &instruction : instructions(unit.function)) {
    if (isa<ExtractValueInst>(instruction) && isStructWithPointers(instruction.getOperand(0)->getType()))
      selections.push_back(cast<ExtractValueInst>(&instruction));
    else if (isStructWithPointers(instruction.getType()) && !isa<CallInst>(instruction))
      wholes.push_back(&instruction);
  }
  ResultSplitter splitter;
  for (ExtractValueInst *selection : selections) {
    selection->replaceAllUsesWith(splitter.part(selection->getAggregateOperand(), selection->getIndices().front()));
    selection->eraseFromParent();
  }
  for (Instruction *whole : wholes) whole->dropAllReferences();
  for (Instruction *whole : wholes) {
    if (!whole->use_empty()) fail("a struct with pointers is used as a whole");
    whole->eraseFromParent();
  }
}

} // namespace assay
