// The planted faults that were written before the generator. Each is modelled on a report of wrong code, and is
// spelled in the IR that Go gives: a division by a constant, for one, reaches LLVM as multiplications and shifts.
#include "qualifier/test/plants/Plant.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace assay {
namespace {

unsigned widthOf(const Value &value) { return value.getType()->getScalarSizeInBits(); }

bool isVector(const Value &value) { return value.getType()->isVectorTy(); }

/// A wrong value cannot use the instruction that it replaces, so it starts from a copy.
Instruction *copyOf(Instruction &instruction, IRBuilderBase &builder) { return builder.Insert(instruction.clone()); }

// Scalar integers

/// In (x + C) >> S & y, the shift no longer clears the high bits.
Value *shiftedSum(Instruction &instruction, IRBuilderBase &builder) {
  Value *sum, *count, *mask;
  auto shifted = m_LShr(m_CombineAnd(m_Add(m_Value(), m_ImmConstant()), m_Value(sum)), m_Value(count));
  if (!match(&instruction, m_c_And(shifted, m_Value(mask)))) return nullptr;
  if (!isa<Constant>(count) || isa<Constant>(mask)) return nullptr;
  return builder.CreateAnd(builder.CreateAShr(sum, count), mask);
}

/// A sum of sign-extended values that is then zero-extended is made at the full width, and never wraps.
Value *widenedSum(Instruction &instruction, IRBuilderBase &builder) {
  Value *sum;
  auto signedSum = m_CombineAnd(m_Add(m_SExt(m_Value()), m_SExt(m_Value())), m_Value(sum));
  if (match(&instruction, m_And(signedSum, m_LowBitMask()))) return sum;
  if (match(&instruction, m_ZExt(signedSum))) return builder.CreateSExt(sum, instruction.getType());
  return nullptr;
}

/// An addition takes the inverse of the carry of the one before it.
Value *chainedCarry(Instruction &instruction, IRBuilderBase &builder) {
  Value *other, *carry;
  auto carryOut = m_ZExt(m_ExtractValue<1>(m_Intrinsic<Intrinsic::uadd_with_overflow>()));
  if (!match(&instruction, m_c_Add(m_Value(other), m_CombineAnd(carryOut, m_Value(carry))))) return nullptr;
  return builder.CreateAdd(other, builder.CreateXor(carry, 1));
}

// Bit tricks

/// x << A | y >> B & M is taken for a rotation, and loses its mask.
Value *maskedRotation(Instruction &instruction, IRBuilderBase &builder) {
  Value *high, *low;
  auto left = m_CombineAnd(m_Shl(m_Value(), m_ImmConstant()), m_Value(high));
  auto right = m_CombineAnd(m_LShr(m_Value(), m_ImmConstant()), m_Value(low));
  if (!match(&instruction, m_c_Or(left, m_And(right, m_ImmConstant())))) return nullptr;
  return builder.CreateOr(high, low);
}

/// The trailing zeros of 8 or 16 bits are counted after the extension, which is wrong for zero.
Value *narrowTrailingZeros(Instruction &instruction, IRBuilderBase &builder) {
  Value *x;
  if (!match(&instruction, m_ZExt(m_Intrinsic<Intrinsic::cttz>(m_Value(x), m_Zero())))) return nullptr;
  if (widthOf(*x) > 16) return nullptr;
  Value *wide = builder.CreateZExt(x, instruction.getType());
  return builder.CreateBinaryIntrinsic(Intrinsic::cttz, wide, builder.getFalse());
}

// Division by constants

/// The signed test x % C == 0 gives the opposite answer for the smallest integer.
Value *divisibleMinimum(Instruction &instruction, IRBuilderBase &builder) {
  Value *x;
  CmpPredicate predicate;
  auto scaled = m_Add(m_Mul(m_Value(x), m_ImmConstant()), m_ImmConstant());
  auto rotated = m_FShl(scaled, m_Value(), m_ImmConstant());
  if (!match(&instruction, m_ICmp(predicate, m_CombineOr(scaled, rotated), m_ImmConstant()))) return nullptr;
  if (!ICmpInst::isUnsigned(predicate)) return nullptr;
  Value *smallest = ConstantInt::get(x->getType(), APInt::getSignedMinValue(widthOf(*x)));
  Value *isSmallest = builder.CreateICmpEQ(x, smallest);
  return builder.CreateXor(copyOf(instruction, builder), isSmallest);
}

/// Below 64 bits, the signed remainder by a power of two is taken for an unsigned one.
Value *signedRemainder(Instruction &instruction, IRBuilderBase &builder) {
  Value *x = nullptr;
  const APInt *mask;
  auto bias = m_LShr(m_AShr(m_Deferred(x), m_ImmConstant()), m_ImmConstant());
  auto multiple = m_And(m_c_Add(bias, m_Deferred(x)), m_NegatedPower2(mask));
  if (!match(&instruction, m_Sub(m_Value(x), multiple)) || widthOf(*x) == 64) return nullptr;
  return builder.CreateAnd(x, ~*mask);
}

/// An unsigned dividend of 32 bits is sign-extended before it meets the reciprocal.
Value *wideDividend(Instruction &instruction, IRBuilderBase &builder) {
  Value *x;
  const APInt *reciprocal, *count;
  if (!match(&instruction, m_LShr(m_Mul(m_ZExt(m_Value(x)), m_APInt(reciprocal)), m_APInt(count)))) return nullptr;
  if (widthOf(*x) != 32 || count->ult(32)) return nullptr;
  Type *type = instruction.getType();
  Value *product = builder.CreateMul(builder.CreateSExt(x, type), ConstantInt::get(type, *reciprocal));
  return builder.CreateLShr(product, *count);
}

// Comparisons and choices

/// Below 64 bits, x + y < 0 tests the sign that the sum would have had without overflow.
Value *signOfSum(Instruction &instruction, IRBuilderBase &builder) {
  Value *x, *y;
  if (instruction.getNumOperands() != 2 || !match(instruction.getOperand(0), m_Add(m_Value(x), m_Value(y))))
    return nullptr;
  bool testsSign = match(&instruction, m_SpecificICmp(ICmpInst::ICMP_SLT, m_Value(), m_Zero())) ||
                   match(&instruction, m_SpecificICmp(ICmpInst::ICMP_SGT, m_Value(), m_AllOnes())) ||
                   match(&instruction, m_LShr(m_Value(), m_SpecificInt(widthOf(*x) - 1)));
  if (!testsSign || widthOf(*x) >= 64 || isa<Constant>(y)) return nullptr;
  instruction.setOperand(0, builder.CreateBinaryIntrinsic(Intrinsic::sadd_sat, x, y));
  return &instruction;
}

/// The signed maximum of a sign-extended value and a variable extends that value with zeros.
Value *extendedMaximum(Instruction &instruction, IRBuilderBase &builder) {
  Value *narrow, *other;
  if (!match(&instruction, m_c_SMax(m_SExt(m_Value(narrow)), m_Value(other))) || isa<Constant>(other)) return nullptr;
  return builder.CreateBinaryIntrinsic(Intrinsic::smax, builder.CreateZExt(narrow, instruction.getType()), other);
}

/// An absolute value that is truncated is taken after the truncation.
Value *truncatedAbsolute(Instruction &instruction, IRBuilderBase &builder) {
  Value *x;
  if (!match(&instruction, m_Trunc(m_Intrinsic<Intrinsic::abs>(m_Value(x))))) return nullptr;
  Value *narrow = builder.CreateTrunc(x, instruction.getType());
  return builder.CreateBinaryIntrinsic(Intrinsic::abs, narrow, builder.getFalse());
}

// Vector loops

/// Widened signed lanes of N bits, shifted left by N - 1, are multiplied by a factor that is negative in N bits.
Value *shiftAsProduct(Instruction &instruction, IRBuilderBase &builder) {
  Value *narrow;
  const APInt *count;
  if (!isVector(instruction) || !match(&instruction, m_Shl(m_SExt(m_Value(narrow)), m_APInt(count)))) return nullptr;
  if (*count != widthOf(*narrow) - 1) return nullptr;
  return builder.CreateNeg(copyOf(instruction, builder));
}

/// Unsigned lanes that saturate into a narrower type are read as signed, so that the largest give zero.
Value *unsignedPack(Instruction &instruction, IRBuilderBase &builder) {
  Value *x;
  const APInt *limit;
  if (!isVector(instruction) || !match(&instruction, m_Trunc(m_UMin(m_Value(x), m_APInt(limit))))) return nullptr;
  if (!limit->isMask(widthOf(instruction))) return nullptr;
  Value *negative = builder.CreateIsNeg(x);
  return builder.CreateSelect(negative, Constant::getNullValue(instruction.getType()), copyOf(instruction, builder));
}

/// A reduction by `and` of lanes of 32 bits or more keeps only its lowest byte.
Value *narrowedReduction(Instruction &instruction, IRBuilderBase &builder) {
  if (!match(&instruction, m_Intrinsic<Intrinsic::vector_reduce_and>()) || widthOf(instruction) < 32) return nullptr;
  return builder.CreateAnd(copyOf(instruction, builder), 0xff);
}

/// The test for overlap before a vector loop sees only ranges that start at the same address.
Value *overlapCheck(Instruction &instruction, IRBuilderBase &builder) {
  Value *first, *second;
  auto firstStartsInside = m_SpecificICmp(ICmpInst::ICMP_ULT, m_Value(first), m_Value());
  auto secondStartsInside = m_SpecificICmp(ICmpInst::ICMP_ULT, m_Value(second), m_Value());
  if (!match(&instruction, m_And(firstStartsInside, secondStartsInside))) return nullptr;
  if (!first->getType()->isPointerTy() || first->getType() != second->getType()) return nullptr;
  return builder.CreateICmpEQ(first, second);
}

// Floats

/// A choice between two floats by < or > also takes equal ones, and so the wrong zero.
Value *choiceOfZero(Instruction &instruction, IRBuilderBase &builder) {
  Value *x, *y;
  CmpPredicate predicate;
  if (!match(&instruction, m_Select(m_Value(), m_Value(x), m_Value(y)))) return nullptr;
  Value *condition = instruction.getOperand(0);
  if (!match(condition, m_FCmp(predicate, m_Specific(x), m_Specific(y)))) {
    std::swap(x, y);
    if (!match(condition, m_FCmp(predicate, m_Specific(x), m_Specific(y)))) return nullptr;
  }
  if (predicate != FCmpInst::FCMP_OLT && predicate != FCmpInst::FCMP_OGT) return nullptr;
  instruction.setOperand(0, builder.CreateFCmp(FCmpInst::getNonStrictPredicate(predicate), x, y));
  return &instruction;
}

/// a >= c || b >= c becomes one comparison of a maximum, which fails if either of a and b is NaN.
Value *mergedComparisons(Instruction &instruction, IRBuilderBase &builder) {
  Value *a, *b, *c, *d;
  CmpPredicate first, second;
  auto either = m_LogicalOr(m_FCmp(first, m_Value(a), m_Value(c)), m_FCmp(second, m_Value(b), m_Value(d)));
  if (!match(&instruction, either) || FCmpInst::Predicate(first) != FCmpInst::Predicate(second)) return nullptr;
  if (a != b && c != d) return nullptr;
  Value *numbers = c == d ? builder.CreateFCmpORD(a, b) : builder.CreateFCmpORD(c, d);
  return builder.CreateAnd(copyOf(instruction, builder), numbers);
}

/// The maximum of two floats ignores a NaN in its second operand.
Value *maximumOfNaN(Instruction &instruction, IRBuilderBase &builder) {
  Value *x, *y;
  if (!match(&instruction, m_Intrinsic<Intrinsic::maximum>(m_Value(x), m_Value(y))) || isa<Constant>(y)) return nullptr;
  Value *isNaN = builder.CreateFCmpUNO(y, y);
  return builder.CreateSelect(isNaN, x, copyOf(instruction, builder));
}

// Switches

/// In a switch on 32 bits or more with cases of both signs, the lowest case runs the arm of the highest.
Value *negativeCase(Instruction &instruction, IRBuilderBase &builder) {
  auto *choice = dyn_cast<SwitchInst>(&instruction);
  if (!choice || widthOf(*choice->getCondition()) < 32) return nullptr;
  ConstantInt *lowest = nullptr, *highest = nullptr;
  for (auto arm : choice->cases()) {
    ConstantInt *value = arm.getCaseValue();
    if (!lowest || value->getValue().slt(lowest->getValue())) lowest = value;
    if (!highest || value->getValue().sgt(highest->getValue())) highest = value;
  }
  if (!lowest || !lowest->isNegative() || highest->isNegative()) return nullptr;
  Value *x = choice->getCondition();
  choice->setCondition(builder.CreateSelect(builder.CreateICmpEQ(x, lowest), highest, x));
  return choice;
}

/// A constant that a switch hands straight to a phi is taken for the value that was switched on.
Value *switchConstant(Instruction &instruction, IRBuilderBase &builder) {
  auto *choice = dyn_cast<SwitchInst>(&instruction);
  if (!choice) return nullptr;
  BasicBlock *block = choice->getParent();
  for (BasicBlock *successor : successors(choice))
    for (PHINode &phi : successor->phis()) {
      if (!isa<ConstantInt>(phi.getIncomingValueForBlock(block)) || !phi.getType()->isIntegerTy()) continue;
      phi.setIncomingValueForBlock(block, builder.CreateZExtOrTrunc(choice->getCondition(), phi.getType()));
      return choice;
    }
  return nullptr;
}

// Copies

/// A move of a fixed size is made in two steps, lowest first, as if its ends could not overlap.
Value *forwardMove(Instruction &instruction, IRBuilderBase &builder) {
  constexpr uint64_t firstStep = 16;
  auto *call = dyn_cast<CallInst>(&instruction);
  if (!call || call->getCalledOperand()->getName() != "runtime.memmove") return nullptr;
  auto *size = dyn_cast<ConstantInt>(call->getArgOperand(2));
  if (!size || size->getZExtValue() <= firstStep) return nullptr;
  cast<CallInst>(copyOf(*call, builder))->setArgOperand(2, builder.getInt64(firstStep));
  for (unsigned end : {0, 1})
    call->setArgOperand(end, builder.CreatePtrAdd(call->getArgOperand(end), builder.getInt64(firstStep)));
  call->setArgOperand(2, builder.getInt64(size->getZExtValue() - firstStep));
  return call;
}

/// A clear that starts inside an object counts its length from the object's start, and ends too early.
Value *clearAtOffset(Instruction &instruction, IRBuilderBase &) {
  auto *clear = dyn_cast<MemSetInst>(&instruction);
  uint64_t offset, length;
  if (!clear || !match(clear->getRawDest(), m_PtrAdd(m_Value(), m_ConstantInt(offset)))) return nullptr;
  if (!match(clear->getLength(), m_ConstantInt(length)) || offset >= length) return nullptr;
  clear->setLength(length - offset);
  return clear;
}

const Plant table[] = {
    {"shifted-sum", "https://github.com/llvm/llvm-project/issues/128309", shiftedSum},
    {"widened-sum", "https://github.com/llvm/llvm-project/issues/135182", widenedSum},
    {"chained-carry", "https://github.com/llvm/llvm-project/pull/199261", chainedCarry},
    {"masked-rotation", "https://github.com/llvm/llvm-project/issues/55201", maskedRotation},
    {"narrow-trailing-zeros", "https://github.com/llvm/llvm-project/issues/94824", narrowTrailingZeros},
    {"divisible-minimum", "https://github.com/llvm/llvm-project/issues/77169", divisibleMinimum},
    {"signed-remainder", "https://github.com/llvm/llvm-project/issues/62200", signedRemainder},
    {"wide-dividend", "https://github.com/golang/go/issues/19153", wideDividend},
    {"sign-of-sum", "https://github.com/golang/go/issues/39303", signOfSum},
    {"extended-maximum", "https://github.com/llvm/llvm-project/issues/91025", extendedMaximum},
    {"truncated-absolute", "https://github.com/llvm/llvm-project/issues/112577", truncatedAbsolute},
    {"shift-as-product", "https://github.com/llvm/llvm-project/pull/206473", shiftAsProduct},
    {"unsigned-pack", "https://github.com/llvm/llvm-project/issues/201780", unsignedPack},
    {"narrowed-reduction", "https://github.com/llvm/llvm-project/issues/86784", narrowedReduction},
    {"overlap-check", "https://github.com/llvm/llvm-project/issues/223668", overlapCheck},
    {"choice-of-zero", "https://github.com/llvm/llvm-project/issues/141017", choiceOfZero},
    {"merged-comparisons", "https://github.com/llvm/llvm-project/issues/223089", mergedComparisons},
    {"maximum-of-nan", "https://github.com/llvm/llvm-project/issues/225665", maximumOfNaN},
    {"negative-case", "https://github.com/golang/go/issues/32560", negativeCase},
    {"switch-constant", "https://github.com/llvm/llvm-project/issues/55721", switchConstant},
    {"forward-move", "https://github.com/golang/go/issues/54467", forwardMove},
    {"clear-at-offset", "https://github.com/llvm/llvm-project/pull/206451", clearAtOffset},
};

} // namespace

const std::span<const Plant> firstPlants = table;

} // namespace assay
