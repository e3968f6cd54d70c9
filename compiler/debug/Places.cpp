// Gives each shown value and variable one place, or none, at each instruction.
#include "abi/Markers.h"
#include "debug/Holdings.h"
#include "debug/Passes.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/MachineFunction.h"

using namespace llvm;

namespace assay {
namespace {

/// A function with more variables in memory is generated code, and shows only these when it is optimised.
constexpr size_t mostVariables = 200;

bool touchesOnlyGlobals(const MachineInstr &instruction) {
  return !instruction.memoperands_empty() && all_of(instruction.memoperands(), [](const MachineMemOperand *access) {
    return access->getValue() && isa<GlobalVariable>(getUnderlyingObject(access->getValue()));
  });
}

class PlaceFinder {
public:
  PlaceFinder(Compilation &unit, MachineFunction &function) : unit(unit), function(function), rules(unit, function) {
    for (const auto &[number, shown] : enumerate(unit.shown)) {
      const FrameObject *object = shown.object ? &unit.objects[*shown.object] : nullptr;
      if (!object || !object->storage || (object->place == FrameObject::Local && !object->hasSlot)) continue;
      if (unit.isUnoptimized())
        unit.placeChanges.push_back({static_cast<unsigned>(number), {Place::Frame, object->stackOffset}});
      else if (variables.size() < mostVariables)
        variables.emplace_back(number, object);
    }
  }

  void run() {
    solve();
    settle(rules.atEntry());
    unit.changesAtEntry = unit.placeChanges.size();
    for (MachineBasicBlock &block : function) {
      Holdings held = atStart[block.getNumber()].value_or(Holdings());
      const CallSite *before = nullptr;
      for (auto start = block.begin(); start != block.end();) {
        const auto call =
            std::find_if(start, block.end(), [&](const MachineInstr &one) { return safepointAt(unit, one); });
        const auto end = call == block.end() ? call : std::next(call);
        const CallSite *site = call == block.end() ? nullptr : safepointAt(unit, *call);
        visitStretch(make_range(start, end), std::exchange(before, site), site, held);
        start = end;
      }
    }
    settle({});
  }

private:
  using Stretch = iterator_range<MachineBasicBlock::iterator>;

  /// A block starts with what holds on every way into it. What a loop makes is thus forgotten before it is made again.
  void solve() {
    atStart.resize(function.getNumBlockIDs());
    atStart[function.front().getNumber()] = rules.atEntry();
    BitVector pending(function.getNumBlockIDs(), true);
    const ReversePostOrderTraversal order(&function);
    for (bool changed = true; std::exchange(changed, false);)
      for (MachineBasicBlock *block : order) {
        if (!pending[block->getNumber()]) continue;
        pending.reset(block->getNumber());
        Holdings held = atStart[block->getNumber()].value_or(Holdings());
        for (const MachineInstr &instruction : *block) {
          rules.begin(held, instruction);
          rules.finish(held, instruction);
        }
        for (MachineBasicBlock *next : block->successors()) {
          std::optional<Holdings> &known = atStart[next->getNumber()];
          if (!known)
            known = held;
          else if (std::erase_if(*known, [&](PlaceChange holding) { return !binary_search(held, holding); }) > 0)
            changed = pending[next->getNumber()] = true;
        }
      }
  }

  bool staysTrue(const FrameObject &object, const CallSite *site) const {
    return object.addressTaken || object.pinned || all_of(object.pointers.set_bits(), [&](unsigned word) {
             return site && isLiveAt(unit, *site, object.stackOffset + word * wordBytes);
           });
  }

  /// Between two calls LLVM orders the writes to the frame as it likes. So a variable in memory is shown during a call,
  /// and before or after it only if nothing there may write to it.
  void visitStretch(Stretch stretch, const CallSite *before, const CallSite *site, Holdings &held) {
    SmallVector<std::optional<FrameAccess>> writes;
    for (const MachineInstr &instruction : stretch)
      if (!variables.empty() && (instruction.mayStore() || instruction.isCall()) && !safepointAt(unit, instruction) &&
          !touchesOnlyGlobals(instruction))
        writes.push_back(frameAccessOf(unit, instruction));
    Holdings duringCall, throughout;
    for (auto [number, object] : variables) {
      const PlaceChange home{number, {Place::Frame, object->stackOffset}};
      if (staysTrue(*object, site))
        duringCall.push_back(home);
      else if (!staysTrue(*object, before))
        continue;
      if (all_of(writes,
                 [&](const auto &write) { return write && !write->overlaps(object->stackOffset, object->size); }))
        throughout.push_back(home);
    }
    for (const MachineInstr &instruction : stretch) {
      rules.begin(held, instruction);
      if (becomesCode(instruction)) {
        // Variables come last among what is shown, so this stays sorted.
        Holdings all = held;
        append_range(all, safepointAt(unit, instruction) ? duringCall : throughout);
        if (settle(all)) unit.changesBefore[&instruction] = unit.placeChanges.size();
      }
      rules.finish(held, instruction);
    }
  }

  /// Each keeps its place for as long as that holds, and then takes the one that will last longest.
  bool settle(const Holdings &held) {
    const size_t before = unit.placeChanges.size();
    Holdings next;
    const PlaceChange *old = chosen.data(), *const oldEnd = old + chosen.size();
    auto dropBelow = [&](unsigned number) {
      for (; old != oldEnd && old->shown < number; ++old) unit.placeChanges.push_back({old->shown, {}});
    };
    for (PlaceChange first : held) {
      if (!next.empty() && next.back().shown == first.shown) continue;
      dropBelow(first.shown);
      const PlaceChange *own = old != oldEnd && old->shown == first.shown ? old++ : nullptr;
      next.push_back(own && binary_search(held, *own) ? *own : unit.placeChanges.emplace_back(first));
    }
    dropBelow(UINT_MAX);
    chosen = std::move(next);
    return unit.placeChanges.size() > before;
  }

  Compilation &unit;
  MachineFunction &function;
  HoldingRules rules;
  std::vector<std::pair<unsigned, const FrameObject *>> variables;
  /// By block; nothing until a way into it is known.
  std::vector<std::optional<Holdings>> atStart;
  Holdings chosen;
};

} // namespace

void findPlaces(Compilation &unit, MachineFunction &function) {
  if (!unit.shown.empty()) PlaceFinder(unit, function).run();
}

} // namespace assay
