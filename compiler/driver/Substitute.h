// Lets llvm-reduce, or a person, try other IR in the place of what lowering made.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace assay {

struct Compilation;

/// The file must be an edit of the unit's own raw.ll: the signature and the frame objects stay those of the export.
void substituteIR(Compilation &unit, llvm::StringRef file);

} // namespace assay
