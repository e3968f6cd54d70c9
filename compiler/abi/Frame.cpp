// Gives every slot its place in Go's frame, and then leaves LLVM nothing to lay out.
// Upwards from SP come the outgoing arguments, spill slots, objects without pointers,
// and objects with them, so that the pointer maps, which end at the top, stay short.
#include "abi/Markers.h"
#include "abi/Passes.h"
#include "ir/Failure.h"
#include "target/Target.h"

#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/RegisterScavenging.h"
#include "llvm/CodeGen/StackMaps.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

namespace assay {
namespace {

class FrameBuilder {
public:
  FrameBuilder(Compilation &unit, MachineFunction &function)
      : unit(unit), target(unit.target), function(function), slots(function.getFrameInfo()) {}

  void run() {
    if (function.getSubtarget().getFrameLowering()->hasFP(function) || slots.getNumFixedObjects() > 0)
      fail("LLVM wants a frame of its own");
    settleInstructions();
    int64_t top = placeLocals();
    findCrowdedAccesses();
    unit.frame.onlyAtCalls = target.panicsAreShallow && unit.frame.makesCalls && top == 0 && !callsDeep && !callsReturn;
    target.sizeFrame(unit.frame, top, unit.readsReturnAddress || !crowded.empty());
    // Like Go, trust the room below the guard for a small function that calls nothing deep.
    unit.frame.checksStack =
        !unit.source.flags.has("nosplit") &&
        (callsDeep || unit.frame.size + (unit.frame.makesCalls ? wordBytes : 0) >= smallFrameBytes);
    for (FrameObject &object : unit.objects)
      if (object.place != FrameObject::Local)
        object.stackOffset =
            object.offset + (object.place == FrameObject::Incoming ? unit.frame.incoming : target.outgoingOffset);
    addressFromStackPointer();
  }

private:
  FrameObject *objectIn(int slot) const { return unit.objectAt(slots.getObjectAllocation(slot)); }

  void settleInstructions() {
    DenseMap<const FrameObject *, int> slotOf;
    for (int slot = 0; slot < slots.getObjectIndexEnd(); slot++) slotOf[objectIn(slot)] = slot;
    for (MachineBasicBlock &block : function)
      for (MachineInstr &instruction : make_early_inc_range(block)) {
        std::optional<MachineMarker> marker = readMarker(instruction);
        if (marker && marker->kind == Marker::FrameAddress) {
          Register result = instruction.all_defs().begin()->getReg();
          target.buildFrameAddress(instruction, result, slotOf.at(&unit.objects[marker->number]));
          instruction.eraseFromParent();
        } else if ((marker && marker->kind == Marker::Settled) ||
                   function.getSubtarget().getInstrInfo()->isFrameInstr(instruction)) {
          instruction.eraseFromParent();
        } else if (instruction.isCall()) {
          const CallSite &site = unit.sites[StatepointOpers(&instruction).getID()];
          unit.frame.makesCalls |= site.kind != CallKind::Tail;
          callsReturn |= site.kind == CallKind::Leaf || !block.succ_empty() || block.isReturnBlock();
          callsDeep |= site.kind != CallKind::Tail && !site.shallow;
        }
      }
  }

  int64_t placeLocals() {
    BitVector used(slots.getObjectIndexEnd());
    for (MachineBasicBlock &block : function)
      for (MachineInstr &instruction : block)
        for (const MachineOperand &operand : instruction.operands())
          if (operand.isFI() && !instruction.isDebugInstr()) used.set(operand.getIndex());
    SmallVector<int> locals;
    for (int slot = 0; slot < slots.getObjectIndexEnd(); slot++) {
      FrameObject *object = objectIn(slot);
      if (object ? object->place == FrameObject::Local && (used[slot] || object->pinned || object->pointers.any())
                 : used[slot])
        locals.push_back(slot);
    }
    auto rank = [&](int slot) {
      bool hasPointers = objectIn(slot) && objectIn(slot)->pointers.any();
      return std::tuple(hasPointers, hasPointers ? -slots.getObjectSize(slot) : slots.getObjectSize(slot), slot);
    };
    sort(locals, [&](int a, int b) { return rank(a) < rank(b); });
    int64_t top = target.outgoingOffset + unit.outgoingBytes;
    for (int slot : locals) {
      top = static_cast<int64_t>(alignTo(top, slots.getObjectAlign(slot)));
      offsets[slot] = top;
      if (FrameObject *object = objectIn(slot)) {
        object->hasSlot = true;
        object->stackOffset = top;
      }
      top += slots.getObjectSize(slot);
    }
    return static_cast<int64_t>(alignTo(top, wordBytes));
  }

