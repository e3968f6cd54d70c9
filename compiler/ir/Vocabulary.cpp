#include "ir/Vocabulary.h"

#include "ir/Failure.h"

#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/ModRef.h"

using namespace llvm;

namespace assay {

PointerType *goPointerType(LLVMContext &context) { return PointerType::get(context, goAddressSpace); }

AllocaInst *makeAlloca(Function &function, Type *type, Align align, const Twine &name) {
  return new AllocaInst(type, goAddressSpace, nullptr, align, name, function.getEntryBlock().begin());
}

Value *offsetPointer(IRBuilderBase &builder, Value *pointer, int64_t offset) {
  return offset == 0 ? pointer : builder.CreatePtrAdd(pointer, builder.getInt64(offset));
}

BaseAndOffset stripOffsets(Value *pointer, const DataLayout &layout) {
  APInt offset(64, 0);
  bool constant = true;
  while (auto *step = dyn_cast<GEPOperator>(pointer)) {
    constant = constant && step->accumulateConstantOffset(layout, offset);
    pointer = step->getPointerOperand();
  }
  return {pointer, constant ? std::optional(offset.getSExtValue()) : std::nullopt};
}

bool forEachAccess(Value *address, const DataLayout &layout, function_ref<bool(Use &, int64_t)> visit, int64_t offset) {
  return all_of(address->uses(), [&](Use &use) {
    APInt step(64, 0);
    auto *arithmetic = dyn_cast<GEPOperator>(use.getUser());
    if (arithmetic && arithmetic->accumulateConstantOffset(layout, step))
      return forEachAccess(arithmetic, layout, visit, offset + step.getSExtValue());
    return visit(use, offset);
  });
}

bool isAddressOperand(const Use &use) {
  return isa<LoadInst>(use.getUser()) ||
         (isa<StoreInst>(use.getUser()) && use.getOperandNo() == StoreInst::getPointerOperandIndex());
}

AtomicOrdering orderingOf(const Instruction &instruction) {
  if (const auto *load = dyn_cast<LoadInst>(&instruction)) return load->getOrdering();
  if (const auto *store = dyn_cast<StoreInst>(&instruction)) return store->getOrdering();
  return AtomicOrdering::NotAtomic;
}

void setOrder(Instruction &access, bool isVolatile, AtomicOrdering ordering) {
  if (auto *load = dyn_cast<LoadInst>(&access)) {
    load->setVolatile(isVolatile);
    load->setAtomic(ordering);
  } else {
    cast<StoreInst>(access).setVolatile(isVolatile);
    cast<StoreInst>(access).setAtomic(ordering);
  }
}

void copyInPieces(IRBuilderBase &builder, Value *to, Value *from, int64_t size, int64_t widest, bool isVolatile) {
  SmallVector<std::pair<int64_t, Value *>> pieces;
  for (int64_t offset = 0, width = widest; offset < size; offset += width) {
    while (width > size - offset) width /= 2;
    Type *type = builder.getIntNTy(8 * std::min(width, wordBytes));
    if (width > wordBytes) type = FixedVectorType::get(type, width / wordBytes);
    Value *piece = Constant::getNullValue(type);
    if (from) piece = builder.CreateAlignedLoad(type, offsetPointer(builder, from, offset), Align(), isVolatile);
    pieces.emplace_back(offset, piece);
  }
  for (auto [offset, piece] : pieces)
    builder.CreateAlignedStore(piece, offsetPointer(builder, to, offset), Align(), isVolatile);
}

void removeTrivialPhis(ArrayRef<PHINode *> merges) {
  SmallPtrSet<PHINode *, 16> remaining(from_range, merges);
  SmallVector<PHINode *> pending(reverse(merges));
  while (!pending.empty()) {
    PHINode *merge = pending.pop_back_val();
    Value *only = remaining.contains(merge) ? merge->hasConstantValue() : nullptr;
    if (!only) continue;
    for (User *user : merge->users())
      if (auto *dependent = dyn_cast<PHINode>(user)) pending.push_back(dependent);
    merge->replaceAllUsesWith(only);
    remaining.erase(merge);
    merge->eraseFromParent();
  }
}

namespace {

enum class Order : uint8_t {
  Free,
  /// It keeps its place among calls and other such operations.
  Fixed,
  /// It may also fault, so nothing else that may is lifted above it.
  MayFault,
};

struct OpaqueDescription {
  StringLiteral name;
  /// What it does to the memory behind its pointer arguments.
  ModRefInfo arguments;
  Order order;
  /// How many leading pointer arguments it uses without keeping them.
  unsigned borrowed;
};

// In the order of the enumerators. A barrier's store reads the new pointer's
// target, so that the stores that fill an object stay before the one that publishes it.
constexpr OpaqueDescription opaqueOperations[] = {
    {"go.object", ModRefInfo::NoModRef, Order::Fixed, 1},
    {"go.keepalive", ModRefInfo::Ref, Order::Fixed, 1},
    {"go.keepinteger", ModRefInfo::NoModRef, Order::Fixed, 0},
    {"go.ptrtoint", ModRefInfo::NoModRef, Order::Fixed, 0},
    {"go.inttoptr", ModRefInfo::NoModRef, Order::Fixed, 0},
    {"go.barrier.store", ModRefInfo::ModRef, Order::MayFault, 1},
    {"go.move", ModRefInfo::ModRef, Order::MayFault, 2},
    {"go.zero", ModRefInfo::Mod, Order::MayFault, 1},
    {"go.barrier.move", ModRefInfo::ModRef, Order::MayFault, 2},
    {"go.barrier.zero", ModRefInfo::ModRef, Order::MayFault, 1},
    {"go.nilfault", ModRefInfo::NoModRef, Order::MayFault, 0},
    {"go.callerpc", ModRefInfo::NoModRef, Order::Free, 0},
    {"go.callersp", ModRefInfo::NoModRef, Order::Fixed, 0},
    {"go.sp", ModRefInfo::NoModRef, Order::Fixed, 0},
};

constexpr StringLiteral opaqueAttribute = "go-opaque";
constexpr StringLiteral callKindNames[] = {"ordinary", "bounds", "leaf", "barrier", "tail"};

FunctionType *typeOfCall(Type *result, ArrayRef<Value *> args) {
  return FunctionType::get(result, map_to_vector(args, [](Value *arg) { return arg->getType(); }), false);
}

Function *declareOpaque(IRBuilderBase &builder, Opaque operation, ArrayRef<Value *> args) {
  const OpaqueDescription &about = opaqueOperations[static_cast<int>(operation)];
  Module &module = *builder.GetInsertBlock()->getModule();
  if (Function *known = module.getFunction(about.name)) return known;
  Type *result = builder.getVoidTy();
  if (operation == Opaque::IntegerToPointer)
    result = builder.getPtrTy(goAddressSpace);
  else if (is_contained({Opaque::PointerToInteger, Opaque::CallerPC, Opaque::CallerSP, Opaque::OwnSP}, operation))
    result = builder.getInt64Ty();
  Function *made = Function::Create(typeOfCall(result, args), GlobalValue::ExternalLinkage, about.name, module);
  made->addFnAttr(opaqueAttribute);
  made->setDoesNotThrow();
  if (operation == Opaque::NilFault) {
    // A caller that recovers sees every store made so far, and the line of this very check.
    made->setDoesNotReturn();
    made->addFnAttr(Attribute::Cold);
    made->addFnAttr(Attribute::NoMerge);
    return made;
  }
  if (about.order != Order::MayFault) made->setWillReturn();
  made->setMemoryEffects(MemoryEffects::argMemOnly(about.arguments) |
                         (about.order == Order::Free ? MemoryEffects::none() : MemoryEffects::inaccessibleMemOnly()));
  for (unsigned i = 0; i < about.borrowed; i++)
    made->addParamAttr(i, Attribute::getWithCaptureInfo(module.getContext(), CaptureInfo::none()));
  if (is_contained({Opaque::BarrierStore, Opaque::Move, Opaque::BarrierMove}, operation))
    made->addParamAttr(1, Attribute::ReadOnly);
  return made;
}

/// LLVM gives a meaning to names that start with "llvm." or a dot, and this file to those with "go.".
std::string safeName(StringRef name) {
  bool reserved = name.starts_with("llvm.") || name.starts_with(".") || name.starts_with("go.");
  return ((reserved ? "_" : "") + name).str();
}

} // namespace

CallInst *callOpaque(IRBuilderBase &builder, Opaque operation, ArrayRef<Value *> args) {
  return builder.CreateCall(declareOpaque(builder, operation, args), args);
}

std::optional<Opaque> opaqueOperation(const Value *value) {
  const auto *call = dyn_cast<CallInst>(value);
  const Function *callee = call ? call->getCalledFunction() : nullptr;
  if (!callee || !callee->hasFnAttribute(opaqueAttribute)) return std::nullopt;
  const auto *found = find_if(opaqueOperations, [&](const auto &about) { return about.name == callee->getName(); });
  return static_cast<Opaque>(found - opaqueOperations);
}

SmallVector<CallInst *> findOpaque(Function &function, Opaque operation) {
  SmallVector<CallInst *> found;
  if (Function *callee = function.getParent()->getFunction(opaqueOperations[static_cast<int>(operation)].name))
    for (Instruction &instruction : instructions(function))
      if (auto *call = dyn_cast<CallInst>(&instruction); call && call->getCalledOperand() == callee)
        found.push_back(call);
  return found;
}

void setAttribute(CallInst *call, StringRef name, const Twine &value) {
  call->addFnAttr(Attribute::get(call->getContext(), name, value.str()));
}

int64_t integerValue(Attribute attribute) {
  int64_t value = 0;
  if (attribute.isValid() && attribute.getValueAsString().getAsInteger(10, value))
    fail("the attribute " + attribute.getAsString() + " is not a number");
  return value;
}

void setCallKind(CallInst *call, CallKind kind) {
  setAttribute(call, attribute::kind, callKindNames[static_cast<int>(kind)]);
  // Merged calls would lose their lines.
  call->addFnAttr(Attribute::NoMerge);
  call->setDoesNotThrow();
}

std::optional<CallKind> callKind(const Value *value) {
  const auto *call = dyn_cast<CallInst>(value);
  Attribute kind = call ? call->getAttributes().getFnAttr(attribute::kind) : Attribute();
  if (!kind.isValid()) return std::nullopt;
  return static_cast<CallKind>(find(callKindNames, kind.getValueAsString()) - callKindNames);
}

Function *declareFunction(Compilation &unit, StringRef name, StringRef relocationTarget, FunctionType *type) {
  Function *known = unit.module.getFunction(safeName(name));
  if (known && known->getFunctionType() == type && unit.symbols.lookup(known->getName()) == relocationTarget)
    return known;
  Function *made = Function::Create(type, GlobalValue::ExternalLinkage, safeName(name), unit.module);
  made->setDSOLocal(true);
  unit.symbols[made->getName()] = relocationTarget;
  return made;
}

GlobalVariable *declareVariable(Compilation &unit, StringRef name, StringRef relocationTarget) {
  GlobalVariable *known = unit.module.getGlobalVariable(safeName(name));
  if (known && unit.symbols.lookup(known->getName()) == relocationTarget) return known;
  // With no size, two symbols may share an address, as Go's do, and no load from one is speculated.
  auto *made = new GlobalVariable(unit.module, ArrayType::get(Type::getInt8Ty(unit.context), 0), false,
                                  GlobalValue::ExternalLinkage, nullptr, safeName(name), nullptr,
                                  GlobalValue::NotThreadLocal, goAddressSpace);
  made->setDSOLocal(true);
  made->setAlignment(Align(1));
  unit.symbols[made->getName()] = relocationTarget;
  return made;
}

CallInst *callHelper(Compilation &unit, IRBuilderBase &builder, StringRef name, CallKind kind, Type *result,
                     ArrayRef<Value *> args) {
  CallInst *call = builder.CreateCall(declareFunction(unit, name, name, typeOfCall(result, args)), args);
  setCallKind(call, kind);
  return call;
}

CallInst *callAssembly(IRBuilderBase &builder, const Twine &text, StringRef constraints, Type *result,
                       ArrayRef<Value *> args) {
  CallInst *call = builder.CreateCall(InlineAsm::get(typeOfCall(result, args), text.str(), constraints, true), args);
  call->setDoesNotThrow();
  call->addFnAttr(Attribute::WillReturn);
  call->setOnlyAccessesInaccessibleMemory();
  return call;
}

} // namespace assay
