// A pass plugin that plants the fault which -plant names, in every function. Any other name lists them all.
#include "compiler/upstream/Versions.h"
#include "qualifier/test/plants/Plant.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace assay {
namespace {

cl::opt<std::string> chosenName("plant", cl::desc("The fault to plant"));

const Plant &chosenPlant() {
  const auto all = concat<const Plant>(firstPlants, secondPlants, thirdPlants);
  for (const Plant &plant : all)
    if (chosenName == plant.name) return plant;
  for (const Plant &plant : all) errs() << "plant " << plant.name << "\n";
  reportFatalUsageError("-plant names none of these");
}

struct PlantPass : OptionalPass<PlantPass> {
  static PreservedAnalyses run(Function &function, FunctionAnalysisManager &) {
    static const Plant &plant = chosenPlant();
    for (Instruction *instruction : to_vector(make_pointer_range(instructions(function)))) {
      IRBuilder<> builder(instruction);
      if (Value *wrong = plant.spoil(*instruction, builder); wrong && wrong != instruction)
        instruction->replaceAllUsesWith(wrong);
    }
    return PreservedAnalyses::none();
  }
};

} // namespace
} // namespace assay

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "plants", "1", [](PassBuilder &builder) {
            builder.registerOptimizerLastEPCallback(
                [](ModulePassManager &passes, OptimizationLevel, ThinOrFullLTOPhase) {
                  passes.addPass(createModuleToFunctionPassAdaptor(assay::PlantPass()));
                });
          }};
}
