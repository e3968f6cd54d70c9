#include "gc/Reloader.h"

#include "ir/Vocabulary.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/CFG.h"

using namespace llvm;

namespace assay {
namespace {

class Reloader {
public:
  Reloader(const Timeline &timeline, Instruction *definition, function_ref<Value *(Instruction *)> fetch)
      : timeline(timeline), definition(definition), home(definition ? definition->getParent() : nullptr), fetch(fetch) {
  }

  void run(MutableArrayRef<TimedUse> uses) {
    type = uses.front().use->get()->getType();
    sort(uses, [](const TimedUse &a, const TimedUse &b) { return a.point < b.point; });
    if (home) usesIn[home];
    for (const TimedUse &use : uses) usesIn[placeOfUse(*use.use)->getParent()].push_back(use);
    findWanted();
    findHeld();

    SmallVector<BasicBlock *> blocks(held.begin(), held.end());
    for (auto &[block, list] : usesIn)
      if (!held.contains(block)) blocks.push_back(block);
    sort(blocks, [&](BasicBlock *a, BasicBlock *b) { return timeline.spanOf(a).from < timeline.spanOf(b).from; });
    for (BasicBlock *block : blocks) rewrite(block);
    for (PHINode *merge : merges)
      for (BasicBlock *before : predecessors(merge->getParent())) merge->addIncoming(valueAtEnd(before), before);
    removeTrivialPhis(merges);
  }

private:
  bool isClear(unsigned from, unsigned to) const { return timeline.safepointsIn({from, to}).empty(); }
  bool isClear(BasicBlock *block) const { return timeline.safepointsIn(timeline.spanOf(block)).empty(); }

  /// The blocks from whose start a use is reached with no safepoint on the way.
  void findWanted() {
    SmallVector<BasicBlock *> pending;
    auto add = [&](BasicBlock *block) {
      if (block != home && wanted.insert(block).second) pending.push_back(block);
    };
    for (auto &[block, list] : usesIn)
      if (!list.empty() && isClear(timeline.spanOf(block).from, list.front().point)) add(block);
    while (!pending.empty())
      for (BasicBlock *before : predecessors(pending.pop_back_val()))
        if (isClear(before)) add(before);
  }

  /// Those of them that some path enters with the value in a register.
  void findHeld() {
    SmallVector<BasicBlock *> pending;
    for (auto &[block, list] : usesIn)
      if (list.empty() ? isClear(timeline.pointOf(definition), timeline.spanOf(block).to)
                       : isClear(beforeUse(list.back()), timeline.spanOf(block).to))
        pending.push_back(block);
    while (!pending.empty())
      for (BasicBlock *next : successors(pending.pop_back_val()))
        if (wanted.contains(next) && held.insert(next).second && isClear(next)) pending.push_back(next);
  }

  /// A call that takes the value as an argument also ends its stay in a register.
  static unsigned beforeUse(const TimedUse &use) { return use.point == 0 ? 0 : use.point - 1; }

  void rewrite(BasicBlock *block) {
    Value *current = nullptr;
    unsigned since = timeline.spanOf(block).from;
    if (block == home) {
      current = definition;
      since = timeline.pointOf(definition);
    } else if (held.contains(block) && block->getSinglePredecessor()) {
      current = valueAtEnd(block->getSinglePredecessor());
    } else if (held.contains(block)) {
      current = merges.emplace_back(PHINode::Create(type, 2, "", block->begin()));
    }
    if (auto *found = usesIn.find(block); found != usesIn.end())
      for (const TimedUse &use : found->second) {
        if (!current || !isClear(since, use.point)) {
          current = fetch(placeOfUse(*use.use));
          since = std::max(since, beforeUse(use));
        }
        use.use->set(current);
      }
    if (current && isClear(since, timeline.spanOf(block).to)) atEnd[block] = current;
  }

  Value *valueAtEnd(BasicBlock *block) {
    Value *&value = atEnd[block];
    if (!value) value = fetch(block->getTerminator());
    return value;
  }

  const Timeline &timeline;
  Instruction *definition;
  BasicBlock *home;
  function_ref<Value *(Instruction *)> fetch;
  Type *type = nullptr;
  SmallMapVector<BasicBlock *, SmallVector<TimedUse, 2>, 8> usesIn;
  SmallPtrSet<BasicBlock *, 16> wanted, held;
  SmallDenseMap<BasicBlock *, Value *, 16> atEnd;
  SmallVector<PHINode *> merges;
};

} // namespace

void reloadAfterSafepoints(const Timeline &timeline, Instruction *definition, MutableArrayRef<TimedUse> uses,
                           function_ref<Value *(Instruction *)> fetch) {
  if (!uses.empty()) Reloader(timeline, definition, fetch).run(uses);
}

} // namespace assay
