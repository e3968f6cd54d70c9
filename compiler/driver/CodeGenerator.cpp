#include "driver/CodeGenerator.h"

#include "driver/Options.h"
#include "driver/Pipeline.h"
#include "driver/Stages.h"
#include "driver/StepGate.h"
#include "ir/Compilation.h"
#include "ir/Failure.h"
#include "secret/ConstantTime.h"
#include "upstream/Versions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/MIRPrinter.h"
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

/// The core's own passes take its markers out. To another tool's assembler they become comments. And once the core has
/// laid out the frame, LLVM's slots are gone, so no access may be described by one.
void writeForStockTools(raw_ostream &out, function_ref<void(raw_ostream &)> write) {
  std::string text;
  raw_string_ostream collected(text);
  write(collected);
  for (StringRef line : split(StringRef(text).rtrim(), '\n')) {
    if (line.starts_with("hasFakeUses:")) continue; // the core adds its own, and LLVM's reader finds them
    if (auto [instruction, accesses] = line.split(" :: ("); accesses.contains("%stack.")) line = instruction;
    const size_t marker = line.contains(" asm ") || line.contains("INLINEASM ") ? line.find("\"go.") : StringRef::npos;
    if (marker == StringRef::npos)
      out << line << "\n";
    else
      out << line.take_front(marker) << "\"// " << line.drop_front(marker + 1) << "\n";
  }
}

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

  ownPassCount++;
  config->insertPass(&StackProtector::ID, new FunctionSteps([this] {
    runPhase(Phase::BeforeSelection, *unit, *stages);
    stages->keep("statepoints.ll", [&](raw_ostream &out) {
      out << "; RUN: " << options->commandFor("llc", "%s") << " -o -\n";
      writeForStockTools(out, [&](raw_ostream &text) { text << unit->module; });
    });
    if (verifyFunction(*unit->function, &errs())) fail("the IR is not valid after statepoints");
    // Selection insists on the target's own layout, which differs only in what it forbids.
    unit->module.setDataLayout(ownLayoutOf(this->machine));
    ownPassesRun++;
  }));
  auto passesOf = [this](Phase phase) {
    SmallVector<Pass *> made;
    for (const OwnPass &pass : ownPasses())
      if (pass.phase == phase)
        made.push_back(new MachineSteps(pass.name, [this, &pass](MachineFunction &function) {
          runOnMachineCode(pass, *unit, function, *stages);
          ownPassesRun++;
        }));
    ownPassCount += made.size();
    return made;
  };
  for (Pass *pass : passesOf(Phase::AfterSelection)) config->insertPass(&FinalizeISelID, pass);
  for (Pass *pass : passesOf(Phase::BeforeAllocation)) config->insertPass(&TwoAddressInstructionPassID, pass);
  for (Pass *pass : passesOf(Phase::AfterAssignment)) config->insertPass(&VirtRegRewriterID, pass);
  for (Pass *pass : passesOf(Phase::AfterAllocation)) config->insertPass(&FixupStatepointCallerSavedID, pass);
  config->addISelPasses();
  config->addMachinePasses();
  config->setInitialized();
  passes.add(new MachineSteps("keep machine code", [this, machineModule](MachineFunction &function) {
    stages->keep("machine.mir", [&](raw_ostream &out) {
      out << "# RUN: " << options->commandFor("llc", "%s -start-after=livedebugvalues") << " -o -\n";
      writeForStockTools(out, [&](raw_ostream &text) {
        printMIR(text, unit->module);
        printMIR(text, machineModule->getMMI(), function);
      });
    });
  }));
  for (Pass *pass : passesOf(Phase::BeforePrinting)) passes.add(pass);
  if (machine.addAsmPrinter(passes, stream, nullptr, type, machineModule->getMMI().getContext()))
    fail("this LLVM cannot write code for " + machine.getTargetTriple().str());
  passes.add(createFreeMachineFunctionPass());
}

StringRef CodeGenerator::run(Compilation &compilation, const Options &settings, const Stages &kept) {
  unit = &compilation;
  options = &settings;
  stages = &kept;
  runPhase(Phase::AfterOptimizer, compilation, kept);
  static BranchlessGate branchless;
  if (compilation.isSecret()) compilation.context.setOptPassGate(branchless);
  std::optional<StepGate> gate;
  if (auto limit = limitFor(settings.stepLimits, compilation.source.name); limit || settings.keepPasses)
    gate.emplace(compilation, limit);
  output.clear();
  ownPassesRun = 0;
  passes.run(compilation.module);
  // Each hangs on one of LLVM's passes, and LLVM says nothing if that one has left its pipeline.
  if (ownPassesRun != ownPassCount)
    fail("this LLVM did not run each of the core's passes once; the core needs porting");
  if (gate && settings.keepPasses)
    kept.keep("steps.txt", [&](raw_ostream &out) { out << join(gate->stepsTaken(), "\n") << "\n"; });
  return output;
}

} // namespace assay
