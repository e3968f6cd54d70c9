// No register survives a Go call, so a pointer that is live across one is stored once,
// in a mapped slot, and loaded again afterwards. Doing that here rather than in the
// register allocator makes the maps exact by construction. A frame address is treated
// alike, except that it is computed again, since the stack may have moved.
#include "abi/Markers.h"
#include "gc/Passes.h"
#include "gc/Reloader.h"
#include "target/Target.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

#include <map>

using namespace llvm;

namespace assay {
namespace {

class RootSpiller {
public:
  explicit RootSpiller(Compilation &unit)
      : unit(unit), timeline(*unit.function), inputs(inputSpills(unit.source.signature())) {}

  void run() {
    if (!timeline.hasSafepoints()) return;
    dominators.recalculate(*unit.function);
    vouchForVariables();
    loops.analyze(dominators);
    SmallVector<Instruction *> candidates;
    for (Instruction &value : instructions(unit.function))
      if ((isGoPointer(value.getType()) && !isa<AllocaInst>(value)) || inputNumber(&value))
        candidates.push_back(&value);
    for (size_t number = 0, count = unit.objects.size(); number < count; number++)
      if (unit.objects[number].storage) recomputeAddress(number);
    for (Instruction *value : candidates)
      if (SmallVector<Interval> life = timeline.lifeOf(value); timeline.crossesSafepoint(life)) spill(value, life);
  }

private:
  struct Slot {
    unsigned object;
    /// The intervals in which it is taken, by their starts.
    std::map<unsigned, unsigned> taken;

    bool isFree(Interval interval) const {
      auto after = taken.lower_bound(interval.to);
      return after == taken.begin() || std::prev(after)->second <= interval.from;
    }
  };

  /// Which register input a value is, if its spill slot is not a variable's home.
  std::optional<unsigned> inputNumber(Instruction *value) const {
    std::optional<unsigned> number;
    if (value == unit.inputs && !value->getType()->isStructTy())
      number = 0;
    else if (auto *part = dyn_cast<ExtractValueInst>(value); part && part->getAggregateOperand() == unit.inputs)
      number = part->getIndices().front();
    return number && *number < inputs.size() && !variableAt(inputs[*number].home) ? number : std::nullopt;
  }

  const FrameObject *variableAt(int64_t home) const {
    auto found = find_if(unit.objects, [&](const FrameObject &object) {
      return object.place == FrameObject::Incoming && object.variable && object.offset <= home &&
             home < object.offset + object.size;
    });
    return found == unit.objects.end() ? nullptr : &*found;
  }

  /// As in Go, a traceback may trust an input wherever it has surely been saved, even after its last use.
  void vouchFor(unsigned input, BasicBlock *savedIn) {
    for (const Timeline::Safepoint &safepoint : timeline.safepointsIn({0, UINT_MAX}))
      if (input < 32 && dominators.dominates(savedIn, safepoint.call->getParent()))
        unit.sites[unit.siteOf(safepoint.call)].savedInputs |= 1U << input;
  }

  void vouchForVariables() {
    for (auto [number, input] : enumerate(inputs))
      if (const FrameObject *variable = variableAt(input.home); variable && variable->storage)
        vouchFor(number, &unit.function->getEntryBlock());
  }

  unsigned newSlot(const Twine &name, int64_t size, bool isPointer, FrameObject::Place place, int64_t offset) {
    unsigned number = unit.addObject(name, size, place, offset);
    unit.objects[number].pointers.resize(isPointer ? 1 : 0, true);
    unit.objects[number].isSpill = true;
    return number;
  }

  unsigned sharedSlot(ArrayRef<Interval> life) {
    auto slot = find_if(slots, [&](const Slot &s) { return all_of(life, [&](Interval i) { return s.isFree(i); }); });
    if (slot == slots.end())
      slot = slots.insert(slots.end(), {newSlot("root", wordBytes, true, FrameObject::Local, 0)});
    for (Interval interval : life) slot->taken[interval.from] = interval.to;
    return slot->object;
  }

  /// As near the calls as one store can be, but in no loop that the value is not made in.
  BasicBlock *blockForStore(Instruction *value, ArrayRef<Instruction *> calls) {
    BasicBlock *block = calls.front()->getParent();
    for (Instruction *call : calls)
      if (!dominators.dominates(block, call->getParent()))
        block = dominators.findNearestCommonDominator(block, call->getParent());
    for (Loop *loop = loops.getLoopFor(block); loop && !loop->contains(value); loop = loops.getLoopFor(block))
      block = dominators[loop->getHeader()]->getIDom()->getBlock();
    return block;
  }

