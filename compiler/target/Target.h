// What differs between architectures: Go's registers and frame, the instructions
// that LLVM would choose wrongly or not at all, and the relocations of Go's linker.
#pragma once

#include "ir/Compilation.h"

#include "llvm/IR/IRBuilder.h"

#include <memory>

namespace llvm {
class MachineFunction;
class MachineInstr;
class MCRegister;
class Register;
} // namespace llvm

namespace assay {

/// Registers go by LLVM's names for their widest forms.
struct Registers {
  std::vector<std::string> integers, floats;
  std::string stack, context, barrierResult;
  /// Where the operands of a failed bounds check go.
  std::vector<std::string> bounds;
  /// Go's fixed registers, which every call preserves.
  std::vector<std::string> fixed;
  /// What gcWriteBarrierN preserves besides.
  std::vector<std::string> keptByBarrier;
  /// Whether the fixed registers must be kept live, because LLVM cannot reserve them.
  bool pinFixed;
  std::string floatConstraint;
  /// Reaches a far slot when all others are taken. It is free only in a function with a frame. Empty if none is far.
  std::string lastResort;
  /// With a last resort: all that can hold an address, whether reserved or not.
  std::vector<std::string> addresses;
};

/// A relocation of the ELF object that LLVM wrote, with the target that Go will see.
struct ElfRelocation {
  uint64_t offset;
  uint32_t type;
  /// Empty when it points into the function's own image; the addend is then the offset there.
  std::string target;
  int64_t addend;
};

struct GoRelocation {
  uint64_t offset;
  unsigned size;
  llvm::StringRef type;
  std::string target;
  int64_t addend;
};

class Target {
public:
  virtual ~Target() = default;

  std::string triple, cpu, features;
  Registers registers;
  /// LLVM's names for the instructions that call a symbol and a register.
  llvm::StringRef directCall, indirectCall;
  /// The loads and stores that move registers unchanged, by LLVM's names, with the bytes of each register.
  llvm::StringMap<int64_t> plainMoves;
  /// The offset from SP of the outgoing arguments.
  int64_t outgoingOffset = 0;
  /// The largest alignment that a frame slot can have.
  int64_t stackAlignment = wordBytes;
  /// Accesses this far into a frame object need no address in a register.
  int64_t directOffsetLimit = 0;
  /// What stock Go fuses a product into: nothing, a sum, or also a difference, and there also a negated product.
  enum class Fusion : uint8_t { None, Sums, Signed } fusion = Fusion::None;
  /// Whether a small function that only calls the runtime's panics goes without a stack check, as Go's does.
  bool panicsAreShallow = false;
  /// Whether Go tests the processor for atomic instructions that LLVM may not use.
  bool testsForAtomics = false;

  enum class Rounding : uint8_t { ToEven, Down, Up, ToZero, Away };
  virtual llvm::Value *round(llvm::IRBuilderBase &builder, llvm::Value *x, Rounding mode) const = 0;
  virtual llvm::Value *multiplyAdd(llvm::IRBuilderBase &builder, llvm::Value *x, llvm::Value *y,
                                   llvm::Value *z) const = 0;
  virtual llvm::Value *absolute(llvm::IRBuilderBase &builder, llvm::Value *x) const = 0;
  /// Gives what the machine's own instruction gives, also out of range.
  virtual llvm::Value *floatToInteger(llvm::IRBuilderBase &builder, llvm::Value *x, llvm::Type *type) const = 0;
  virtual llvm::Value *countOnes(llvm::IRBuilderBase &builder, llvm::Value *x) const = 0;
  /// Returns the quotient and the remainder.
  virtual std::pair<llvm::Value *, llvm::Value *> divideWide(llvm::IRBuilderBase &builder, llvm::Value *high,
                                                             llvm::Value *low, llvm::Value *divisor) const = 0;
  virtual llvm::Value *currentGoroutine(llvm::IRBuilderBase &builder) const = 0;
  // The instructions behind that test, for a target that has one. Both return what was at the address.
  virtual llvm::Value *testedUpdate(llvm::IRBuilderBase &, llvm::AtomicRMWInst::BinOp, llvm::Value * /*address*/,
                                    llvm::Value * /*x*/) const {
    return nullptr;
  }
  virtual llvm::Value *testedCompareAndSwap(llvm::IRBuilderBase &, llvm::Value * /*address*/, llvm::Value * /*old*/,
                                            llvm::Value * /*fresh*/) const {
    return nullptr;
  }

  /// Where the return address is once the frame exists.
  virtual std::pair<FrameObject::Place, int64_t> returnAddress() const = 0;
  /// Sets the frame's size and bounds, for `bytes` of outgoing arguments and locals above SP.
  virtual void sizeFrame(Frame &frame, int64_t bytes, bool needed) const = 0;
  /// The offset that makes LLVM address a frame object at this distance from SP.
  virtual int64_t frameIndexOffset(int64_t fromStackPointer) const = 0;
  /// Puts an instruction before `at` that takes a frame object's address.
  virtual void buildFrameAddress(llvm::MachineInstr &at, llvm::Register result, int frameIndex) const = 0;
  /// Runs just after instruction selection.
  virtual void adjustSelection(llvm::MachineFunction &) const {}

  // Assembly text, with notes as labels.
  virtual std::string prologue(Compilation &unit) const = 0;
  /// Makes a frame without slots. Only a target whose panics are shallow is asked.
  virtual std::string linkFrame(Compilation &) const { return ""; }
  virtual std::string epilogue(Compilation &unit) const = 0;
  virtual std::string growStack(Compilation &unit) const = 0;
  virtual std::string jump(llvm::StringRef symbol) const = 0;
  /// Restores the fixed registers, which code of ABI0 need not keep.
  virtual std::string afterABI0(Compilation &unit) const = 0;
  /// One instruction that does nothing.
  static constexpr llvm::StringLiteral nop = "nop\n";

  /// Resolves in `image` what it can, and translates the rest. Any other form is fatal.
  virtual std::vector<GoRelocation> translate(llvm::ArrayRef<ElfRelocation> relocations,
                                              llvm::MutableArrayRef<uint8_t> image) const = 0;
};

std::unique_ptr<Target> makeTarget(const ssa::Platform &platform);
std::unique_ptr<Target> makeAmd64(const ssa::Platform &platform);
std::unique_ptr<Target> makeArm64(const ssa::Platform &platform);

// What the targets share.

/// The runtime leaves this much room below the stack guard, and copes with frames up to the second size.
constexpr int64_t smallFrameBytes = 128;
constexpr int64_t bigFrameBytes = 4096;

/// The offset in the goroutine of the setting of debug.SetPanicOnFault. The bridge checks it when it compiles the
/// runtime.
constexpr int64_t panicOnFaultOffset = 181;

/// The offset in the goroutine of the limit that the stack check compares with.
int64_t stackGuardOffset(const Compilation &unit);
std::string growStackHelper(Compilation &unit);
/// A line of assembly that places a note.
std::string noteLine(Compilation &unit, Note::Kind kind, int64_t value);
std::vector<std::string> numberedRegisters(llvm::StringRef prefix, int first, int last);
unsigned opcodeNamed(const llvm::MachineFunction &function, llvm::StringRef name);
llvm::MCRegister registerNamed(const llvm::MachineFunction &function, llvm::StringRef name);

/// A register input and its spill slot.
struct InputSpill {
  const ssa::Type *type;
  /// Among the integer or the float registers.
  unsigned index;
  int64_t home;
};
std::vector<InputSpill> inputSpills(const ssa::Signature &signature);

} // namespace assay
