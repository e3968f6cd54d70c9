// Keeps code away from the faults that faults.json lists for the LLVM of this build.
#pragma once

namespace assay {

struct Compilation;

/// Runs when no IR pass will join blocks again.
void avoidLLVMFaults(Compilation &unit);

} // namespace assay
