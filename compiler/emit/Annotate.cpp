// The last pass over the machine code. It runs when no instruction will move or be
// copied again, so a label placed here stays unique and stays true.
#include "abi/Markers.h"
#include "emit/Emit.h"
#include "gc/UnsafeStretches.h"
#include "ir/Failure.h"
#include "target/Target.h"

#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/StackMaps.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/MC/MCContext.h"

using namespace llvm;

namespace assay {
namespace {

class Annotator {
public:
  Annotator(Compilation &unit, MachineFunction &function) : unit(unit), target(unit.target), function(function) {}

  void run() {
    if (function.getFrameInfo().getStackSize() != 0) fail("LLVM added to the frame after it was laid out");
    BitVector entered = blocksEnteredUnsafe(unit, function);
    std::string prologue = target.prologue(unit);
    for (MachineBasicBlock &block : function) {
      bool unsafe = entered[block.getNumber()];
      // A signal before a stretch's first instruction parts nothing, and a loop may have no other place for one.
      bool hasBegun = unsafe;
      depthIsStale |= std::exchange(frameIsLinked, false);
      for (MachineInstr &instruction : make_early_inc_range(block)) {
        unsafe = unsafeAfter(instruction, unsafe);
        hasBegun &= unsafe;
        if (readMarker(instruction) || instruction.isDebugInstr()) {
          instruction.eraseFromParent();
        } else if (becomesCode(instruction)) {
          const bool mayBeSeveral = instruction.isPseudo() || instruction.isBundle();
          visit(instruction, hasBegun || (unsafe && mayBeSeveral), prologue);
          hasBegun = unsafe;
        }
      }
      notePaddingAfter(block, unsafe);
    }
    insertText(function.front(), function.front().begin(), prologue);
    if (unit.frame.checksStack) {
      MachineBasicBlock *last = function.CreateMachineBasicBlock();
      function.push_back(last);
      SmallVector<Note> notes = {
          {Note::Position, ssa::functionPosition}, {Note::StackDepth, 0}, {Note::Unsafe, 1}, {Note::GrowStack, 0}};
      notePlaces(notes, unit.placeChanges.size());
      insertText(*last, last->end(), unit.addNotes(notes) + ":\n" + target.growStack(unit));
    }
  }

private:
  MachineInstr *insertText(MachineBasicBlock &block, MachineBasicBlock::iterator at, const std::string &text) {
    return BuildMI(block, at, DebugLoc(), function.getSubtarget().getInstrInfo()->get(TargetOpcode::INLINEASM))
        .addExternalSymbol(function.createExternalSymbolName(text))
        .addImm(InlineAsm::Extra_HasSideEffects);
  }

  void noteState(SmallVector<Note> &notes, bool unsafe) {
    if (unsafe != wasUnsafe) notes.push_back({Note::Unsafe, wasUnsafe = unsafe});
    if (std::exchange(depthIsStale, false)) notes.push_back({Note::StackDepth, unit.frame.size});
  }

  void notePlaces(SmallVector<Note> &notes, size_t count) {
    for (; changesNoted < count; changesNoted++)
      notes.push_back({Note::PlaceChange, static_cast<int64_t>(changesNoted)});
  }

  /// The padding before an aligned block runs too. After a block without code, it would count as part of an epilogue.
  void notePaddingAfter(MachineBasicBlock &block, bool unsafe) {
    MachineBasicBlock *next = block.getNextNode();
    if (!next || next->getAlignment() == Align(1) || !block.isSuccessor(next)) return;
    SmallVector<Note> notes;
    noteState(notes, unsafe);
    if (!notes.empty()) insertText(block, block.end(), unit.addNotes(notes) + ":");
  }

  void linkFrameBefore(MachineInstr &call) {
    if (unit.sites[StatepointOpers(&call).getID()].kind == CallKind::Tail || std::exchange(frameIsLinked, true)) return;
    std::string text = std::exchange(depthIsStale, false) ? noteLine(unit, Note::StackDepth, 0) : "";
    insertText(*call.getParent(), call, text + target.linkFrame(unit));
  }

  void visit(MachineInstr &instruction, bool unsafe, std::string &prologue) {
    if (instruction.getOpcode() == TargetOpcode::STATEPOINT && unit.frame.onlyAtCalls) linkFrameBefore(instruction);
    SmallVector<Note> notes;
    unsigned line = instruction.getDebugLoc() ? instruction.getDebugLoc().getLine() : 0;
    if (isFirst) notes.push_back({Note::Body, 0});
    notePlaces(notes, unit.changesBefore.lookup(&instruction));
    // The runtime names a function by the position of its first byte, which must not be an inlined one.
    if (std::exchange(isFirst, false) && unit.frame.size == 0 && line != position) {
      if (instruction.mayLoadOrStore() || instruction.isCall())
        prologue += Target::nop;
      else
        line = 0;
    }
    if (line != 0 && line != position) notes.push_back({Note::Position, position = line});
    noteState(notes, unsafe);
    const CallSite *site = nullptr;
    if (instruction.isCall()) {
      if (instruction.getOpcode() != TargetOpcode::STATEPOINT) fail("LLVM added a call that Go did not ask for");
      auto number = static_cast<int64_t>(StatepointOpers(&instruction).getID());
      site = &unit.sites[number];
      notes.push_back({Note::Call, number});
    }
    std::string label = notes.empty() ? "" : unit.addNotes(notes);
    MachineInstr *first = &instruction;
    MachineBasicBlock &block = *instruction.getParent();
    if (site && site->kind == CallKind::Tail) {
      first = insertText(block, instruction,
                         target.epilogue(unit) + target.jump(unit.assemblyName(unit.symbols.at(site->callee))));
      instruction.eraseFromParent();
      depthIsStale = true;
    } else if (instruction.isReturn() && unit.frame.size > 0) {
      first = insertText(block, instruction, target.epilogue(unit));
      depthIsStale = true;
    } else if (site) {
      // As a plain call it makes none of LLVM's own stack maps, which nothing would read.
      const MachineOperand &callee = StatepointOpers(&instruction).getCallTarget();
      unsigned opcode = opcodeNamed(function, callee.isReg() ? target.indirectCall : target.directCall);
      first = BuildMI(block, instruction, DebugLoc(), function.getSubtarget().getInstrInfo()->get(opcode)).add(callee);
      if (site->abi0) insertText(block, instruction, target.afterABI0(unit));
      instruction.eraseFromParent();
    }
    if (!label.empty()) first->setPreInstrSymbol(function, function.getContext().getOrCreateSymbol(label));
  }

  Compilation &unit;
  const Target &target;
  MachineFunction &function;
  unsigned position = ssa::functionPosition;
  size_t changesNoted = unit.changesAtEntry;
  bool isFirst = true, wasUnsafe = false, depthIsStale = false, frameIsLinked = false;
};

} // namespace

void annotate(Compilation &unit, MachineFunction &function) { Annotator(unit, function).run(); }

} // namespace assay
