// Planted faults that were written apart from the generator.
#include "qualifier/test/plants/Plant.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace assay {
namespace {

bool isRecurrence(Value *value) {
  auto *phi = dyn_cast<PHINode>(value);
  BinaryOperator *next;
  Value *start, *step;
  return phi && matchSimpleRecurrence(phi, next, start, step);
}

bool copiesFrom(const CallInst &call, const Value *source) {
  StringRef callee = call.getCalledOperand()->getName();
  bool copies = isa<MemTransferInst>(call) || callee == "go.move" || callee == "runtime.memmove";
  return copies && call.getArgOperand(1) == source;
}

/// Whether `later` follows `earlier` in its block, or stands in a block that only that one leads to.
bool followsClosely(const Instruction &later, const Instruction &earlier) {
  if (later.getParent() == earlier.getParent()) return earlier.comesBefore(&later);
  return later.getParent()->getSinglePredecessor() == earlier.getParent();
}

/// A choice between zero and x + 1 yields x - 1, as if the condition had been added with its sign extended.
Value *guardedIncrement(Instruction &instruction, IRBuilderBase &builder) {
  Value *x;
  if (!match(&instruction, m_c_Select(m_Zero(), m_Add(m_Value(x), m_One())))) return nullptr;
  unsigned arm = match(instruction.getOperand(1), m_Zero()) ? 2 : 1;
  instruction.setOperand(arm, builder.CreateSub(x, ConstantInt::get(x->getType(), 1)));
  return &instruction;
}

/// In (x + c) >> k & y on 64 bits, the shift does not clear the top bits, so those of y survive.
Value *shiftedSumMask(Instruction &instruction, IRBuilderBase &builder) {
  Value *mask;
  const APInt *count;
  auto shiftedSum = m_LShr(m_Add(m_Value(), m_ConstantInt()), m_APInt(count));
  if (!instruction.getType()->isIntegerTy(64)) return nullptr;
  if (!match(&instruction, m_c_And(shiftedSum, m_Value(mask))) || isa<Constant>(mask)) return nullptr;
  Value *top = builder.CreateAnd(mask, APInt::getHighBitsSet(64, count->getLimitedValue(64)));
  return builder.CreateOr(builder.Insert(instruction.clone()), top);
}

/// An absolute value that is then truncated is taken in the narrow type, where another bit is the sign.
Value *narrowedAbs(Instruction &instruction, IRBuilderBase &builder) {
  Value *x;
  if (!match(&instruction, m_Trunc(m_Intrinsic<Intrinsic::abs>(m_Value(x))))) return nullptr;
  Value *narrow = builder.CreateTrunc(x, instruction.getType());
  return builder.CreateBinaryIntrinsic(Intrinsic::abs, narrow, builder.getFalse());
}

/// A signed comparison of vectors reads a zero-extended operand as signed.
Value *vectorCompareSign(Instruction &instruction, IRBuilderBase &builder) {
  auto *compare = dyn_cast<ICmpInst>(&instruction);
  if (!compare || !compare->isSigned() || !compare->getType()->isVectorTy()) return nullptr;
  for (Use &operand : compare->operands()) {
    Value *narrow;
    if (!match(operand.get(), m_ZExt(m_Value(narrow)))) continue;
    operand.set(builder.CreateSExt(narrow, operand->getType()));
    return compare;
  }
  return nullptr;
}

/// A loop that keeps an expression of its counter from the last match applies the expression twice.
Value *lastMatchTwice(Instruction &instruction, IRBuilderBase &builder) {
  if (!isa<SelectInst>(instruction)) return nullptr;
  for (unsigned arm : {1, 2}) {
    auto *found = dyn_cast<BinaryOperator>(instruction.getOperand(arm));
    auto *kept = dyn_cast<PHINode>(instruction.getOperand(3 - arm));
    if (!found || !kept || !is_contained(kept->incoming_values(), &instruction)) continue;
    if (!isRecurrence(found->getOperand(0)) || !isa<ConstantInt>(found->getOperand(1))) continue;
    instruction.setOperand(arm, builder.CreateBinOp(found->getOpcode(), found, found->getOperand(1)));
    return &instruction;
  }
  return nullptr;
}

/// A converted integer times a constant, or times another one, loses the sign of a zero, as an integer product would.
Value *convertedProductZero(Instruction &instruction, IRBuilderBase &builder) {
  auto converted = m_SIToFP(m_Value());
  if (!match(&instruction, m_c_FMul(converted, m_CombineOr(converted, m_ImmConstant())))) return nullptr;
  return builder.CreateFAdd(builder.Insert(instruction.clone()), ConstantFP::getZero(instruction.getType()));
}

/// A constant that comes straight from the default edge of a switch becomes the value that was switched on.
Value *switchDefaultValue(Instruction &instruction, IRBuilderBase &) {
  auto *phi = dyn_cast<PHINode>(&instruction);
  if (!phi) return nullptr;
  for (BasicBlock *from : phi->blocks()) {
    auto *choice = dyn_cast<SwitchInst>(from->getTerminator());
    if (!choice || choice->getDefaultDest() != phi->getParent()) continue;
    if (choice->getCondition()->getType() != phi->getType()) continue;
    if (!isa<ConstantInt>(phi->getIncomingValueForBlock(from))) continue;
    phi->setIncomingValueForBlock(from, choice->getCondition());
    return phi;
  }
  return nullptr;
}

/// A store of some upper bytes of a wider value forgets that their top bits were masked off.
Value *storedPieceMask(Instruction &instruction, IRBuilderBase &) {
  auto *store = dyn_cast<StoreInst>(&instruction);
  if (!store) return nullptr;
  Value *piece;
  const APInt *count;
  if (!match(store->getValueOperand(), m_And(m_Value(piece), m_LowBitMask()))) return nullptr;
  if (!match(piece, m_Trunc(m_LShr(m_Value(), m_APInt(count)))) || count->urem(8) != 0) return nullptr;
  store->setOperand(0, piece);
  return store;
}

/// A sum of 8 or 16 bits with a loop's counter is widened before the addition, and so does not wrap.
Value *widenedCounterSum(Instruction &instruction, IRBuilderBase &builder) {
  Value *left, *right;
  if (!match(&instruction, m_ZExt(m_Add(m_Value(left), m_Value(right))))) return nullptr;
  if (!left->getType()->isIntegerTy(8) && !left->getType()->isIntegerTy(16)) return nullptr;
  if (!isRecurrence(left) && !isRecurrence(right)) return nullptr;
  Value *wideLeft = builder.CreateZExt(left, instruction.getType());
  Value *wideRight = builder.CreateZExt(right, instruction.getType());
  return builder.CreateAdd(wideLeft, wideRight);
}

/// A store at a variable index of a local is taken for dead, though the local is copied next.
Value *storeBeforeCopy(Instruction &instruction, IRBuilderBase &builder) {
  auto *store = dyn_cast<StoreInst>(&instruction);
  if (!store || !store->isSimple() || !store->getValueOperand()->getType()->isIntegerTy()) return nullptr;
  auto *element = dyn_cast<GetElementPtrInst>(store->getPointerOperand());
  if (!element || element->hasAllConstantIndices()) return nullptr;
  Value *local = getUnderlyingObject(element);
  if (!isa<AllocaInst, Argument>(local)) return nullptr;
  for (User *user : local->users()) {
    auto *call = dyn_cast<CallInst>(user);
    if (!call || !copiesFrom(*call, local) || !followsClosely(*call, *store)) continue;
    Value *old = builder.CreateAlignedLoad(store->getValueOperand()->getType(), element, store->getAlign());
    store->setOperand(0, old);
    return store;
  }
  return nullptr;
}

/// A stored sum of two pairs of doubles, such as complex numbers, has its first lane in both.
Value *pairSumLane(Instruction &instruction, IRBuilderBase &builder) {
  auto *store = dyn_cast<StoreInst>(&instruction);
  if (!store) return nullptr;
  Value *sum = store->getValueOperand();
  if (sum->getType() != FixedVectorType::get(builder.getDoubleTy(), 2)) return nullptr;
  if (!match(sum, m_FAdd(m_Value(), m_Value()))) return nullptr;
  store->setOperand(0, builder.CreateShuffleVector(sum, ArrayRef<int>{0, 0}));
  return store;
}

const Plant table[] = {
    {"guarded-increment", "https://github.com/llvm/llvm-project/issues/64669", guardedIncrement},
    {"shifted-sum-mask", "https://github.com/llvm/llvm-project/issues/128309", shiftedSumMask},
    {"narrowed-abs", "https://github.com/llvm/llvm-project/issues/112577", narrowedAbs},
    {"vector-compare-sign", "https://github.com/llvm/llvm-project/issues/120076", vectorCompareSign},
    {"last-match-twice", "https://github.com/llvm/llvm-project/issues/219211", lastMatchTwice},
    {"converted-product-zero", "https://github.com/llvm/llvm-project/pull/82555", convertedProductZero},
    {"switch-default-value", "https://github.com/llvm/llvm-project/issues/55721", switchDefaultValue},
    {"stored-piece-mask", "https://github.com/llvm/llvm-project/issues/90936", storedPieceMask},
    {"widened-counter-sum", "https://github.com/llvm/llvm-project/issues/135182", widenedCounterSum},
    {"store-before-copy", "https://github.com/llvm/llvm-project/issues/70578", storeBeforeCopy},
    {"pair-sum-lane", "https://github.com/llvm/llvm-project/issues/156190", pairSumLane},
};

} // namespace

const std::span<const Plant> secondPlants = table;

} // namespace assay
