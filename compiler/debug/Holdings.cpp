#include "debug/Holdings.h"

#include "target/Target.h"

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

namespace assay {

/// Keeps the time for an instruction within bounds, however large its function.
static constexpr size_t mostHoldings = 256;
/// A target with far slots reaches this much of a frame from SP, whatever the size of the access.
static constexpr int64_t nearFrameBytes = 4095;

static void addHolding(Holdings &held, PlaceChange added) {
  const auto at = lower_bound(held, added);
  if (added.place.kind != Place::None && held.size() < mostHoldings && (at == held.end() || *at != added))
    held.insert(at, added);
}

HoldingRules::HoldingRules(const Compilation &unit, const MachineFunction &function)
    : unit(unit), function(function), registers(*function.getSubtarget().getRegisterInfo()) {
  for (const FrameObject &object : unit.objects)
    if (object.storage && !object.isSpill && (object.hasSlot || object.place == FrameObject::Incoming))
      objects.emplace_back(object.stackOffset, object.stackOffset + object.size);
  sort(objects);
}

Place HoldingRules::placeOf(MCRegister part) {
  for (MCPhysReg whole : registers.superregs_inclusive(part)) {
    const int64_t number = registers.getDwarfRegNum(whole, false);
    if (number < 0 || number > 127) continue;
    if (whole != part && registers.getSubRegIdxOffset(registers.getSubRegIndex(whole, part)) != 0) break;
    wholeRegisters[number] = whole;
    return {Place::Register, number};
  }
  return {};
}

int64_t HoldingRules::bytesOf(MCRegister part) const {
  return static_cast<int64_t>(registers.getRegSizeInBits(*registers.getMinimalPhysRegClass(part)).getKnownMinValue() /
                              8);
}

bool HoldingRules::isSpillSlot(int64_t offset) const {
  const auto next = upper_bound(objects, std::pair(offset, INT64_MAX));
  return offset >= unit.target.outgoingOffset + unit.outgoingBytes &&
         (next == objects.begin() || std::prev(next)->second <= offset);
}

Holdings HoldingRules::atEntry() {
  Holdings held;
  const std::vector<InputSpill> inRegisters = inputSpills(unit.source.signature());
  for (const auto &[number, shown] : enumerate(unit.shown)) {
    if (shown.kind != Shown::Input) break;
    const int64_t home = unit.source.signature().inputs[shown.number].home + shown.offset;
    Place place{Place::Frame, unit.frame.incoming + home};
    if (const auto input = find_if(inRegisters, [&](InputSpill one) { return one.home == home; });
        input != inRegisters.end()) {
      const Registers &names = unit.target.registers;
      place = placeOf(registerNamed(
          function, (input->type->kind == ssa::Type::Float ? names.floats : names.integers)[input->index]));
    }
    addHolding(held, {static_cast<unsigned>(number), place});
  }
  return held;
}

void HoldingRules::begin(Holdings &held, const MachineInstr &instruction) const {
  if (!instruction.isCall()) return;
  const CallSite *site = safepointAt(unit, instruction);
  const auto *kept = find_if(instruction.operands(), std::mem_fn(&MachineOperand::isRegMask));
  erase_if(held, [&](PlaceChange holding) {
    if (site && site->isRecovery) return true;
    if (holding.place.kind == Place::Register)
      return kept == instruction.operands_end() || kept->clobbersPhysReg(wholeRegisters.lookup(holding.place.value));
    return site && holding.place.kind == Place::Frame && unit.shown[holding.shown].isPointer &&
           !isLiveAt(unit, *site, holding.place.value);
  });
}

Place HoldingRules::placeNamedBy(const MachineInstr &note, const Shown &shown) {
  if (!note.isNonListDebugValue()) return {};
  const MachineOperand &value = note.getDebugOperand(0);
  int64_t offset = 0;
  if (note.isIndirectDebugValue()) {
    const bool isSlot = value.getReg() == registerNamed(function, unit.target.registers.stack) &&
                        note.getDebugExpression()->extractIfOffset(offset);
    return isSlot ? Place{Place::Frame, offset} : Place();
  }
  if (note.getDebugExpression()->getNumElements() > 0) return {};
  if (value.isImm()) return {Place::Constant, value.getImm()};
  if (value.isFPImm()) return {Place::Constant, value.getFPImm()->getValue().bitcastToAPInt().getSExtValue()};
  return value.isReg() && value.getReg() && bytesOf(value.getReg()) >= shown.size ? placeOf(value.getReg()) : Place();
}

void HoldingRules::carry(const Holdings &held, Place from, Place to, int64_t bytes, Holdings &copies) const {
  for (PlaceChange holding : held)
    if (holding.place == from && unit.shown[holding.shown].size <= bytes) copies.push_back({holding.shown, to});
}

Holdings HoldingRules::copiesMadeBy(const Holdings &held, const MachineInstr &instruction,
                                    const std::optional<FrameAccess> &access) {
  Holdings copies;
  if (access) {
    for (auto [i, moved] : enumerate(access->moved)) {
      const int64_t bytes = access->size / std::ssize(access->moved);
      const Place slot{Place::Frame, access->offset + static_cast<int64_t>(i) * bytes};
      if (!instruction.mayStore())
        carry(held, slot, placeOf(moved), bytes, copies);
      else if (isSpillSlot(slot.value))
        carry(held, placeOf(moved), slot, bytes, copies);
    }
  } else if (const auto copy = function.getSubtarget().getInstrInfo()->isCopyLikeInstr(instruction)) {
    const MCRegister from = copy->Source->getReg(), to = copy->Destination->getReg();
    carry(held, placeOf(from), placeOf(to), std::min(bytesOf(from), bytesOf(to)), copies);
  }
  return copies;
}

void HoldingRules::finish(Holdings &held, const MachineInstr &instruction) {
  if (instruction.isDebugValue()) {
    const unsigned number = instruction.getDebugVariable()->getLine();
    if (number >= unit.shown.size()) return;
    const PlaceChange named{number, placeNamedBy(instruction, unit.shown[number])};
    // Outside loops a value is made once, so whatever held it still does.
    if (unit.shown[number].loopDepth > 0 && !binary_search(held, named))
      erase_if(held, [&](PlaceChange holding) { return holding.shown == number; });
    return addHolding(held, named);
  }
  if (instruction.isMetaInstruction() || held.empty()) return;
  const std::optional<FrameAccess> access = frameAccessOf(unit, instruction);
  const Holdings copies = copiesMadeBy(held, instruction, access);
  const bool stores = instruction.mayStore() && !instruction.isCall();
  const bool hasFarSlots = !unit.target.registers.lastResort.empty() &&
                           unit.frame.incoming + unit.source.signature().argumentBytes > nearFrameBytes;
  erase_if(held, [&](PlaceChange holding) {
    if (holding.place.kind == Place::Frame)
      return stores && (access ? access->overlaps(holding.place.value, unit.shown[holding.shown].size) : hasFarSlots);
    return holding.place.kind == Place::Register && any_of(instruction.all_defs(), [&](const MachineOperand &written) {
             return written.getReg() &&
                    registers.regsOverlap(written.getReg(), wholeRegisters.lookup(holding.place.value));
           });
  });
  for (PlaceChange copy : copies) addHolding(held, copy);
}

} // namespace assay
