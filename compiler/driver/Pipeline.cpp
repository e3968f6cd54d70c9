#include "driver/Pipeline.h"

#include "abi/Passes.h"
#include "debug/Passes.h"
#include "driver/Options.h"
#include "driver/Shapes.h"
#include "driver/Stages.h"
#include "driver/StepGate.h"
#include "emit/Emit.h"
#include "gc/Passes.h"
#include "ir/Compilation.h"
#include "ir/Failure.h"
#include "lower/Lowering.h"
#include "memory/Order.h"
#include "secret/ConstantTime.h"
#include "target/Target.h"
#include "upstream/Workarounds.h"

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace assay {
namespace {

void adjustSelection(Compilation &unit, MachineFunction &function) { unit.target.adjustSelection(function); }

constexpr OwnPass passTable[] = {
    {Phase::Lowering, "lower", lower},
    {Phase::Lowering, "order-shared-accesses", orderSharedAccesses},

    {Phase::BeforeOptimizer, "fix-loads-in-place", fixLoadsInPlace},

    // While the parameters still have their ranges.
    {Phase::AfterOptimizer, "test-after-step", testAfterStep},
    {Phase::AfterOptimizer, "find-frame-objects", findFrameObjects},
    {Phase::AfterOptimizer, "strip-signature", stripSignature},
    // Before the core adds writes of its own.
    {Phase::AfterOptimizer, "hide-what-may-mislead", hideWhatMayMislead},
    {Phase::AfterOptimizer, "take-results-apart", takeResultsApart},
    {Phase::AfterOptimizer, "answer-caller-queries", answerCallerQueries},
    // Before barriers, which split the blocks that forwarding looks at.
    {Phase::AfterOptimizer, "place-carriers", placeCarriers},
    // Before copies, since it leaves some.
    {Phase::AfterOptimizer, "expand-barriers", expandBarriers},
    {Phase::AfterOptimizer, "expand-small-copies", expandSmallCopies},
    // After copies, which become accesses.
    {Phase::AfterOptimizer, "pin-shared-accesses", pinSharedAccesses},
    {Phase::AfterOptimizer, "restore-sums", restoreSums},
    {Phase::AfterOptimizer, "hold-frame-objects", holdFrameObjects},
    {Phase::AfterOptimizer, "limit-branches", limitBranches},

    {Phase::BeforeSelection, "check-branch-limit", checkBranchLimit},
    {Phase::BeforeSelection, "release-frame-objects", releaseFrameObjects},
    {Phase::BeforeSelection, "fold-nil-checks", foldNilChecks},
    // After folding, which joins blocks.
    {Phase::BeforeSelection, "split-long-blocks", splitLongBlocks},
    {Phase::BeforeSelection, "avoid-llvm-faults", avoidLLVMFaults},
    {Phase::BeforeSelection, "separate-computations", separateComputations},
    {Phase::BeforeSelection, "settle-pointers", settlePointers},
    {Phase::BeforeSelection, "rebase-derived-pointers", rebaseDerivedPointers},
    // After rebasing, which turns uses of a pointer into uses of its object.
    {Phase::BeforeSelection, "find-live-objects", findLiveObjects},
    // After liveness, which needs to know what a copy overwrites.
    {Phase::BeforeSelection, "call-large-copies", callLargeCopies},
    {Phase::BeforeSelection, "spill-roots", spillRoots},
    {Phase::BeforeSelection, "keep-lines-of-loads", keepLinesOfLoads},
    // After roots, so that it holds what was loaded again after the last call.
    {Phase::BeforeSelection, "hold-bases", holdBases},
    {Phase::BeforeSelection, "keep-frame-loads-plain", keepFrameLoadsPlain},
    {Phase::BeforeSelection, "keep-pointers-out-of-vectors", keepPointersOutOfVectors},
    // After roots, which must tell Go's conversions from LLVM's.
    {Phase::BeforeSelection, "expand-opaque-operations", expandOpaqueOperations},
    // After all that makes choices.
    {Phase::BeforeSelection, "keep-choices-branchless", keepChoicesBranchless},
    {Phase::BeforeSelection, "import-shared-symbols", importSharedSymbols},
    {Phase::BeforeSelection, "insert-statepoints", insertStatepoints},

    {Phase::AfterSelection, "bind-registers", nullptr, bindRegisters},
    {Phase::AfterSelection, "place-faults", nullptr, placeFaults},
    {Phase::AfterSelection, "adjust-selection", nullptr, adjustSelection},

    {Phase::BeforeAllocation, "check-no-branch-added", nullptr, checkNoBranchAdded},
    {Phase::BeforeAllocation, "pin-fixed-registers", nullptr, pinFixedRegisters},

    {Phase::AfterAssignment, "secure-notes", nullptr, secureNotes},

    {Phase::AfterAllocation, "check-spill-slots", nullptr, checkSpillSlots},
    {Phase::AfterAllocation, "lay-out-frame", nullptr, layOutFrame},

    {Phase::BeforePrinting, "find-places", nullptr, findPlaces},
    {Phase::BeforePrinting, "annotate", nullptr, annotate},
};

void keepResultOf(const OwnPass &pass, const Stages &stages, function_ref<void(raw_ostream &)> write) {
  if (!stages.isWanted()) return;
  auto file = formatv("{0,0+2}-{1}.{2}", &pass - passTable + 1, pass.name, pass.onIR ? "ll" : "mir");
  stages.keepPass(pass.name, file.str(), write);
}

} // namespace

ArrayRef<OwnPass> ownPasses() { return passTable; }

void runPhase(Phase phase, Compilation &unit, const Stages &stages) {
  for (const OwnPass &pass : passTable) {
    if (pass.phase != phase) continue;
    pass.onIR(unit);
    keepResultOf(pass, stages, [&](raw_ostream &out) { out << unit.module; });
    if (verifiesEachPass() && verifyFunction(*unit.function, &errs()))
      fail("the core's pass " + pass.name + " left IR that is not valid");
  }
}

void runOnMachineCode(const OwnPass &pass, Compilation &unit, MachineFunction &function, const Stages &stages) {
  pass.onMachineCode(unit, function);
  keepResultOf(pass, stages, [&](raw_ostream &out) { function.print(out); });
}

} // namespace assay
