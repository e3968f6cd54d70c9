// Keeps code away from the faults that faults.json lists for the LLVM of this build.
#pragma once

#include "llvm/IR/PassManager.h"

namespace assay {

struct Compilation;

/// Runs when no IR pass will join blocks again.
void avoidLLVMFaults(Compilation &unit);

/// Adds what must run right before the loop vectoriser.
void avoidVectorizerFaults(llvm::FunctionPassManager &passes, const Compilation &unit);

} // namespace assay
