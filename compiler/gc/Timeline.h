// Numbers a function's instructions, so that a value's life is a few intervals
// and the safepoints in it are found by search. The cost follows the length of
// each life, not the number of values times the number of blocks.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

#include <vector>

namespace llvm {
class BasicBlock;
class Function;
class Instruction;
class Use;
} // namespace llvm

namespace assay {

/// The points strictly between two others.
struct Interval {
  unsigned from, to;
};

/// Where an operand is needed: at its user, or for a phi at the end of the block that it comes from.
llvm::Instruction *placeOfUse(const llvm::Use &use);

class Timeline {
public:
  struct Safepoint {
    unsigned point;
    llvm::Instruction *call;
  };

  /// Blocks are numbered in reverse postorder. Instructions added later have no point.
  explicit Timeline(llvm::Function &function);

  unsigned pointOf(const llvm::Instruction *instruction) const { return points.at(instruction); }
  Interval spanOf(const llvm::BasicBlock *block) const { return spans.at(block); }
  bool hasSafepoints() const { return !safepoints.empty(); }
  llvm::ArrayRef<Safepoint> safepointsIn(Interval interval) const;
  /// At most one interval for each block, in order.
  llvm::SmallVector<Interval> lifeOf(llvm::Instruction *value) const;
  bool crossesSafepoint(llvm::ArrayRef<Interval> life) const;

private:
  llvm::DenseMap<const llvm::Instruction *, unsigned> points;
  llvm::DenseMap<const llvm::BasicBlock *, Interval> spans;
  std::vector<Safepoint> safepoints;
};

} // namespace assay
