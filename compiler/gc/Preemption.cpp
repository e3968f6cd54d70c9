// A preempted function is searched only for words that point into an object, and only in its frame and integer
// registers. An address that LLVM computed is no such word: it may be any part of a sum, and lie anywhere. So its base,
// which Go's rules keep inside the object, is an operand of a marker after each use of the address. No pass moves that
// marker above the use, and the register allocator keeps every operand until its instruction.
#include "abi/Markers.h"
#include "gc/DerivedPointers.h"
#include "gc/Passes.h"

#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace assay {
namespace {

/// Both targets fold a smaller offset into the access, or add it in one step.
constexpr int64_t nearBytes = 4096;

class BaseHolder {
public:
  explicit BaseHolder(Compilation &unit)
      : unit(unit), derived(derivedPointers(*unit.function)),
        nothing(Constant::getNullValue(goPointerType(unit.context))) {}

  void run() {
    SmallVector<Use *> uses;
    for (BasicBlock &block : *unit.function)
      for (Instruction &user : block)
        for (Use &use : user.operands())
          if (derived.contains(use) && !derived.contains(&user) && !staysInside(use)) uses.push_back(&use);
    SmallVector<WeakTrackingVH> basesOfUses;
    for (Use *use : uses) basesOfUses.emplace_back(baseOf(*use));
    removeTrivialPhis(merges);

    // One marker serves all of a block's uses of a base.
    MapVector<std::pair<BasicBlock *, Value *>, Instruction *> lastUsers;
    for (auto [use, base] : zip(uses, basesOfUses)) {
      if (isa<Constant>(base)) continue;
      auto *user = cast<Instruction>(use->getUser());
      if (isa<CallInst>(user))
        settleBefore(*use, base);
      else
        lastUsers[{user->getParent(), base}] = user;
    }
    for (auto [key, user] : lastUsers) hold(key.second, placeAfter(user));
  }

private:
  /// Between the base and an address that is used, a small step forward cannot leave the object.
  bool staysInside(const Use &use) const {
    Value *address = use;
    int64_t distance = 0;
    while (auto *step = dyn_cast<GetElementPtrInst>(address)) {
      APInt offset(64, 0);
      if (step->getParent() != cast<Instruction>(use.getUser())->getParent() ||
          !step->accumulateConstantOffset(unit.module.getDataLayout(), offset) || offset.uge(nearBytes - distance))
        return false;
      distance += offset.getSExtValue();
      address = step->getPointerOperand();
    }
    return !derived.contains(address);
  }

  /// A constant if the collector has nothing to find.
  Value *baseOf(Value *pointer) {
    pointer = stripOffsets(pointer, unit.module.getDataLayout()).base;
    if (isa<Constant, AllocaInst, IntToPtrInst>(pointer)) return nothing;
    if (!derived.contains(pointer)) return pointer;
    if (Value *known = bases.lookup(pointer)) return known;
    if (auto *choice = dyn_cast<SelectInst>(pointer)) {
      Value *yes = baseOf(choice->getTrueValue()), *no = baseOf(choice->getFalseValue());
      return bases[pointer] =
                 yes == no ? yes : IRBuilder<>(choice).CreateSelect(choice->getCondition(), yes, no, "base", choice);
    }
    auto *merge = cast<PHINode>(pointer);
    PHINode *base = IRBuilder<>(merge).CreatePHI(merge->getType(), merge->getNumIncomingValues(), "base");
    bases[pointer] = merges.emplace_back(base);
    for (auto [value, from] : zip(merge->incoming_values(), merge->blocks())) base->addIncoming(baseOf(value), from);
    return base;
  }

  /// A call may be a safepoint, which no register survives. It takes a finished address instead, which is a valid
  /// pointer.
  void settleBefore(Use &argument, Value *base) {
    auto *call = cast<Instruction>(argument.getUser());
    IRBuilder<> builder(call);
    argument = settle(unit, builder, argument);
    hold(base, call);
  }

  /// Not right after a load, which could then not be folded into its user, and not past a call.
  static Instruction *placeAfter(Instruction *user) {
    constexpr unsigned farthest = 8;
    Instruction *place = user->getNextNode();
    for (unsigned i = 0;
         i < farthest && !isa<StoreInst>(place->getPrevNode()) && !isa<CallBase>(place) && !place->isTerminator(); i++)
      place = place->getNextNode();
    return place;
  }

  void hold(Value *base, Instruction *before) {
    IRBuilder<> builder(before);
    placeMarker(unit, builder, Marker::Held, 0, nullptr, base);
  }

  Compilation &unit;
  DenseSet<Value *> derived;
  Value *nothing;
  DenseMap<Value *, Value *> bases;
  SmallVector<PHINode *> merges;
};

} // namespace

/// No computed address crosses a safepoint any more, so neither does a base that is held for one.
void holdBases(Compilation &unit) {
  if (unit.isPreemptible()) BaseHolder(unit).run();
}

/// Selection joins neighbouring loads and stores into one vector move. In a swap,
/// that vector would hold the only copy of a pointer. It joins no volatile load.
void keepPointersOutOfVectors(Compilation &unit) {
  for (BasicBlock &block : *unit.function) {
    SmallVector<LoadInst *> copied;
    for (Instruction &instruction : block)
      if (auto *store = dyn_cast<StoreInst>(&instruction); store && !store->isVolatile())
        if (auto *load = dyn_cast<LoadInst>(store->getValueOperand()); load && load->getParent() == &block)
          copied.push_back(load);
    for (LoadInst *load : copied)
      if (copied.size() > 1 && isGoPointer(load->getType())) load->setVolatile(true);
  }
}

} // namespace assay
