// The core's own passes, in one table. One loop runs, keeps and verifies each.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace assay {

struct Compilation;
class Stages;

/// Where a pass stands among LLVM's, in order.
enum class Phase : uint8_t {
  Lowering,
  /// LLVM has made registers of the variables and dropped needless loads, and has moved nothing yet.
  BeforeOptimizer,
  /// LLVM's preparation for selection comes next, and tidies what these leave.
  AfterOptimizer,
  /// Nothing but selection follows, so no pass can move a pointer across a call again.
  BeforeSelection,
  AfterSelection,
  BeforeAllocation,
  /// Registers are assigned, and no copy between them has been removed yet.
  AfterAssignment,
  AfterAllocation,
  BeforePrinting,
};

struct OwnPass {
  Phase phase;
  llvm::StringLiteral name;
  /// It has one of the two.
  void (*onIR)(Compilation &) = nullptr;
  void (*onMachineCode)(Compilation &, llvm::MachineFunction &) = nullptr;
};

llvm::ArrayRef<OwnPass> ownPasses();

void runPhase(Phase phase, Compilation &unit, const Stages &stages);
/// LLVM's pass manager calls this for each, and verifies the result under -verify-machineinstrs.
void runOnMachineCode(const OwnPass &pass, Compilation &unit, llvm::MachineFunction &function, const Stages &stages);

} // namespace assay
