// Keeps track of which alloca is which frame object while LLVM's passes run. A marker
// at the entry names the object, and stops a pass from cutting or dropping its alloca.
#include "abi/Passes.h"
#include "ir/Failure.h"
#include "ir/Vocabulary.h"

#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace assay {

void releaseFrameObjects(Compilation &unit) {
  unit.objectNumbers.clear();
  for (FrameObject &object : unit.objects) object.storage = nullptr;
  for (CallInst *marker : findOpaque(*unit.function, Opaque::Object)) {
    auto *storage = dyn_cast<AllocaInst>(marker->getArgOperand(0));
    unsigned number = cast<ConstantInt>(marker->getArgOperand(1))->getZExtValue();
    if (!storage || !unit.objectNumbers.try_emplace(storage, number).second)
      fail("the optimiser replaced or merged a variable that holds pointers");
    FrameObject &object = unit.objects[number];
    object.storage = storage;
    // A home is where Go put it, whatever alignment the optimiser would like.
    if (object.place != FrameObject::Local) storage->setAlignment(commonAlignment(storage->getAlign(), object.offset));
    marker->eraseFromParent();
  }
  // Later steps insert code after the allocas, and some of LLVM's passes put theirs before.
  BasicBlock &entry = unit.function->getEntryBlock();
  BasicBlock::iterator code = entry.getFirstNonPHIOrDbgOrAlloca();
  for (Instruction &instruction : make_early_inc_range(make_range(code, entry.end())))
    if (isa<AllocaInst>(instruction)) instruction.moveBefore(code);
}

void findFrameObjects(Compilation &unit) {
  EliminateUnreachableBlocks(*unit.function);
  releaseFrameObjects(unit);
  for (BasicBlock &block : *unit.function)
    for (Instruction &instruction : block)
      if (auto *storage = dyn_cast<AllocaInst>(&instruction); storage && !unit.objectAt(storage)) {
        if (!storage->isStaticAlloca() || storage->isArrayAllocation())
          fail("a Go frame has a fixed size, and this one does not");
        unit.addObject(storage, nullptr);
      }
}

void holdFrameObjects(Compilation &unit) {
  IRBuilder<> builder(&*unit.function->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (auto [number, object] : enumerate(unit.objects)) {
    if (object.storage && object.storage->use_empty() && !object.pinned)
      std::exchange(object.storage, nullptr)->eraseFromParent();
    if (object.storage) callOpaque(builder, Opaque::Object, {object.storage, builder.getInt32(number)});
  }
}

} // namespace assay