  void spill(Instruction *value, ArrayRef<Interval> life) {
    bool isPointer = isGoPointer(value->getType());
    std::optional<unsigned> input = inputNumber(value);
    unsigned object =
        input ? newSlot("input.spill", inputs[*input].type->size, isPointer, FrameObject::Incoming, inputs[*input].home)
              : sharedSlot(life);
    SmallVector<Instruction *> calls;
    for (Interval interval : life)
      for (const Timeline::Safepoint &safepoint : timeline.safepointsIn(interval)) {
        unsigned number = unit.siteOf(calls.emplace_back(safepoint.call));
        if (isPointer) unit.sites[number].live.push_back({object, 0});
      }

    SmallVector<TimedUse> uses;
    for (Use &use : value->uses()) uses.push_back({&use, timeline.pointOf(placeOfUse(use))});
    AllocaInst *slot = unit.objects[object].storage;
    BasicBlock *block = blockForStore(value, calls);
    bool atDefinition = block == value->getParent();
    auto *store = new StoreInst(value, slot, false, Align(),
                                atDefinition && !isa<PHINode>(value) ? std::next(value->getIterator())
                                                                     : block->getFirstInsertionPt());
    if (input) vouchFor(*input, block);
    if (!atDefinition) uses.push_back({&store->getOperandUse(0), timeline.spanOf(block).from});
    reloadAfterSafepoints(timeline, value, uses, [&](Instruction *before) {
      return new LoadInst(value->getType(), slot, "", false, Align(), before->getIterator());
    });
  }

  /// Whether selection will address this use from SP, with no register.
  bool isFolded(const Use &use) const {
    // arm64's atomic accesses take nothing but a register.
    auto isPlainAccess = [](const Use &u) {
      return isAddressOperand(u) && !cast<Instruction>(u.getUser())->isAtomic();
    };
    if (isPlainAccess(use)) return true;
    auto *step = dyn_cast<GetElementPtrInst>(use.getUser());
    std::optional<int64_t> offset = step ? stripOffsets(step, unit.module.getDataLayout()).offset : std::nullopt;
    return offset && *offset >= 0 && *offset < unit.target.directOffsetLimit && all_of(step->uses(), isPlainAccess);
  }

  void recomputeAddress(unsigned number) {
    AllocaInst *storage = unit.objects[number].storage;
    SmallVector<TimedUse> uses;
    for (Use &use : storage->uses())
      if (!isFolded(use)) uses.push_back({&use, timeline.pointOf(placeOfUse(use))});
    reloadAfterSafepoints(timeline, nullptr, uses, [&](Instruction *before) {
      IRBuilder<> builder(before);
      return placeMarker(unit, builder, Marker::FrameAddress, number, storage->getType());
    });
    // A marker does not mention the alloca. Unless something gives its address away, the code
    // generator's alias analysis concludes that no other pointer can reach it. This costs no instruction.
    if (!uses.empty())
      new PtrToIntInst(storage, Type::getInt64Ty(unit.context), "escapes",
                       storage->getParent()->getFirstNonPHIOrDbgOrAlloca());
  }

  Compilation &unit;
  Timeline timeline;
  std::vector<InputSpill> inputs;
  DominatorTree dominators;
  LoopInfo loops;
  std::vector<Slot> slots;
};

} // namespace

void spillRoots(Compilation &unit) { RootSpiller(unit).run(); }

/// Selection turns a choice between two loads into a choice between their addresses, which it may
/// then keep across a call, and it realigns a slot to splat from it. It leaves a volatile load alone.
void keepFrameLoadsPlain(Compilation &unit) {
  for (Instruction &instruction : instructions(unit.function))
    if (auto *load = dyn_cast<LoadInst>(&instruction))
      if (isa<AllocaInst>(stripOffsets(load->getPointerOperand(), unit.module.getDataLayout()).base) &&
          any_of(load->users(), [](User *user) { return isa<SelectInst, InsertElementInst, MinMaxIntrinsic>(user); }))
        load->setVolatile(true);
}

} // namespace assay
