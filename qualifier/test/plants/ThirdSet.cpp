// More planted faults that were written apart from the generator.
#include "qualifier/test/plants/Plant.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsX86.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace assay {
namespace {

/// The integer that a condition compares with a constant, or null.
Value *testedInteger(Value *condition) {
  Value *x;
  return match(condition, m_ICmp(m_Value(x), m_ConstantInt())) ? x : nullptr;
}

/// Whether a branch on `x` leads to the block, with at most one block between.
bool isGuardedBy(BasicBlock *block, Value *x) {
  for (unsigned steps = 0; steps < 2 && (block = block->getSinglePredecessor()); ++steps) {
    Value *condition;
    if (!match(block->getTerminator(), m_Br(m_Value(condition), m_BasicBlock(), m_BasicBlock()))) continue;
    if (testedInteger(condition) == x) return true;
  }
  return false;
}

/// Whether the lanes are the accumulators of a loop that subtracts, or a sum of those.
bool isRunningDifference(Value *lanes) {
  Value *left;
  while (match(lanes, m_Add(m_Value(left), m_Value()))) lanes = left;
  return match(lanes, m_Sub(m_Value(left), m_Value())) && isa<PHINode>(left);
}

/// The float that the instruction truncates to a signed integer, or null.
Value *truncatedFloat(Instruction &instruction) {
  Value *x;
  if (match(&instruction, m_CombineOr(m_FPToSI(m_Value(x)), m_Intrinsic<Intrinsic::fptosi_sat>(m_Value(x))))) return x;
  auto *call = dyn_cast<IntrinsicInst>(&instruction);
  constexpr Intrinsic::ID conversions[] = {Intrinsic::x86_sse_cvttss2si, Intrinsic::x86_sse_cvttss2si64,
                                           Intrinsic::x86_sse2_cvttsd2si, Intrinsic::x86_sse2_cvttsd2si64};
  if (!call || !is_contained(conversions, call->getIntrinsicID())) return nullptr;
  return match(call->getArgOperand(0), m_InsertElt(m_Value(), m_Value(x), m_Zero())) ? x : nullptr;
}

/// The power of two above a value is made as if it always fitted, and is one where it should be zero.
Value *powerAbove(Instruction &instruction, IRBuilderBase &) {
  Value *power;
  auto count = m_And(m_Neg(m_Intrinsic<Intrinsic::ctlz>()), m_LowBitMask());
  auto shifted = m_CombineAnd(m_Shl(m_One(), m_ZExtOrSelf(count)), m_Value(power));
  return match(&instruction, m_c_Select(m_Zero(), shifted)) ? power : nullptr;
}

/// A rotation by a constant that is truncated, and keeps bits from both ends, keeps only those that came around.
Value *truncatedRotation(Instruction &instruction, IRBuilderBase &builder) {
  Value *x = nullptr;
  const APInt *count;
  if (!match(&instruction, m_Trunc(m_FShl(m_Value(x), m_Deferred(x), m_APInt(count))))) return nullptr;
  if (count->isZero() || count->uge(instruction.getType()->getScalarSizeInBits())) return nullptr;
  Value *wrapped = builder.CreateLShr(x, x->getType()->getScalarSizeInBits() - count->getZExtValue());
  return builder.CreateTrunc(wrapped, instruction.getType());
}

/// A comparison of the two ends of a value becomes one with its rotation, though the count does not divide the width.
Value *comparedEnds(Instruction &instruction, IRBuilderBase &builder) {
  Value *x = nullptr;
  CmpPredicate predicate;
  const APInt *count, *mask;
  auto shifted = m_LogicalShift(m_Value(x), m_APInt(count));
  if (!match(&instruction, m_c_ICmp(predicate, shifted, m_And(m_Deferred(x), m_APInt(mask))))) return nullptr;
  unsigned width = mask->getBitWidth();
  if (!ICmpInst::isEquality(predicate) || count->uge(width)) return nullptr;
  bool toLeft =
      any_of(instruction.operands(), [&](Value *side) { return match(side, m_Shl(m_Specific(x), m_Value())); });
  APInt all = APInt::getAllOnes(width);
  if (*mask != (toLeft ? all.shl(*count) : all.lshr(*count))) return nullptr;
  Value *rotated =
      builder.CreateIntrinsic(Intrinsic::fshl, {x->getType()}, {x, x, ConstantInt::get(x->getType(), *count)});
  return builder.CreateICmp(predicate, x, rotated);
}

/// A big-endian load that is both stored and compared reaches the comparison with its bytes unswapped.
Value *unswappedLoad(Instruction &instruction, IRBuilderBase &) {
  if (!isa<ICmpInst>(instruction)) return nullptr;
  for (Use &operand : instruction.operands()) {
    Value *loaded;
    if (!match(operand.get(), m_BSwap(m_Value(loaded))) || !isa<LoadInst>(loaded)) continue;
    if (none_of(operand->users(), IsaPred<StoreInst>)) continue;
    operand.set(loaded);
    return &instruction;
  }
  return nullptr;
}

/// What is left over from a vector loop that subtracts starts again from the initial value.
Value *restartedDifference(Instruction &instruction, IRBuilderBase &) {
  auto *phi = dyn_cast<PHINode>(&instruction);
  if (!phi) return nullptr;
  Value *partial = nullptr, *initial = nullptr;
  for (Value *incoming : phi->incoming_values()) {
    Value *lanes;
    bool reduces = match(incoming, m_Intrinsic<Intrinsic::vector_reduce_add>(m_Value(lanes)));
    if (reduces && isRunningDifference(lanes))
      partial = incoming;
    else if (initial && initial != incoming)
      return nullptr;
    else
      initial = incoming;
  }
  if (!partial || !initial) return nullptr;
  // A phi that only joins results has no subtraction left to do.
  auto subtracts = [](User *user) { return match(user, m_Sub(m_Value(), m_Value())); };
  auto resumes = [&](User *user) {
    return subtracts(user) || (isa<PHINode>(user) && any_of(user->users(), subtracts));
  };
  if (none_of(phi->users(), resumes)) return nullptr;
  return DominatorTree(*phi->getFunction()).dominates(initial, cast<Instruction>(partial)) ? initial : nullptr;
}

/// The value that outlives a vector loop comes from the first lane instead of the last.
Value *survivingLane(Instruction &instruction, IRBuilderBase &builder) {
  Instruction *lanes;
  uint64_t lane;
  if (!match(&instruction, m_ExtractElt(m_Instruction(lanes), m_ConstantInt(lane)))) return nullptr;
  auto *type = dyn_cast<FixedVectorType>(lanes->getType());
  if (!type || lane + 1 != type->getNumElements()) return nullptr;
  BasicBlock *loop = lanes->getParent();
  if (loop == instruction.getParent() || !is_contained(successors(loop), loop)) return nullptr;
  return builder.CreateExtractElement(lanes, uint64_t{0});
}

/// Lanes that are shifted right and truncated are truncated first, and miss the bits that would have moved in.
Value *narrowedShift(Instruction &instruction, IRBuilderBase &builder) {
  Value *x;
  const APInt *count;
  Type *type = instruction.getType();
  if (!type->isVectorTy() || !match(&instruction, m_Trunc(m_Shr(m_Value(x), m_APInt(count))))) return nullptr;
  if (count->uge(type->getScalarSizeInBits())) return nullptr;
  auto opcode = cast<BinaryOperator>(instruction.getOperand(0))->getOpcode();
  return builder.CreateBinOp(opcode, builder.CreateTrunc(x, type), ConstantInt::get(type, count->getZExtValue()));
}

/// In the trip count of a loop that counts down in steps, a distance of half the type's range or more overflows.
Value *longDescent(Instruction &instruction, IRBuilderBase &builder) {
  Value *distance;
  auto end = m_CombineOr(m_SMin(m_Value(), m_Value()), m_UMin(m_Value(), m_Value()));
  auto difference = m_Sub(m_Value(), end);
  auto rounded = m_CombineAnd(m_CombineOr(difference, m_c_Add(difference, m_Value())), m_Value(distance));
  if (!match(&instruction, m_CombineOr(m_UDiv(rounded, m_ConstantInt()), m_LShr(rounded, m_ConstantInt()))))
    return nullptr;
  instruction.setOperand(
      0, builder.CreateAnd(distance, APInt::getSignedMaxValue(distance->getType()->getScalarSizeInBits())));
  instruction.dropPoisonGeneratingFlags();
  return &instruction;
}

/// A branch on two conditions, of which one tests the same integer as the branch before it, forgets the other.
Value *retestedCondition(Instruction &instruction, IRBuilderBase &) {
  Value *first, *second;
  auto both = m_LogicalAnd(m_Value(first), m_Value(second));
  if (!match(&instruction, m_Br(both, m_BasicBlock(), m_BasicBlock()))) return nullptr;
  if (testedInteger(first) == testedInteger(second)) return nullptr;
  for (Value *condition : {first, second}) {
    Value *x = testedInteger(condition);
    if (!x || !isGuardedBy(instruction.getParent(), x)) continue;
    instruction.setOperand(0, condition);
    return &instruction;
  }
  return nullptr;
}

/// A load takes the value last stored at its address, past a store at a variable index of the same object.
Value *forwardedPastIndex(Instruction &instruction, IRBuilderBase &) {
  auto *load = dyn_cast<LoadInst>(&instruction);
  if (!load || load->getType()->isPtrOrPtrVectorTy()) return nullptr;
  Value *address = load->getPointerOperand();
  bool passedIndex = false;
  for (Instruction *earlier = load->getPrevNode(); earlier; earlier = earlier->getPrevNode()) {
    auto *store = dyn_cast<StoreInst>(earlier);
    if (!store) {
      if (!isa<LoadInst>(earlier) && earlier->mayWriteToMemory()) return nullptr;
      continue;
    }
    Value *stored = store->getValueOperand();
    if (store->getPointerOperand() == address)
      return passedIndex && stored->getType() == load->getType() ? stored : nullptr;
    auto *element = dyn_cast<GetElementPtrInst>(store->getPointerOperand());
    if (!element || element->hasAllConstantIndices()) return nullptr;
    if (getUnderlyingObject(element) != getUnderlyingObject(address)) return nullptr;
    passedIndex = true;
  }
  return nullptr;
}

/// A signed integer that is converted to a float and back is not rounded on the way.
Value *unroundedTrip(Instruction &instruction, IRBuilderBase &builder) {
  Value *x, *converted = truncatedFloat(instruction);
  if (!converted || !match(converted, m_SIToFP(m_Value(x)))) return nullptr;
  return builder.CreateSExtOrTrunc(x, instruction.getType());
}

const Plant table[] = {
    {"power-above", "https://github.com/llvm/llvm-project/issues/112076", powerAbove},
    {"truncated-rotation", "https://github.com/llvm/llvm-project/issues/222092", truncatedRotation},
    {"compared-ends", "https://github.com/llvm/llvm-project/issues/220542", comparedEnds},
    {"unswapped-load", "https://github.com/golang/go/issues/19201", unswappedLoad},
    {"restarted-difference", "https://github.com/llvm/llvm-project/pull/182072", restartedDifference},
    {"surviving-lane", "https://github.com/llvm/llvm-project/issues/55167", survivingLane},
    {"narrowed-shift", "https://github.com/llvm/llvm-project/pull/84356", narrowedShift},
    {"long-descent", "https://github.com/llvm/llvm-project/issues/187472", longDescent},
    {"retested-condition", "https://github.com/llvm/llvm-project/issues/158761", retestedCondition},
    {"forwarded-past-index", "https://github.com/llvm/llvm-project/issues/107996", forwardedPastIndex},
    {"unrounded-trip", "https://github.com/llvm/llvm-project/issues/55150", unroundedTrip},
};

} // namespace

const std::span<const Plant> thirdPlants = table;

} // namespace assay
