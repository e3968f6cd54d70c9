// The passes that give a function Go's calling convention and frame.
// driver/Pipeline.cpp has their order, and the reasons for it.
#pragma once

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace assay {

struct Compilation;

void findFrameObjects(Compilation &unit);
void holdFrameObjects(Compilation &unit);
void releaseFrameObjects(Compilation &unit);
void stripSignature(Compilation &unit);
void takeResultsApart(Compilation &unit);
void placeCarriers(Compilation &unit);
void expandSmallCopies(Compilation &unit);
void callLargeCopies(Compilation &unit);
void foldNilChecks(Compilation &unit);
void keepLinesOfLoads(Compilation &unit);
void splitLongBlocks(Compilation &unit);
void answerCallerQueries(Compilation &unit);
void expandOpaqueOperations(Compilation &unit);
void insertStatepoints(Compilation &unit);

void bindRegisters(Compilation &unit, llvm::MachineFunction &function);
void placeFaults(Compilation &unit, llvm::MachineFunction &function);
void pinFixedRegisters(Compilation &unit, llvm::MachineFunction &function);
void layOutFrame(Compilation &unit, llvm::MachineFunction &function);

/// Under -dynlink a symbol may be another library's, so its address comes from the global offset table.
void importSharedSymbols(Compilation &unit);

} // namespace assay
