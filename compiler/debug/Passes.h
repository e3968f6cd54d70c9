// Where a debugger finds values and variables. A value of Go's SSA never changes, so the core only has to say where
// it lies; the bridge knows which variable holds it on which line. Nothing here changes the code.
#pragma once

#include "ir/Compilation.h"

#include "llvm/IR/ValueHandle.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace assay {

struct ShownValue {
  const ssa::Value *source;
  llvm::SmallVector<llvm::WeakTrackingVH, 3> scalars;
};

/// Fills `unit.shown`, and gives each value a debug record whose line is its number there. `variables` are addresses.
void showValuesAndVariables(Compilation &unit, llvm::ArrayRef<ShownValue> values,
                            llvm::ArrayRef<llvm::Value *> variables);

/// Drops the records that may be of another round of their loop, and the variables that have lost a write.
void hideWhatMayMislead(Compilation &unit);

/// Leaves only such notes of registers as stay true through LLVM's later passes.
void secureNotes(Compilation &unit, llvm::MachineFunction &function);

/// Fills `unit.placeChanges`.
void findPlaces(Compilation &unit, llvm::MachineFunction &function);

} // namespace assay
