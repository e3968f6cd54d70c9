#include "driver/Optimizer.h"

#include "driver/Options.h"
#include "driver/Pipeline.h"
#include "driver/Stages.h"
#include "ir/Compilation.h"
#include "ir/Failure.h"
#include "ir/Reproducer.h"
#include "memory/Order.h"
#include "secret/ConstantTime.h"
#include "upstream/Versions.h"

#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace assay {
namespace {

std::optional<PassPlugin> loadedPlugin;

/// Counts the passes that may be skipped, and stops them at the limit, for a bisection.
class PassCounter {
public:
  PassCounter(Compilation &unit, const Options &options, const Stages &stages, PassInstrumentationCallbacks &callbacks)
      : limit(limitFor(options.passLimits, unit.source.name)), unit(unit), options(options), stages(stages),
        callbacks(callbacks) {}

  bool shouldRun(StringRef pass) {
    if (!counting) return true;
    if (limit && names.size() >= *limit) {
      finish();
      return false;
    }
    names.push_back(pass.str());
    // After a crash, the last line is the pass that was running.
    stages.print("passes.txt", [&](raw_ostream &out) { out << pass << "\n"; });
    if (names.size() == limit && (options.keepPasses || stages.isPrinted("pass-before.ll")))
      stages.keep("pass-before.ll", [&](raw_ostream &out) {
        StringRef name = callbacks.getPassNameForClassName(pass);
        out << "; RUN: " << options.commandFor("opt", "-passes=" + shellWord(name.empty() ? "default<O2>" : name))
            << " -S %s\n"
            << unit.module;
      });
    return true;
  }

  void finish() {
    if (std::exchange(finished, true) || !options.keepPasses) return;
    stages.keep("pass-after.ll", [&](raw_ostream &out) { out << unit.module; });
    stages.keep("passes.txt", [&](raw_ostream &out) {
      for (const std::string &name : names) out << name << "\n";
    });
  }

  const std::optional<unsigned> limit;
  bool counting = false;

private:
  Compilation &unit;
  const Options &options;
  const Stages &stages;
  PassInstrumentationCallbacks &callbacks;
  std::vector<std::string> names;
  bool finished = false;
};

/// A function's constants lie after its code, where no address can be filled in.
/// LLVM makes no table of addresses out of symbols that it believes to be imported.
void importSymbols(Module &module, bool imported) {
  for (GlobalVariable &symbol : module.globals())
    if (symbol.isDeclaration()) {
      symbol.setDSOLocal(!imported);
      symbol.setDLLStorageClass(imported ? GlobalValue::DLLImportStorageClass : GlobalValue::DefaultStorageClass);
    }
}

/// Past these sizes the usual pipeline's time grows with their square: each change to a loop, for one, makes LLVM
/// forget what it knew of all that follow.
bool isHuge(Function &function) {
  constexpr size_t instructionLimit = 20'000, loopLimit = 200;
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> backEdges;
  FindFunctionBackedges(function, backEdges);
  return function.getInstructionCount() > instructionLimit ||
         SmallPtrSet<const BasicBlock *, 8>(from_range, make_second_range(backEdges)).size() > loopLimit;
}

bool hasPointerVectors(Function &function) {
  return any_of(instructions(function), [](Instruction &instruction) {
    return instruction.getType()->isVectorTy() && instruction.getType()->isPtrOrPtrVectorTy();
  });
}

} // namespace

void loadPlugin(const Options &options) {
  if (options.plugin.empty()) return;
  Expected<PassPlugin> plugin = openPlugin(options.plugin);
  if (!plugin) fail("cannot load ASSAY_LLVM_PLUGIN: " + toString(plugin.takeError()));
  loadedPlugin = *plugin;
}

void optimize(Compilation &unit, TargetMachine &machine, const Options &options, const Stages &stages) {
  PassInstrumentationCallbacks callbacks;
  PassCounter counter(unit, options, stages, callbacks);
  if (counter.limit || options.keepPasses || stages.isPrinted("passes.txt"))
    callbacks.registerShouldRunOptionalPassCallback(
        [&](StringRef pass, const auto &) { return counter.shouldRun(pass); });
  unsigned level = unit.isUnoptimized() ? 0 : options.level;
  PipelineTuningOptions tuning;
  tuning.LoopVectorization = tuning.LoopInterleaving = false;
  PassBuilder builder = makePassBuilder(unit.context, &machine, tuning, std::nullopt, &callbacks);
  builder.registerVectorizerStartEPCallback([&](FunctionPassManager &passes, OptimizationLevel pipeline) {
    if (pipeline == OptimizationLevel::O2 || pipeline == OptimizationLevel::O3) addVectorizer(passes, unit);
  });
  if (loadedPlugin) loadedPlugin->registerPassBuilderCallbacks(builder);

  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  // There is no C library that LLVM could call.
  TargetLibraryInfoImpl library(machine.getTargetTriple());
  library.disableAllFunctions();
  functions.registerPass([&] { return TargetLibraryAnalysis(library); });
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  VerifyInstrumentation verifier(false);
  if (verifiesEachPass()) verifier.registerCallbacks(callbacks, &modules);
  std::optional<StandardInstrumentations> diagnostics;
  if (options.diagnoses) diagnostics.emplace(unit.context, false).registerCallbacks(callbacks, &modules);
  auto run = [&](const Twine &pipeline) {
    ModulePassManager passes;
    if (Error failure = builder.parsePassPipeline(passes, pipeline.str())) fail(toString(std::move(failure)));
    passes.run(unit.module, modules);
  };

  // Variables whose pointers have no map must become registers before any other pass can prevent it.
  run(unit.isSecret() ? "verify,function(sroa<preserve-cfg>)" : "verify,function(sroa)");
  if (level > 0) run("function(early-cse<memssa>,adce)");
  runPhase(Phase::BeforeOptimizer, unit, stages);
  run("function(invalidate<all>)");
  importSymbols(unit.module, true);
  counter.counting = true;
  bool huge = level > 0 && isHuge(*unit.function);
  if (unit.isSecret()) {
    run("default<O0>");
    if (level > 0) optimizeSecret(unit, huge, run);
  } else if (huge) {
    run("default<O0>,function(early-cse,instcombine<no-verify-fixpoint>,simplifycfg)");
    // O0's pipeline has every other place for a plugin's passes.
    FunctionPassManager peepholes;
    builder.invokePeepholeEPCallbacks(peepholes, OptimizationLevel::O2);
    createModuleToFunctionPassAdaptor(std::move(peepholes)).run(unit.module, modules);
  } else {
    run("default<O" + Twine(level) + ">");
  }
  counter.counting = false;
  counter.finish();
  importSymbols(unit.module, false);
  // The collector does not look into vector registers.
  if (hasPointerVectors(*unit.function)) run("function(scalarizer<load-store>,dce)");
}

} // namespace assay
