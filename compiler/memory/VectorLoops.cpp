// A vector loop makes several rounds' accesses at once, so a fault in it leaves other stores done than Go's order
// would. That is seen only under debug.SetPanicOnFault; otherwise the fault ends the program. So the vectoriser gets a
// copy of the loop with plain accesses, which runs only while that setting is off. A copy that it leaves alone is
// dropped.
#include "ir/Vocabulary.h"
#include "memory/Order.h"
#include "memory/Privacy.h"
#include "target/Target.h"
#include "upstream/Versions.h"
#include "upstream/Workarounds.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/Transforms/Scalar/LoopPassManager.h"
#include "llvm/Transforms/Scalar/LoopRotation.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Vectorize/LoopVectorize.h"

using namespace llvm;

namespace assay {
namespace {

struct PlainCopy {
  /// It ends in the branch whose first way leads to the ordered loop, and whose second to `preheader`.
  BasicBlock *choice;
  BasicBlock *preheader;
  WeakVH header;
};
using PlainCopies = std::shared_ptr<std::vector<PlainCopy>>;

bool isOrdered(const Instruction &instruction) { return orderingOf(instruction) == AtomicOrdering::Unordered; }

bool isWorthCopying(Loop &loop, ScalarEvolution &evolution) {
  bool hasOrderedAccess = false;
  for (BasicBlock *block : loop.blocks())
    for (Instruction &instruction : *block) {
      // The collector does not look into vector registers.
      if (isOrdered(instruction) && getLoadStoreType(&instruction)->isPointerTy()) return false;
      if (isOrdered(instruction))
        hasOrderedAccess = true;
      else if (instruction.isVolatile() || instruction.isAtomic() ||
               (isa<CallBase>(instruction) && !isa<IntrinsicInst>(instruction)))
        return false;
    }
  return hasOrderedAccess && loop.isLoopSimplifyForm() && evolution.hasLoopInvariantBackedgeTakenCount(&loop);
}

/// The choice is left open. It is made only for the copies that stay.
PlainCopy copyLoop(Loop &loop) {
  BasicBlock *choice = loop.getLoopPreheader();
  BasicBlock *ordered = choice->splitBasicBlock(choice->getTerminator(), "ordered");
  SmallVector<BasicBlock *> originals{ordered}, copies, exits;
  append_range(originals, loop.blocks());
  ValueToValueMapTy copyOf;
  for (BasicBlock *block : originals)
    copyOf[block] = copies.emplace_back(CloneBasicBlock(block, copyOf, ".plain", block->getParent()));
  remapInstructionsInBlocks(copies, copyOf);
  loop.getUniqueExitBlocks(exits);
  for (BasicBlock *exit : exits)
    for (PHINode &merge : exit->phis())
      for (unsigned i = 0, count = merge.getNumIncomingValues(); i < count; i++) {
        Value *from = copyOf.lookup(merge.getIncomingBlock(i)), *value = copyOf.lookup(merge.getIncomingValue(i));
        if (from) merge.addIncoming(value ? value : merge.getIncomingValue(i), cast<BasicBlock>(from));
      }
  for (BasicBlock *block : copies)
    for (Instruction &instruction : *block)
      if (isOrdered(instruction)) setOrder(instruction, false, AtomicOrdering::NotAtomic);
  choice->getTerminator()->eraseFromParent();
  IRBuilder<> builder(choice);
  builder.CreateCondBr(builder.CreateFreeze(PoisonValue::get(builder.getInt1Ty())), ordered, copies.front());
  return {choice, copies.front(), cast<BasicBlock>(copyOf[loop.getHeader()])};
}

struct OfferPlainLoops : RequiredPass<OfferPlainLoops> {
  PlainCopies copies;

  PreservedAnalyses run(Function &function, FunctionAnalysisManager &analyses) const {
    SmallVector<Loop *> chosen;
    for (Loop *loop : analyses.getResult<LoopAnalysis>(function).getLoopsInPreorder())
      if (loop->isInnermost() && isWorthCopying(*loop, analyses.getResult<ScalarEvolutionAnalysis>(function)) &&
          loop->isLCSSAForm(analyses.getResult<DominatorTreeAnalysis>(function)))
        chosen.push_back(loop);
    for (Loop *loop : chosen) copies->push_back(copyLoop(*loop));
    return chosen.empty() ? PreservedAnalyses::all() : PreservedAnalyses::none();
  }
};

struct GuardVectorLoops : RequiredPass<GuardVectorLoops> {
  PlainCopies copies;
  Compilation *unit;

  PreservedAnalyses run(Function &function, FunctionAnalysisManager &) const {
    if (copies->empty()) return PreservedAnalyses::all();
    for (const PlainCopy &copy : *copies) choose(copy);
    copies->clear();
    removeUnreachableBlocks(function);
    Privacy privacy(*unit);
    for (Instruction &instruction : instructions(function)) orderAccess(instruction, privacy);
    return PreservedAnalyses::none();
  }

  void choose(const PlainCopy &copy) const {
    Instruction *branch = copy.choice->getTerminator();
    auto *open = cast<Instruction>(branch->getOperand(0));
    IRBuilder<> builder(branch);
    // The vectoriser puts its own blocks between a loop and its preheader.
    if (copy.header && copy.preheader->getSingleSuccessor() == copy.header) {
      open->replaceAllUsesWith(builder.getTrue());
    } else {
      Value *setting = offsetPointer(builder, unit->target.currentGoroutine(builder), panicOnFaultOffset);
      open->replaceAllUsesWith(builder.CreateIsNotNull(builder.CreateLoad(builder.getInt8Ty(), setting)));
      branch->setMetadata(LLVMContext::MD_prof, MDBuilder(unit->context).createUnlikelyBranchWeights());
    }
    open->eraseFromParent();
  }
};

} // namespace

void addVectorizer(FunctionPassManager &passes, Compilation &unit) {
  // These may run without a goroutine, whose setting could then not be read.
  if (!unit.isPreemptible()) return;
  auto copies = std::make_shared<std::vector<PlainCopy>>();
  passes.addPass(createFunctionToLoopPassAdaptor(LoopRotatePass()));
  passes.addPass(OfferPlainLoops{{}, copies});
  avoidVectorizerFaults(passes, unit);
  passes.addPass(LoopVectorizePass());
  passes.addPass(GuardVectorLoops{{}, copies, &unit});
}

} // namespace assay
