#include "driver/Shapes.h"

#include "ir/Compilation.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace assay {
namespace {

/// Whether a counter that starts each round at 0 or above also starts the next one so, if `test` lets it go on.
bool keepsSign(const ICmpInst &test, const PHINode &counter, const APInt &boundAfterStep) {
  return test.getPredicate() == ICmpInst::ICMP_SGT && boundAfterStep.sge(-1) &&
         cast<Instruction>(test.user_back())->getSuccessor(1) != counter.getParent();
}

/// Whether `counter` is not negative when it comes from any other block than `latch`.
bool startsNonNegative(PHINode &counter, BasicBlock &latch, FunctionAnalysisManager &analyses) {
  LazyValueInfo &ranges = analyses.getResult<LazyValueAnalysis>(*latch.getParent());
  return all_of(counter.incoming_values(), [&](Use &start) {
    BasicBlock *from = counter.getIncomingBlock(start);
    return from == &latch || ranges.getConstantRangeOnEdge(start, from, counter.getParent()).isAllNonNegative();
  });
}

} // namespace

void restoreSums(Compilation &unit) {
  for (Instruction &instruction : make_early_inc_range(instructions(unit.function)))
    if (auto *sum = dyn_cast<PossiblyDisjointInst>(&instruction);
        sum && sum->isDisjoint() && isa<ConstantInt>(sum->getOperand(1)))
      ReplaceInstWithInst(sum, BinaryOperator::CreateAdd(sum->getOperand(0), sum->getOperand(1)));
}

void testAfterStep(Compilation &unit) {
  FunctionAnalysisManager analyses;
  analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  analyses.registerPass([] { return TargetIRAnalysis(); });
  analyses.registerPass([] { return AssumptionAnalysis(); });
  analyses.registerPass([] { return LazyValueAnalysis(); });
  for (BasicBlock &block : *unit.function) {
    Instruction *branch = block.getTerminator();
    Value *condition = nullptr;
    if (!match(branch, m_Br(m_Value(condition), m_BasicBlock(), m_BasicBlock()))) continue;
    auto *test = dyn_cast<ICmpInst>(condition);
    if (!test || !test->hasOneUse() || test->isEquality()) continue;
    auto *counter = dyn_cast<PHINode>(test->getOperand(0));
    if (!counter || !is_contained(successors(&block), counter->getParent())) continue;
    auto *next = dyn_cast<Instruction>(counter->getIncomingValueForBlock(&block));
    const APInt *bound = nullptr, *step = nullptr;
    if (!next || next->getParent() != &block || !match(next, m_Add(m_Specific(counter), m_Negative(step))) ||
        !match(test->getOperand(1), m_NonNegative(bound)))
      continue;
    // Only a counter that is not negative is sure not to wrap in a step down.
    if (!test->hasSameSign() &&
        !(keepsSign(*test, *counter, *bound + *step) && startsNonNegative(*counter, block, analyses)))
      continue;
    // The branch now depends on the step in the last round too, whose result nothing may have needed.
    next->setHasNoUnsignedWrap(false);
    test->moveBefore(branch->getIterator());
    test->setPredicate(test->getSignedPredicate());
    test->setSameSign(false);
    test->setOperand(0, next);
    test->setOperand(1, ConstantInt::get(next->getType(), *bound + *step));
  }
}

} // namespace assay
