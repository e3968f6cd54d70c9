#include "gc/Timeline.h"

#include "ir/Vocabulary.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"

using namespace llvm;

namespace assay {

Instruction *placeOfUse(const Use &use) {
  if (auto *merge = dyn_cast<PHINode>(use.getUser())) return merge->getIncomingBlock(use)->getTerminator();
  return cast<Instruction>(use.getUser());
}

Timeline::Timeline(Function &function) {
  unsigned next = 0;
  for (BasicBlock *block : ReversePostOrderTraversal(&function)) {
    unsigned start = next++;
    for (Instruction &instruction : *block) {
      if (isSafepoint(&instruction)) safepoints.push_back({next, &instruction});
      points[&instruction] = isa<PHINode>(instruction) ? start : next++;
    }
    spans[block] = {start, next};
  }
}

ArrayRef<Timeline::Safepoint> Timeline::safepointsIn(Interval interval) const {
  ArrayRef<Safepoint> all = safepoints;
  const Safepoint *first = partition_point(all, [&](const Safepoint &s) { return s.point <= interval.from; });
  return {first, std::partition_point(first, all.end(), [&](const Safepoint &s) { return s.point < interval.to; })};
}

SmallVector<Interval> Timeline::lifeOf(Instruction *value) const {
  BasicBlock *home = value->getParent();
  SmallDenseMap<BasicBlock *, unsigned, 8> ends;
  SmallVector<BasicBlock *> liveIn;
  auto reach = [&](BasicBlock *block, unsigned point) {
    auto [end, fresh] = ends.try_emplace(block, point);
    end->second = std::max(end->second, point);
    if (fresh && block != home) liveIn.push_back(block);
  };
  for (Use &use : value->uses()) {
    Instruction *place = placeOfUse(use);
    reach(place->getParent(), pointOf(place));
  }
  while (!liveIn.empty())
    for (BasicBlock *before : predecessors(liveIn.pop_back_val())) reach(before, spanOf(before).to);
  SmallVector<Interval> life;
  for (auto [block, end] : ends) life.push_back({block == home ? pointOf(value) : spanOf(block).from, end});
  sort(life, [](Interval a, Interval b) { return a.from < b.from; });
  return life;
}

bool Timeline::crossesSafepoint(ArrayRef<Interval> life) const {
  return any_of(life, [&](Interval interval) { return !safepointsIn(interval).empty(); });
}

} // namespace assay
