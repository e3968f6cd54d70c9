// Cryptographic code chooses with masks, so that its time says nothing about its data. LLVM recognises a mask as a
// choice, and several passes turn a choice into a branch or a table. So a secret function gets only passes that add no
// branch, each choice reaches selection as one that must not become a branch, and the selected code is checked.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/IR/OptBisect.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace assay {

struct Compilation;

/// Takes the place of LLVM's pipeline. `run` runs passes that are named as for `opt`.
void optimizeSecret(Compilation &unit, bool huge, llvm::function_ref<void(const llvm::Twine &)> run);
/// These stand around the code generator's passes on the IR, and stop the build if those made a branch.
void limitBranches(Compilation &unit);
void checkBranchLimit(Compilation &unit);
/// Runs just before selection.
void keepChoicesBranchless(Compilation &unit);
/// Stops the build if selection or a machine pass made a branch that the IR lacks.
void checkNoBranchAdded(Compilation &unit, llvm::MachineFunction &function);

/// Leaves out the code generator's passes that make branches.
class BranchlessGate final : public llvm::OptPassGate {
public:
  bool isEnabled() const override { return true; }
  bool shouldRunPass(llvm::StringRef name, llvm::StringRef subject) const override;
};

} // namespace assay
