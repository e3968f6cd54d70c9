// LLVM computes addresses before the checks that guard them, and past the ends of
// objects. The collector would reject those. So an offset pointer is never a root:
// its base and an integer cross the call, and are added again where it is used.
#include "gc/DerivedPointers.h"

#include "gc/Passes.h"
#include "gc/Timeline.h"
#include "ir/Failure.h"
#include "ir/Vocabulary.h"

#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace assay {
namespace {

/// Outside Go's own conversion, an integer becomes a pointer only to memory that the collector ignores.
bool isArithmetic(const Value *pointer) {
  return isa<GEPOperator>(pointer) || Operator::getOpcode(pointer) == Instruction::IntToPtr;
}

class Rebaser {
public:
  explicit Rebaser(Compilation &unit) : unit(unit), builder(unit.context) {}

  void run() {
    Timeline timeline(*unit.function);
    if (!timeline.hasSafepoints()) return;
    derived = derivedPointers(*unit.function);
    SmallVector<Instruction *> rebased;
    for (Instruction &pointer : instructions(unit.function))
      if (derived.contains(&pointer) &&
          (isFrameOffset(&pointer) || timeline.crossesSafepoint(timeline.lifeOf(&pointer))))
        rebased.push_back(&pointer);
    for (Instruction *pointer : rebased) split(pointer);
    for (Instruction *pointer : rebased) addAtEachUse(pointer);
    deleteUnused();
  }

private:
  struct Parts {
    WeakTrackingVH base, offset;
  };

  /// These are always made again, so that selection can fold each into its access.
  bool isFrameOffset(Value *pointer) const {
    auto [base, offset] = stripOffsets(pointer, unit.module.getDataLayout());
    return offset && isa<AllocaInst>(base);
  }

  Parts split(Value *pointer) {
    if (!derived.contains(pointer) && !isArithmetic(pointer)) return {pointer, builder.getInt64(0)};
    if (auto known = parts.find(pointer); known != parts.end()) return known->second;
    if (auto *merge = dyn_cast<PHINode>(pointer)) return splitMerge(merge);
    auto *user = cast<User>(pointer);
    auto buildHere = [&] {
      if (auto *instruction = dyn_cast<Instruction>(pointer)) builder.SetInsertPoint(instruction);
    };
    Parts made;
    if (auto *choice = dyn_cast<SelectInst>(pointer)) {
      Parts yes = split(choice->getTrueValue()), no = split(choice->getFalseValue());
      buildHere();
      auto choose = [&](Value *a, Value *b) { return a == b ? a : builder.CreateSelect(choice->getCondition(), a, b); };
      made = {choose(yes.base, no.base), choose(yes.offset, no.offset)};
    } else if (isa<GEPOperator>(pointer)) {
      made = split(user->getOperand(0));
      buildHere();
      Value *step = emitGEPOffset(&builder, unit.module.getDataLayout(), user, true);
      made.offset = made.offset == builder.getInt64(0) ? step : builder.CreateAdd(made.offset, step);
    } else {
      buildHere();
      made = {Constant::getNullValue(pointer->getType()),
              builder.CreateZExtOrTrunc(user->getOperand(0), builder.getInt64Ty())};
    }
    return parts[pointer] = made;
  }

  Parts splitMerge(PHINode *merge) {
    builder.SetInsertPoint(merge);
    PHINode *base = builder.CreatePHI(merge->getType(), merge->getNumIncomingValues(), "base");
    PHINode *offset = builder.CreatePHI(builder.getInt64Ty(), merge->getNumIncomingValues(), "offset");
    parts[merge] = {base, offset};
    for (auto [value, from] : zip(merge->incoming_values(), merge->blocks())) {
      Parts incoming = split(value);
      base->addIncoming(incoming.base, from);
      offset->addIncoming(incoming.offset, from);
    }
    merges.append({base, offset});
    return {base, offset};
  }

  void addAtEachUse(Instruction *pointer) {
    const Parts &known = parts.at(pointer);
    SmallDenseMap<Instruction *, Value *> madeAt;
    for (Use &use : make_early_inc_range(pointer->uses())) {
      Value *&made = madeAt[placeOfUse(use)];
      if (!made)
        made = GetElementPtrInst::Create(builder.getInt8Ty(), known.base, {known.offset}, "",
                                         placeOfUse(use)->getIterator());
      use = made;
    }
  }

  /// The old pointers may keep each other alive in cycles, so this sweeps from what has an effect.
  void deleteUnused() {
    removeTrivialPhis(merges);
    SmallVector<Instruction *> pending, unused;
    DenseSet<Instruction *> needed;
    for (Instruction &instruction : instructions(unit.function))
      if (isa<AllocaInst>(instruction) || !wouldInstructionBeTriviallyDead(&instruction))
        needed.insert(pending.emplace_back(&instruction));
    while (!pending.empty())
      for (Value *operand : pending.pop_back_val()->operands())
        if (auto *source = dyn_cast<Instruction>(operand); source && needed.insert(source).second)
          pending.push_back(source);
    for (Instruction &instruction : instructions(unit.function))
      if (!needed.contains(&instruction)) unused.emplace_back(&instruction)->dropAllReferences();
    for (Instruction *instruction : unused) instruction->eraseFromParent();
  }

  Compilation &unit;
  IRBuilder<> builder;
  DenseSet<Value *> derived;
  DenseMap<Value *, Parts> parts;
  SmallVector<PHINode *> merges;
};

} // namespace

DenseSet<Value *> derivedPointers(Function &function) {
  DenseSet<Value *> derived;
  SmallVector<Instruction *> pending;
  auto add = [&](Instruction *pointer) {
    if (derived.insert(pointer).second) pending.push_back(pointer);
  };
  for (Instruction &pointer : instructions(function))
    if (isGoPointer(pointer.getType()) &&
        (isArithmetic(&pointer) || (isa<PHINode, SelectInst>(pointer) && any_of(pointer.operands(), isArithmetic))))
      add(&pointer);
  while (!pending.empty())
    for (User *user : pending.pop_back_val()->users())
      if (isa<PHINode, SelectInst>(user)) add(cast<Instruction>(user));
  return derived;
}

/// Leaves only pointers of the kinds that the later passes know: none undefined, frozen, or in a vector.
void settlePointers(Compilation &unit) {
  for (Instruction &instruction : make_early_inc_range(instructions(unit.function))) {
    for (Use &operand : instruction.operands())
      if (isa<UndefValue>(operand) && isGoPointer(operand->getType()))
        operand = Constant::getNullValue(operand->getType());
    if (instruction.getType()->isVectorTy() && instruction.getType()->isPtrOrPtrVectorTy())
      fail("a vector of pointers survived");
    if (isa<FreezeInst>(instruction) && isGoPointer(instruction.getType())) {
      instruction.replaceAllUsesWith(instruction.getOperand(0));
      instruction.eraseFromParent();
    } else if (opaqueOperation(&instruction) == Opaque::PointerToInteger && instruction.use_empty()) {
      instruction.eraseFromParent();
    } else if (isGoPointer(instruction.getType()) && isa<IntrinsicInst>(instruction)) {
      fail("the pointer from " + cast<CallInst>(instruction).getCalledFunction()->getName() + " has no known base");
    }
  }
}

void rebaseDerivedPointers(Compilation &unit) { Rebaser(unit).run(); }

} // namespace assay
