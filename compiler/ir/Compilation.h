// Everything known about one function on its way from Go's SSA to machine code.
// Each stage reads what earlier stages recorded here and adds its own.
#pragma once

#include "ssa/Function.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/DebugLoc.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

#include <deque>
#include <string>
#include <tuple>

namespace llvm {
class AllocaInst;
class DISubprogram;
class MachineInstr;
} // namespace llvm

namespace assay {

class Target;

constexpr int64_t wordBytes = 8;

/// A piece of the frame with a meaning for Go. Other allocas and LLVM's spill slots hold no pointers.
struct FrameObject {
  enum Place : uint8_t {
    Local,
    /// In the caller's argument area, at `offset`.
    Incoming,
    /// In this function's area for the arguments of its calls, at `offset`.
    Outgoing,
  };
  llvm::AllocaInst *storage = nullptr;
  Place place = Local;
  int64_t offset = 0;
  int64_t size = 0;
  /// One bit for each word that the collector follows; empty if there is none.
  llvm::BitVector pointers;
  /// The Go variable, if it is one.
  std::optional<unsigned> variable;
  /// It holds its value when the function starts.
  bool initialized = false;
  /// The caller reads it after the return.
  bool returned = false;
  /// Something unseen reads it, such as recovery from a panic, so it is live everywhere.
  bool pinned = false;
  /// Pointers to it exist, so the collector needs a stack object record.
  bool addressTaken = false;
  /// It only keeps a value across calls.
  bool isSpill = false;
  /// Set by frame layout, which leaves out a local that no instruction uses. The offset is from SP.
  bool hasSlot = false;
  int64_t stackOffset = 0;
};

/// One word of a frame object, or all its pointers.
struct FrameWord {
  static constexpr unsigned all = ~0U;
  unsigned object;
  unsigned word;
};

enum class CallKind : uint8_t {
  /// The stack may move and the collector may run.
  Ordinary,
  /// runtime.panicBounds: an ordinary call whose operands are found by a table.
  Bounds,
  /// A helper that never reaches a safepoint.
  Leaf,
  /// gcWriteBarrierN: a leaf that keeps the integer registers.
  Barrier,
  /// A jump that reuses the caller's argument area.
  Tail,
};

struct CallSite {
  CallKind kind = CallKind::Ordinary;
  /// The callee's name in the module; empty for an indirect call.
  std::string callee;
  bool abi0 = false;
  /// The callee's frame is so small that it needs no stack check of ours.
  bool shallow = false;
  bool isRecovery = false;
  int64_t boundsCode = 0;
  llvm::SmallVector<FrameWord, 4> live;
  /// A bit for each register input that is in its spill slot, for tracebacks.
  uint32_t savedInputs = 0;
};

/// A fact that starts to hold at a label in the machine code.
struct Note {
  enum Kind : uint8_t { Position, StackDepth, Unsafe, Call, GrowStack, Body, PlaceChange };
  Kind kind;
  int64_t value;
};

/// What a debugger wants to find: a scalar of a value or of an input, or a whole variable in memory.
struct Shown {
  /// The first letter of the name that the reply gives it.
  enum Kind : char { Value = 'v', Input = 'i', Variable = 'x' };
  Kind kind;
  unsigned number;
  int64_t offset = 0, size = 0;
  bool isPointer = false;
  /// Of a value, as lowering made it.
  unsigned loopDepth = 0;
  bool isPhi = false;
  /// Of a variable, sorted: the position, the size and the depth in loops of each write that lowering made.
  std::vector<std::tuple<unsigned, int64_t, unsigned>> writes;
  /// Its frame object, if that holds all that the program writes to the variable.
  std::optional<unsigned> object;
};

struct Place {
  /// A register goes by DWARF's number, and a place in the frame by its offset from SP.
  enum Kind : uint8_t { None, Constant, Frame, Register };
  Kind kind = None;
  int64_t value = 0;

  auto operator<=>(const Place &) const = default;
};

struct PlaceChange {
  unsigned shown;
  Place place;

  auto operator<=>(const PlaceChange &) const = default;
};

struct Frame {
  /// How far SP is below its value at entry, between prologue and epilogue.
  int64_t size = 0;
  /// From SP: where the locals end, and where the incoming arguments start.
  int64_t localsEnd = 0;
  int64_t incoming = 0;
  bool makesCalls = false;
  bool checksStack = false;
  /// It has no slots and calls only to panic, so the frame is made just before each call.
  bool onlyAtCalls = false;
};

struct Compilation {
  Compilation(const ssa::Function &source, const Target &target, bool workarounds)
      : source(source), target(target), workarounds(workarounds), module(source.name, context) {}

  const ssa::Function &source;
  const Target &target;
  /// Whether to avoid the known faults of this LLVM.
  const bool workarounds;
  llvm::LLVMContext context;
  llvm::Module module;
  llvm::Function *function = nullptr;
  llvm::DISubprogram *scope = nullptr;

  /// A name in the module to what a relocation calls it: an exported symbol's number, or a helper's name.
  llvm::StringMap<std::string> symbols;
  std::deque<FrameObject> objects;
  llvm::DenseMap<const llvm::Value *, unsigned> objectNumbers;
  std::optional<unsigned> deferBits, deferSlots;
  /// Once the signature is stripped, this defines the register inputs, in order.
  llvm::Instruction *inputs = nullptr;
  /// The address operand of an access, to the position that its fault must name, such as that of a nil check.
  llvm::DenseMap<const llvm::Value *, unsigned> faultPositions;
  llvm::DenseMap<const llvm::Instruction *, unsigned> siteNumbers;
  std::vector<CallSite> sites;
  /// The most branches that a secret function may have.
  size_t branchLimit = 0;
  /// Only a bisection turns this off.
  bool combinesInSelection = true;
  int64_t outgoingBytes = 0;
  bool readsReturnAddress = false;
  Frame frame;
  std::vector<Note> notes;
  std::vector<Shown> shown;
  /// In the order of the code. The first hold from the function's entry, and the last from the end of its body.
  std::vector<PlaceChange> placeChanges;
  size_t changesAtEntry = 0;
  /// How many of them hold once an instruction is reached, where that number grows.
  llvm::DenseMap<const llvm::MachineInstr *, size_t> changesBefore;

  /// As in Go, the runtime and nosplit functions are stopped only at calls.
  bool isPreemptible() const { return !source.flags.has("runtime") && !source.flags.has("nosplit"); }
  /// Go's -N.
  bool isUnoptimized() const { return source.flags.has("unoptimized"); }
  /// It is cryptographic code, or some was inlined into it, so its time must not depend on its data.
  bool isSecret() const { return source.flags.has("secret"); }

  llvm::DebugLoc location(unsigned position);
  /// Gives a new alloca a meaning. `type` may be null for an object with no pointers.
  unsigned addObject(llvm::AllocaInst *storage, const ssa::Type *type);
  unsigned addObject(const llvm::Twine &name, int64_t size, FrameObject::Place place, int64_t offset);
  /// The object whose storage `value` is, or null.
  FrameObject *objectAt(const llvm::Value *value);
  /// The number in `sites` of a call in the IR.
  unsigned siteOf(const llvm::Instruction *call);
  /// Returns the name of the label that the caller must place: the prefix, and the range of `notes` that it stands for.
  std::string addNotes(llvm::ArrayRef<Note> added);
  /// A name under which assembly text can refer to a symbol.
  std::string assemblyName(llvm::StringRef relocationTarget);

  static constexpr llvm::StringLiteral notePrefix = "go.note.";
};

} // namespace assay
