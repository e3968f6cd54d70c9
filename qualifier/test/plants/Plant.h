// A planted fault: one narrow pattern that LLVM gets wrong after optimisation, modelled on a real report.
#pragma once

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

#include <span>

namespace assay {

struct Plant {
  const char *name;
  /// The report that it is modelled on.
  const char *report;
  /// Returns the wrong value for an instruction of the pattern, or null. The builder stands before the instruction. To
  /// have changed the instruction itself, return that.
  llvm::Value *(*spoil)(llvm::Instruction &instruction, llvm::IRBuilderBase &builder);
};

extern const std::span<const Plant> firstPlants, secondPlants, thirdPlants;

} // namespace assay
