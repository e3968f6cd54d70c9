// LLVM has no calling convention for Go, and none can be added from outside. So
// functions and calls reach instruction selection with no parameters at all, and
// values cross in inline assembly that is never assembled. Machine passes replace it.
#pragma once

#include "ir/Vocabulary.h"

namespace llvm {
class MachineInstr;
} // namespace llvm

namespace assay {

enum class Marker : uint8_t {
  /// Values that arrive in or leave in the named registers: the function's, or those of the numbered call.
  Inputs,
  Results,
  CallInputs,
  CallResults,
  /// The address of the numbered frame object, computed exactly here.
  FrameAddress,
  /// Its operand, computed by here and never again: a pointer that Go has made an integer, or the reverse, or one that
  /// is about to stand without its base.
  Settled,
  /// Its operand stays in a register or a spill slot until here.
  Held,
  /// The bounds of a stretch in which the goroutine must not be preempted.
  Unsafe,
  Safe,
};

/// Places a marker that defines `result` (nothing, a scalar or a struct of scalars) and uses `args`.
llvm::CallInst *placeMarker(const Compilation &unit, llvm::IRBuilderBase &builder, Marker kind, unsigned number = 0,
                            llvm::Type *result = nullptr, llvm::ArrayRef<llvm::Value *> args = {},
                            llvm::ArrayRef<std::string> registers = {});

/// Returns `value` behind a Settled marker.
llvm::CallInst *settle(const Compilation &unit, llvm::IRBuilderBase &builder, llvm::Value *value);

struct MachineMarker {
  Marker kind;
  unsigned number;
  llvm::SmallVector<llvm::StringRef> registers;
};
std::optional<MachineMarker> readMarker(const llvm::MachineInstr &instruction);

/// The scalar types in a function's result type.
llvm::SmallVector<llvm::Type *> resultTypes(llvm::Type *result);
/// Go's registers for values of these types, in order.
llvm::SmallVector<std::string> assignRegisters(const Compilation &unit, llvm::ArrayRef<llvm::Type *> types);

/// Whether it can have a label: it is neither a marker nor one of LLVM's own notes.
bool becomesCode(const llvm::MachineInstr &instruction);

} // namespace assay