  /// A far slot takes a register for its address. LLVM finds a free one later, but has no slot to make one free.
  void findCrowdedAccesses() {
    if (target.registers.lastResort.empty()) return;
    SmallVector<MCPhysReg, 32> candidates;
    for (const std::string &name : target.registers.addresses) candidates.push_back(registerNamed(function, name));
    for (MachineBasicBlock &block : function) {
      LivePhysRegs live(*function.getSubtarget().getRegisterInfo());
      live.addLiveOuts(block);
      auto isFree = [&](MCPhysReg candidate) { return live.available(function.getRegInfo(), candidate); };
      for (MachineInstr &instruction : reverse(block)) {
        if (instruction.isDebugInstr()) continue;
        live.stepBackward(instruction);
        if (any_of(instruction.operands(), std::mem_fn(&MachineOperand::isFI)) && none_of(candidates, isFree))
          crowded.insert(&instruction);
      }
    }
  }

  /// A debugger is told of spill slots, and of no address in the frame.
  void resolveForDebugger(MachineInstr &note, MachineOperand &slot) {
    const bool isSpilled = note.isNonListDebugValue() && note.isDebugOffsetImm() && offsets.contains(slot.getIndex()) &&
                           slots.isSpillSlotObjectIndex(slot.getIndex()) && !note.getDebugExpression()->isComplex();
    if (!isSpilled) {
      for (MachineOperand &operand : note.debug_operands()) operand.ChangeToRegister(Register(), false);
      return;
    }
    note.getDebugExpressionOp().setMetadata(
        DIExpression::prepend(note.getDebugExpression(), DIExpression::ApplyOffset, offsets[slot.getIndex()]));
    slot.ChangeToRegister(registerNamed(function, target.registers.stack), false);
  }

  void resolve(MachineInstr &access, unsigned operand) {
    if (access.isDebugValue()) return resolveForDebugger(access, access.getOperand(operand));
    MachineRegisterInfo &values = function.getRegInfo();
    unsigned next = values.getNumVirtRegs();
    bool isCrowded = crowded.erase(&access);
    function.getSubtarget().getRegisterInfo()->eliminateFrameIndex(access, 0, operand, nullptr);
    for (; isCrowded && next < values.getNumVirtRegs(); next++)
      values.replaceRegWith(Register::index2VirtReg(next), registerNamed(function, target.registers.lastResort));
  }

  void addressFromStackPointer() {
    // AArch64 asserts that the sizes of its saved registers and scalable vectors, both none, are known by now.
    function.getSubtarget().getFrameLowering()->processFunctionBeforeFrameFinalized(function, nullptr);
    slots.setCalleeSavedInfoValid(true);
    for (int slot = 0; slot < slots.getObjectIndexEnd(); slot++) {
      if (slots.isDeadObjectIndex(slot)) continue;
      int64_t offset = objectIn(slot) ? objectIn(slot)->stackOffset : offsets.lookup(slot);
      auto alignment = static_cast<int64_t>(slots.getObjectAlign(slot).value());
      if (alignment > target.stackAlignment || offset % alignment != 0)
        fail("a frame slot needs an alignment of " + Twine(alignment) + ", which Go's stack does not give it");
      slots.setObjectOffset(slot, target.frameIndexOffset(offset));
    }
    for (MachineBasicBlock &block : function)
      for (MachineInstr &instruction : make_early_inc_range(block)) {
        const auto *slot =
            find_if(instruction.operands(), [](const MachineOperand &operand) { return operand.isFI(); });
        if (slot != instruction.operands_end()) resolve(instruction, slot->getOperandNo());
      }
    slots.setCalleeSavedInfoValid(false);
    RegScavenger scavenger;
    scavengeFrameVirtualRegs(function, scavenger);
    for (int slot = 0; slot < slots.getObjectIndexEnd(); slot++) slots.RemoveStackObject(slot);
    function.getFunction().addFnAttr(Attribute::Naked);
  }

  Compilation &unit;
  const Target &target;
  MachineFunction &function;
  MachineFrameInfo &slots;
  DenseMap<int, int64_t> offsets;
  SmallPtrSet<MachineInstr *, 8> crowded;
  bool callsDeep = false, callsReturn = false;
};

} // namespace

void layOutFrame(Compilation &unit, MachineFunction &function) { FrameBuilder(unit, function).run(); }

} // namespace assay
