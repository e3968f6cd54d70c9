// A base is a pointer as Go made it: nil, or inside an object. A derived pointer is one that LLVM computes from a base.
#pragma once

#include "llvm/ADT/DenseSet.h"

namespace llvm {
class Function;
class Value;
} // namespace llvm

namespace assay {

/// Address arithmetic, and each choice that may give its result.
llvm::DenseSet<llvm::Value *> derivedPointers(llvm::Function &function);

} // namespace assay
