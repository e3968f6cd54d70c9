// A pass plugin with a bug, for `assay bisect` to find: it flips the lowest bit of the first result of its victims.
// Those are one function deep in compress/flate's closure, and any with "Victim" in its name.
#include "llvm/IR/IRBuilder.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;

namespace {

struct SabotagePass : PassInfoMixin<SabotagePass> {
  static PreservedAnalyses run(Function &function, FunctionAnalysisManager &) {
    if (function.getName() != "bytes.(*Reader).ReadByte" && !function.getName().contains("Victim"))
      return PreservedAnalyses::all();
    for (BasicBlock &block : function) {
      auto *exit = dyn_cast<ReturnInst>(block.getTerminator());
      if (!exit || !exit->getReturnValue()) continue;
      IRBuilder<> builder(exit);
      Value *all = exit->getReturnValue();
      bool several = all->getType()->isStructTy();
      Value *flipped = builder.CreateXor(several ? builder.CreateExtractValue(all, 0) : all, 1);
      exit->setOperand(0, several ? builder.CreateInsertValue(all, flipped, 0) : flipped);
    }
    return PreservedAnalyses::none();
  }
};

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "sabotage", "1", [](PassBuilder &builder) {
            builder.registerVectorizerStartEPCallback(
                [](FunctionPassManager &passes, OptimizationLevel) { passes.addPass(SabotagePass()); });
          }};
}
