// LLVM's plain loads and stores never fault and never race. Go's may do both: a fault is a panic, after which deferred
// functions see what was stored, and a word that races is still read once and written whole.
//
// So while the optimiser runs, a store to shared memory is volatile, which keeps it, and keeps each load that may fault
// on its side of it. A load is an unordered atomic, which may be dropped as redundant but never split or repeated. For
// code generation both are volatile, and run in their order.
#pragma once

#include "llvm/IR/PassManager.h"

namespace assay {

struct Compilation;
class Privacy;

/// Runs just after lowering.
void orderSharedAccesses(Compilation &unit);
/// Gives a load or a store its order, if it is shared and has none.
void orderAccess(llvm::Instruction &access, const Privacy &privacy);
/// Runs when no more loads and stores of shared memory will be made.
void pinSharedAccesses(Compilation &unit);

/// Adds LLVM's loop vectoriser, which takes no ordered access, between the passes that make it safe to use.
void addVectorizer(llvm::FunctionPassManager &passes, Compilation &unit);

} // namespace assay
