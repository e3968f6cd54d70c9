// The optimiser sees a nil check as a branch to a fault, so that it keeps every
// store on the right side. Afterwards the branch is traded for what Go does: a read
// through the pointer, or nothing at all if the next access would fault anyway.
#include "abi/Passes.h"
#include "ir/Vocabulary.h"

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace assay {

/// The runtime takes a fault below this address for a nil dereference.
static constexpr int64_t guardedBytes = 4096;
/// How far to look for an access that can stand for the check.
static constexpr unsigned searchLimit = 24;

/// The optimiser tests an integer that stands for a pointer, such as a method table, before its conversion.
static Value *withoutConversion(Value *pointer) {
  auto *conversion = dyn_cast<IntToPtrInst>(pointer);
  return conversion ? conversion->getOperand(0) : pointer;
}

static std::optional<int64_t> nearOffset(Value *address, Value *tested, const DataLayout &layout) {
  auto [base, offset] = stripOffsets(address, layout);
  bool near =
      withoutConversion(base) == withoutConversion(tested) && offset && *offset >= 0 && *offset <= guardedBytes - 16;
  return near ? offset : std::nullopt;
}

/// Whether a load can move above `earlier` and leave the first fault on the same line. A method table never faults.
static bool mayPass(Instruction &load, LoadInst *earlier, Value *pointer) {
  return !earlier->isVolatile() || !isGoPointer(withoutConversion(pointer)->getType()) ||
         earlier->getDebugLoc() == load.getDebugLoc();
}

/// An access through `pointer` that nothing visible comes before in `block`. A load may be moved above other loads.
static Instruction *accessThatFaults(Compilation &unit, BasicBlock *block, Value *pointer) {
  if (!block->getSinglePredecessor()) return nullptr;
  unsigned remaining = searchLimit;
  SmallVector<LoadInst *> loads;
  for (Instruction &instruction : *block) {
    Value *address = isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction) ? instruction.getOperand(0)
                                                                        : getLoadStorePointerOperand(&instruction);
    if (address && unit.faultPositions.contains(address)) break;
    std::optional<int64_t> offset = address ? nearOffset(address, pointer, unit.module.getDataLayout()) : std::nullopt;
    if (offset && loads.empty()) return &instruction;
    auto *load = dyn_cast<LoadInst>(&instruction);
    if (instruction.isAtomic() || (!load && instruction.mayHaveSideEffects()) || --remaining == 0) break;
    if (offset) {
      if (!all_of(loads, [&](LoadInst *earlier) { return mayPass(instruction, earlier, pointer); })) break;
      instruction.moveBefore(loads.front()->getIterator());
      IRBuilder<> builder(&instruction);
      instruction.setOperand(
          0, offsetPointer(builder, builder.CreateBitOrPointerCast(pointer, address->getType()), *offset));
      return &instruction;
    }
    if (load) loads.push_back(load);
  }
  return nullptr;
}

/// Selection may fold an access into an instruction of another line. An address of its own lets placeFaults find it.
static void faultAt(Compilation &unit, Instruction *access, unsigned position) {
  Use &address = access->getOperandUse(isa<StoreInst>(access) ? StoreInst::getPointerOperandIndex() : 0);
  address =
      GetElementPtrInst::Create(Type::getInt8Ty(unit.context), address,
                                ConstantInt::get(Type::getInt64Ty(unit.context), 0), "checked", access->getIterator());
  unit.faultPositions[address] = position;
  if (isa<LoadInst, StoreInst>(access)) setOrder(*access, true, orderingOf(*access));
}

static bool foldCheckAtEnd(Compilation &unit, BasicBlock *block) {
  Instruction *branch = block->getTerminator();
  Value *pointer = nullptr;
  CmpPredicate predicate;
  BasicBlock *fault = nullptr, *onward = nullptr;
  if (!branch->hasMetadata(nilCheckMetadata) ||
      !match(branch, m_Br(m_ICmp(predicate, m_Value(pointer), m_Zero()), fault, onward)) ||
      !ICmpInst::isEquality(predicate) || isa<Constant>(pointer) ||
      !(isGoPointer(pointer->getType()) || pointer->getType()->isIntegerTy(64)))
    return false;
  if (predicate == ICmpInst::ICMP_NE) std::swap(fault, onward);
  if (opaqueOperation(&fault->front()) != Opaque::NilFault || !fault->front().getDebugLoc()) return false;

  const DataLayout &layout = unit.module.getDataLayout();
  IRBuilder<> builder(branch);
  if (!isa<AllocaInst>(stripOffsets(pointer, layout).base)) {
    Instruction *access = accessThatFaults(unit, onward, pointer);
    // The optimiser may have put another integer in the test, which is zero at the same time and is no address.
    if (!access && !isGoPointer(pointer->getType())) return false;
    if (!access) access = builder.CreateAlignedLoad(builder.getInt8Ty(), pointer, Align());
    faultAt(unit, access, fault->front().getDebugLoc().getLine());
  }
  Value *test = branch->getOperand(0);
  builder.CreateBr(onward);
  branch->eraseFromParent();
  RecursivelyDeleteTriviallyDeadInstructions(test);
  return MergeBlockIntoPredecessor(onward);
}

void foldNilChecks(Compilation &unit) {
  for (BasicBlock &block : *unit.function)
    while (foldCheckAtEnd(unit, &block)) {
    }
  EliminateUnreachableBlocks(*unit.function);
  for (CallInst *fault : findOpaque(*unit.function, Opaque::NilFault)) {
    IRBuilder<> builder(fault);
    Value *nil = Constant::getNullValue(goPointerType(unit.context));
    faultAt(unit, builder.CreateAlignedLoad(builder.getInt8Ty(), nil, Align()),
            fault->getDebugLoc() ? fault->getDebugLoc().getLine() : 0);
    fault->eraseFromParent();
  }
}

void keepLinesOfLoads(Compilation &unit) {
  for (Instruction &instruction : instructions(unit.function)) {
    auto *load = dyn_cast<LoadInst>(&instruction);
    if (load && load->isVolatile() && load->getDebugLoc() && load->getDebugLoc().getLine() != 0 &&
        !unit.faultPositions.contains(load->getPointerOperand()) &&
        !isa<AllocaInst, Constant>(stripOffsets(load->getPointerOperand(), unit.module.getDataLayout()).base))
      faultAt(unit, load, load->getDebugLoc().getLine());
  }
}

void placeFaults(Compilation &unit, MachineFunction &function) {
  for (MachineBasicBlock &block : function)
    for (MachineInstr &instruction : block)
      for (const MachineMemOperand *access : instruction.memoperands())
        if (auto fault = unit.faultPositions.find(access->getValue());
            access->getValue() && fault != unit.faultPositions.end())
          instruction.setDebugLoc(unit.location(fault->second));
}

} // namespace assay
