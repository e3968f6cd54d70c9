// A pass plugin with bugs, for `assay bisect` and `assay repro` to find.
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

#include <csignal>

using namespace llvm;

namespace {

PreservedAnalyses flipFirstResult(Function &function) {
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

/// Miscompiles one function deep in compress/flate's closure, and any with "Victim" in its name.
struct SabotagePass : PassInfoMixin<SabotagePass> {
  static PreservedAnalyses run(Function &function, FunctionAnalysisManager &) {
    bool chosen = function.getName() == "bytes.(*Reader).ReadByte" || function.getName().contains("Victim");
    return chosen ? flipFirstResult(function) : PreservedAnalyses::all();
  }
};

/// No bisection can skip it, so it stands for a fault of lowering. It also crashes on a product in a "Poison" function.
struct RequiredPass : PassInfoMixin<RequiredPass> {
  static bool isRequired() { return true; }
  static PreservedAnalyses run(Function &function, FunctionAnalysisManager &) {
    for (Instruction &instruction : instructions(function))
      if (function.getName().contains("Poison") && instruction.getOpcode() == Instruction::Mul) std::raise(SIGSEGV);
    return function.getName().contains("Doomed") ? flipFirstResult(function) : PreservedAnalyses::all();
  }
};

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "sabotage", "1", [](PassBuilder &builder) {
            builder.registerVectorizerStartEPCallback([](FunctionPassManager &passes, OptimizationLevel) {
              passes.addPass(SabotagePass());
              passes.addPass(RequiredPass());
            });
          }};
}
