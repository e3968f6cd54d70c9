// The order of everything between the optimiser and the object file.
#include "driver/CodeGenerator.h"

#include "abi/Passes.h"
#include "driver/Evidence.h"
#include "driver/Options.h"
#include "driver/Shapes.h"
#include "emit/Emit.h"
#include "gc/Passes.h"
#include "ir/Compilation.h"
#include "ir/Failure.h"
#include "memory/Order.h"
#include "secret/ConstantTime.h"
#include "target/Target.h"
#include "upstream/Workarounds.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/StackProtector.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace assay {
namespace {

using Step = void (*)(Compilation &);

// These run before LLVM prepares the IR for selection, which then tidies what they leave.
constexpr Step earlySteps[] = {
    findFrameObjects,  stripSignature, takeResultsApart, answerCallerQueries,
    placeCarriers,  // before barriers, which split the blocks that forwarding looks at
    expandBarriers, // before copies, since it leaves some
    expandSmallCopies,
    pinSharedAccesses, // after copies, which become accesses
    restoreSums,       testAfterStep,  holdFrameObjects, limitBranches,
};

// Nothing but selection follows these, so no pass can move a pointer across a call again.
constexpr Step lateSteps[] = {
    checkBranchLimit,
    releaseFrameObjects,
    foldNilChecks,
    splitLongBlocks, // after folding, which joins blocks
    avoidLLVMFaults,
    settlePointers,
    rebaseDerivedPointers,
    findLiveObjects, // after rebasing, which turns uses of a pointer into uses of its object
    callLargeCopies, // after liveness, which needs to know what a copy overwrites
    spillRoots,
    keepLinesOfLoads,
    holdBases, // after roots, so that it holds what was loaded again after the last call
    keepFrameLoadsPlain,
    keepPointersOutOfVectors,
    expandOpaqueOperations, // after roots, which must tell Go's conversions from LLVM's
    keepChoicesBranchless,  // after all that makes choices
    insertStatepoints,
};

void runSteps(ArrayRef<Step> steps, Compilation &unit) {
  for (Step step : steps) {
    step(unit);
    if (verifiesEachPass() && verifyFunction(*unit.function, &errs()))
      fail("a pass of the core left IR that is not valid");
  }
}

class FunctionSteps final : public FunctionPass {
public:
  static inline char id;
  explicit FunctionSteps(std::function<void()> body) : FunctionPass(id), body(std::move(body)) {}
  StringRef getPassName() const override { return "Go roots and statepoints"; }
  void getAnalysisUsage(AnalysisUsage &usage) const override { usage.addPreserved<StackProtector>(); }
  bool runOnFunction(Function &) override {
    body();
    return true;
  }

private:
  std::function<void()> body;
};

class MachineSteps final : public MachineFunctionPass {
public:
  static inline char id;
  MachineSteps(StringRef name, std::function<void(MachineFunction &)> body)
      : MachineFunctionPass(id), name(name), body(std::move(body)) {}
  StringRef getPassName() const override { return name; }
  bool runOnMachineFunction(MachineFunction &function) override {
    body(function);
    return true;
  }

private:
  StringRef name;
  std::function<void(MachineFunction &)> body;
};

} // namespace

CodeGenerator::CodeGenerator(TargetMachine &machine, CodeGenFileType type) : machine(machine) {
  TargetLibraryInfoImpl library(machine.getTargetTriple());
  library.disableAllFunctions();
  passes.add(new TargetLibraryInfoWrapperPass(library));
  auto *machineModule = new MachineModuleInfoWrapperPass(&machine);
  TargetPassConfig *config = machine.createPassConfig(passes);
  config->setDisableVerify(!verifiesEachPass());
  passes.add(config);
  passes.add(machineModule);
  // Slots are never shared behind the maps' back, and never addressed from a register that a stack move would miss.
  for (AnalysisID unwanted : {&StackColoringLegacyID, &LocalStackSlotAllocationID, &ShrinkWrapID, &LiveDebugValuesID,
                              &StackMapLivenessID, &PostRASchedulerID})
    config->disablePass(unwanted);

  config->insertPass(&StackProtector::ID, new FunctionSteps([this] {
    runSteps(lateSteps, *unit);
    evidence->keep("statepoints.ll", [&](raw_ostream &out) { out << unit->module; });
    if (verifyFunction(*unit->function, &errs())) fail("the IR is not valid after statepoints");
    // Selection insists on the target's own layout, which differs only in what it forbids.
    unit->module.setDataLayout(this->machine.createDataLayout());
  }));
  config->insertPass(&FinalizeISelID, new MachineSteps("Go registers", [this](MachineFunction &function) {
    bindRegisters(*unit, function);
    placeFaults(*unit, function);
    unit->target.adjustSelection(function);
  }));
  config->insertPass(&TwoAddressInstructionPassID,
                     new MachineSteps("Go fixed registers", [this](MachineFunction &function) {
                       checkNoBranchAdded(*unit, function);
                       pinFixedRegisters(*unit, function);
                     }));
  config->insertPass(&FixupStatepointCallerSavedID, new MachineSteps("Go frame", [this](MachineFunction &function) {
    checkSpillSlots(*unit, function);
    layOutFrame(*unit, function);
  }));
  config->addISelPasses();
  config->addMachinePasses();
  config->setInitialized();
  passes.add(new MachineSteps("Go annotations", [this](MachineFunction &function) {
    evidence->keep("machine.mir", [&](raw_ostream &out) { function.print(out); });
    annotate(*unit, function);
  }));
  if (machine.addAsmPrinter(passes, stream, nullptr, type, machineModule->getMMI().getContext()))
    fail("this LLVM cannot write code for " + machine.getTargetTriple().str());
  passes.add(createFreeMachineFunctionPass());
}

StringRef CodeGenerator::run(Compilation &compilation, const Evidence &kept) {
  unit = &compilation;
  evidence = &kept;
  runSteps(earlySteps, compilation);
  static BranchlessGate branchless;
  if (compilation.isSecret()) compilation.context.setOptPassGate(branchless);
  output.clear();
  passes.run(compilation.module);
  return output;
}

} // namespace assay
