// Expands write barriers, after optimisation, so that nothing parts the test of the
// flag from its stores. If the collector started in between, a pointer would be
// lost; so the goroutine cannot be preempted from the test to the last store.
#include "abi/Markers.h"
#include "gc/Passes.h"

#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace assay {
namespace {

/// gcWriteBarrier8 is the largest, and each store records up to two pointers.
constexpr size_t storesPerTest = 4;
constexpr unsigned groupSpan = 32;

/// Tests the flag before `at`, and returns the end of the block that runs while the collector marks.
Instruction *whileMarking(Compilation &unit, Instruction *at) {
  IRBuilder<> builder(at);
  placeMarker(unit, builder, Marker::Unsafe);
  Value *flag = builder.CreateAlignedLoad(
      builder.getInt32Ty(), declareVariable(unit, "runtime.writeBarrier", "runtime.writeBarrier"), Align(), true);
  return SplitBlockAndInsertIfThen(builder.CreateIsNotNull(flag), at, false,
                                   MDBuilder(unit.context).createUnlikelyBranchWeights());
}

/// Makes `value` available before `first`, moving address arithmetic up if that is all it takes.
/// `later` holds the instructions from `first` to the value's user.
bool availableBefore(Value *value, Instruction *first, SmallPtrSetImpl<Value *> &later) {
  if (!later.contains(value)) return true;
  auto *address = dyn_cast<GetElementPtrInst>(value);
  if (!address || !all_of(address->operands(), [&](Value *operand) { return availableBefore(operand, first, later); }))
    return false;
  address->moveBefore(first->getIterator());
  later.erase(address);
  return true;
}

bool isPlainStore(Instruction *instruction) {
  return isa<StoreInst>(instruction) && !isStrongerThanUnordered(orderingOf(*instruction));
}

/// The stores that can share a test with `first`: no call or load lies between, and their operands are ready.
SmallVector<CallInst *> groupFrom(CallInst *first) {
  SmallVector<CallInst *> group{first};
  SmallPtrSet<Value *, groupSpan> later;
  Instruction *next = first->getNextNode();
  for (unsigned span = 0; span < groupSpan && group.size() < storesPerTest; span++, next = next->getNextNode()) {
    later.insert(next);
    if (opaqueOperation(next) == Opaque::BarrierStore) {
      if (!availableBefore(next->getOperand(0), first, later) || !availableBefore(next->getOperand(1), first, later))
        break;
      group.push_back(cast<CallInst>(next));
    } else if (next->isTerminator() || isa<CallInst>(next) || (next->mayReadFromMemory() && !isPlainStore(next))) {
      break;
    }
  }
  return group;
}

bool neverInHeap(Value *pointer) { return isa<Constant>(pointer); }
bool overwritesNil(CallInst *store) { return cast<Constant>(store->getArgOperand(2))->isOneValue(); }
bool recordsNothing(CallInst *store) { return overwritesNil(store) && neverInHeap(store->getArgOperand(1)); }

void recordPointers(Compilation &unit, ArrayRef<CallInst *> group) {
  IRBuilder<> builder(whileMarking(unit, group.front()));
  builder.SetCurrentDebugLocation(group.front()->getDebugLoc());
  SmallVector<std::pair<Value *, bool>> entries;
  for (CallInst *store : group) {
    if (!neverInHeap(store->getArgOperand(1))) entries.emplace_back(store->getArgOperand(1), false);
    if (!overwritesNil(store)) entries.emplace_back(store->getArgOperand(0), true);
  }
  // The old pointers are read first: if an address faults, no entry is left unfilled.
  for (auto &[pointer, isAddress] : entries)
    if (isAddress) pointer = builder.CreateAlignedLoad(pointer->getType(), pointer, Align(), true);
  Value *buffer = callHelper(unit, builder, "runtime.gcWriteBarrier" + std::to_string(entries.size()),
                             CallKind::Barrier, goPointerType(unit.context), {});
  for (auto [i, entry] : enumerate(entries))
    builder.CreateAlignedStore(entry.first, offsetPointer(builder, buffer, static_cast<int64_t>(i) * wordBytes),
                               Align(), true);
}

void expandStores(Compilation &unit) {
  SmallVector<SmallVector<CallInst *>> groups;
  for (CallInst *store : findOpaque(*unit.function, Opaque::BarrierStore))
    if (groups.empty() || !is_contained(groups.back(), store)) groups.push_back(groupFrom(store));
  // From the end, so that each split moves only a few instructions.
  for (ArrayRef<CallInst *> group : reverse(groups)) {
    if (!all_of(group, recordsNothing)) {
      IRBuilder<> after(group.back()->getNextNode());
      placeMarker(unit, after, Marker::Safe);
      recordPointers(unit, group);
    }
    for (CallInst *store : group) {
      IRBuilder<>(store).CreateAlignedStore(store->getArgOperand(1), store->getArgOperand(0), Align(), true);
      store->eraseFromParent();
    }
  }
}

void expandBulk(Compilation &unit, Opaque withBarrier, Opaque plain, StringRef helper) {
  SmallVector<CallInst *> found = findOpaque(*unit.function, withBarrier);
  for (CallInst *bulk : reverse(found)) {
    SmallVector<Value *> operands(bulk->args());
    SmallVector<Value *> args{operands.pop_back_val()};
    args.append(operands.begin(), operands.end() - 1);
    IRBuilder<> builder(whileMarking(unit, bulk));
    builder.SetCurrentDebugLocation(bulk->getDebugLoc());
    setAttribute(callHelper(unit, builder, helper, CallKind::Leaf, builder.getVoidTy(), args), attribute::argumentBytes,
                 Twine(args.size() * wordBytes));
    builder.SetInsertPoint(bulk);
    setAttribute(callOpaque(builder, plain, operands), attribute::needsNoGuard);
    placeMarker(unit, builder, Marker::Safe);
    bulk->eraseFromParent();
  }
}

} // namespace

void expandBarriers(Compilation &unit) {
  expandStores(unit);
  expandBulk(unit, Opaque::BarrierMove, Opaque::Move, "runtime.wbMove");
  expandBulk(unit, Opaque::BarrierZero, Opaque::Zero, "runtime.wbZero");
}

} // namespace assay
