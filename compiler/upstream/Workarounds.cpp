#include "upstream/Workarounds.h"

#include "ir/Compilation.h"
#include "upstream/Versions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace assay {

static bool hasFault(StringRef name) { return is_contained(split(ASSAY_LLVM_FAULTS, ','), name); }

/// Selection sees one block at a time.
static void endBlocksAfterWideProducts(Function &function) {
  SmallVector<Instruction *> products;
  for (Instruction &instruction : instructions(function))
    if (instruction.getOpcode() == Instruction::Mul && instruction.getType()->isVectorTy() &&
        instruction.getType()->getScalarSizeInBits() > 32)
      products.push_back(&instruction);
  for (Instruction *product : reverse(products)) product->getParent()->splitBasicBlock(product->getNextNode());
}

/// The same number, which selection takes for another value.
static Value *fenced(Value *number, Instruction &user) {
  return IRBuilder<>(&user).CreateArithmeticFence(number, number->getType());
}

static void hideFloatMinimums(Function &function) {
  for (Instruction &instruction : instructions(function)) {
    Value *left = nullptr, *right = nullptr;
    if (!isa<SelectInst>(instruction) ||
        !is_contained({SPF_FMINNUM, SPF_FMAXNUM}, matchSelectPattern(&instruction, left, right).Flavor))
      continue;
    auto *comparison = cast<FCmpInst>(instruction.getOperand(0));
    Use &operand = comparison->getOperandUse(isa<Constant>(comparison->getOperand(0)) ? 1 : 0);
    operand = fenced(operand, *comparison);
  }
}

/// One that only decides a branch is never joined with another.
static void hideSharedOperandsOfComparisons(Function &function) {
  for (BasicBlock &block : function) {
    DenseMap<Value *, Value *> lastGuise;
    for (Instruction &instruction : block) {
      auto *comparison = dyn_cast<FCmpInst>(&instruction);
      if (!comparison || comparison->isCommutative() ||
          all_of(comparison->users(), [](User *user) { return cast<Instruction>(user)->isTerminator(); }))
        continue;
      for (Use &operand : comparison->operands())
        if (auto [known, isNew] = lastGuise.try_emplace(operand, operand); !isNew)
          operand = known->second = fenced(known->second, *comparison);
    }
  }
}

/// Selection also finds a negation in a product with -1 or a difference from -0, so every result is hidden.
static void hideFusedSums(Function &function) {
  for (Instruction &sum : instructions(function)) {
    if (!match(&sum, PatternMatch::m_Intrinsic<Intrinsic::fma>()) || sum.getType()->isVectorTy()) continue;
    Value *hidden = fenced(&sum, *sum.getNextNode());
    sum.replaceUsesWithIf(hidden, [&](Use &use) { return use.getUser() != hidden; });
  }
}

void avoidLLVMFaults(Compilation &unit) {
  if (!unit.workarounds) return;
  const Triple &target = unit.module.getTargetTriple();
  if (hasFault("mul-high-16") && target.isX86()) endBlocksAfterWideProducts(*unit.function);
  if (hasFault("float-choice") && target.isAArch64()) hideFloatMinimums(*unit.function);
  if (hasFault("joined-comparisons") && target.isAArch64()) hideSharedOperandsOfComparisons(*unit.function);
  if (hasFault("negated-fma") && target.isAArch64()) hideFusedSums(*unit.function);
}

/// Steps of one cannot wrap without passing the value that the vectoriser keeps for "no match", which it checks.
static bool mayWrapUnseen(Value *kept, const Loop &loop, ScalarEvolution &evolution) {
  const auto *counter = dyn_cast<SCEVAddRecExpr>(evolution.getSCEV(kept));
  if (!counter || counter->getLoop() != &loop) return false;
  const SCEV *step = counter->getStepRecurrence(evolution);
  return kept->getType()->isIntegerTy(1) || !(step->isOne() || step->isAllOnesValue());
}

static bool keepsWrappingCounter(const Loop &loop, ScalarEvolution &evolution) {
  for (PHINode &found : loop.getHeader()->phis())
    for (User *user : found.users()) {
      auto *choice = dyn_cast<SelectInst>(user);
      if (!choice || !choice->getType()->isIntegerTy()) continue;
      if (choice->getTrueValue() == &found && mayWrapUnseen(choice->getFalseValue(), loop, evolution)) return true;
      if (choice->getFalseValue() == &found && mayWrapUnseen(choice->getTrueValue(), loop, evolution)) return true;
    }
  return false;
}

namespace {

struct KeepSearchesScalar : RequiredPass<KeepSearchesScalar> {
  static PreservedAnalyses run(Function &function, FunctionAnalysisManager &analyses) {
    for (Loop *loop : analyses.getResult<LoopAnalysis>(function).getLoopsInPreorder())
      if (loop->isInnermost() && keepsWrappingCounter(*loop, analyses.getResult<ScalarEvolutionAnalysis>(function)))
        addStringMetadataToLoop(loop, "llvm.loop.isvectorized", 1);
    return PreservedAnalyses::all();
  }
};

} // namespace

void avoidVectorizerFaults(FunctionPassManager &passes, const Compilation &unit) {
  if (unit.workarounds && hasFault("wrapping-last-match")) passes.addPass(KeepSearchesScalar());
}

} // namespace assay
