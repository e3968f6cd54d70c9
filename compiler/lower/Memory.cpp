// Addresses, loads, stores, copies and nil checks. Memory with pointers never meets
// llvm.memcpy or llvm.memset, which LLVM may cut in the middle of a pointer.
#include "ir/Failure.h"
#include "lower/Lowering.h"

#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace assay {
namespace {

/// Up to this size, memory with pointers is copied and cleared word by word, in the optimiser's sight.
constexpr int64_t wordwiseBytes = 128;

SmallVector<Type *> wordsOf(Lowering &l, const ssa::Type &type) {
  SmallVector<Type *> words(type.size / wordBytes, l.builder.getInt64Ty());
  type.forEachPointer([&](int64_t offset) { words[offset / wordBytes] = l.pointerType(); });
  return words;
}

void storeScalar(Lowering &l, Value *address, Value *value) { l.builder.CreateAlignedStore(value, address, Align()); }

/// GOEXPERIMENT=cgocheck2 has the runtime look at each store that needs a barrier.
void checkForCgo(Lowering &l, StringRef helper, ArrayRef<Value *> args) {
  if (!l.unit.source.flags.has("cgocheck")) return;
  setAttribute(callHelper(l.unit, l.builder, helper, CallKind::Leaf, l.builder.getVoidTy(), args),
               attribute::argumentBytes, Twine(args.size() * wordBytes));
}

const ssa::Type &storedType(const ssa::Value &v) {
  if (!v.auxType) fail(v.op + " has no type");
  return *v.auxType;
}

Lowered lowerStore(Lowering &l, const ssa::Value &v) {
  const ssa::Type &type = storedType(v);
  Value *address = l.pointer(v, 0);
  if (!v.flags.has("barrier")) {
    l.store(address, l.operand(v, 1), type);
    return {};
  }
  for (auto [part, member] : zip(l.scalarsOf(l.operand(v, 1), type), type.scalars())) {
    Value *field = offsetPointer(l.builder, address, member.offset);
    if (member.type->hasPointers) {
      checkForCgo(l, "runtime.cgoCheckPtrWrite", {field, part});
      callOpaque(l.builder, Opaque::BarrierStore, {field, part, l.builder.getInt1(v.flags.has("fresh"))});
    } else {
      storeScalar(l, field, part);
    }
  }
  return {};
}

Lowered lowerMove(Lowering &l, const ssa::Value &v) {
  Value *to = l.pointer(v, 0), *from = l.pointer(v, 1);
  if (v.flags.has("barrier") && v.symbol) {
    checkForCgo(l, "runtime.cgoCheckMemmove", {l.symbolAddress(*v.symbol), to, from});
    callOpaque(l.builder, Opaque::BarrierMove, {to, from, l.builder.getInt64(v.number), l.symbolAddress(*v.symbol)});
  } else {
    l.copy(to, from, storedType(v), v.number);
  }
  return {};
}

Lowered lowerZero(Lowering &l, const ssa::Value &v) {
  auto &b = l.builder;
  const ssa::Type &type = storedType(v);
  Value *to = l.pointer(v, 0), *size = b.getInt64(v.number);
  if (v.flags.has("barrier") && v.symbol)
    callOpaque(b, Opaque::BarrierZero, {to, size, l.symbolAddress(*v.symbol)});
  else if (!type.hasPointers)
    b.CreateMemSet(to, b.getInt8(0), size, Align());
  else if (v.number > wordwiseBytes || v.number != type.size)
    callOpaque(b, Opaque::Zero, {to, size});
  else
    for (auto [i, word] : enumerate(wordsOf(l, type)))
      storeScalar(l, offsetPointer(b, to, static_cast<int64_t>(i) * wordBytes), Constant::getNullValue(word));
  return {};
}

Lowered lowerConvert(Lowering &l, const ssa::Value &v) {
  Value *x = l.scalar(v, 0);
  if (v.type->hasPointers) return x->getType()->isPointerTy() ? x : callOpaque(l.builder, Opaque::IntegerToPointer, x);
  return x->getType()->isPointerTy() ? callOpaque(l.builder, Opaque::PointerToInteger, x) : x;
}

unsigned required(std::optional<unsigned> operand, const ssa::Value &v) {
  if (!operand) fail(v.op + " names no symbol or variable");
  return *operand;
}

void addAddressOperations(Operations &table) {
  table.add("Addr", [](Lowering &l, const ssa::Value &v) -> Lowered { return l.symbolAddress(required(v.symbol, v)); });
  table.add("LocalAddr",
            [](Lowering &l, const ssa::Value &v) -> Lowered { return l.variableAddress(required(v.variable, v)); });
  table.add("OffPtr", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return offsetPointer(l.builder, l.pointer(v, 0), v.number);
  });
  table.add("AddPtr", [](Lowering &l, const ssa::Value &v) -> Lowered {
    Value *base = l.pointer(v, 0);
    // unsafe.Add(nil, address) has no base that could hold the object.
    if (isa<ConstantPointerNull>(base) && v.type->hasPointers)
      return callOpaque(l.builder, Opaque::IntegerToPointer, l.integer(v, 1));
    return l.builder.CreatePtrAdd(base, l.integer(v, 1));
  });
  table.add("SubPtr", [](Lowering &l, const ssa::Value &v) -> Lowered {
    Value *base = l.pointer(v, 0);
    return l.builder.CreatePtrAdd(base, l.builder.CreateNeg(l.integer(v, 1)));
  });
  table.add("Convert", lowerConvert);
  table.add("IsNonNil", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.boolean(l.builder.CreateIsNotNull(l.scalar(v, 0)));
  });
  table.add("NilCheck", [](Lowering &l, const ssa::Value &v) -> Lowered {
    l.checkNotNil(l.pointer(v, 0));
    return l.scalar(v, 0);
  });
}

} // namespace

void Lowering::checkNotNil(Value *address) {
  BasicBlock *fault = BasicBlock::Create(unit.context, "nil", unit.function);
  BasicBlock *onward = BasicBlock::Create(unit.context, "", unit.function, builder.GetInsertBlock()->getNextNode());
  builder.CreateCondBr(builder.CreateIsNull(address), fault, onward)
      ->setMetadata(nilCheckMetadata, MDNode::get(unit.context, {}));
  builder.SetInsertPoint(fault);
  callOpaque(builder, Opaque::NilFault, {});
  builder.CreateUnreachable();
  builder.SetInsertPoint(onward);
}

Value *Lowering::loadScalar(Value *address, const ssa::Type &type) {
  LoadInst *load = builder.CreateAlignedLoad(scalarType(type), address, Align());
  if (type.isLength)
    load->setMetadata(LLVMContext::MD_range,
                      MDBuilder(unit.context).createRange(rangeOfLength().getLower(), rangeOfLength().getUpper()));
  return load;
}

Lowered Lowering::load(Value *address, const ssa::Type &type) {
  Lowered inMemory = Lowered::at(address);
  return type.wide ? inMemory : Lowered(scalarsOf(inMemory, type));
}

void Lowering::store(Value *address, const Lowered &value, const ssa::Type &type) {
  if (value.address) return copy(address, value.address, type, type.size);
  for (auto [part, member] : zip(scalarsOf(value, type), type.scalars()))
    storeScalar(*this, offsetPointer(builder, address, member.offset), part);
}

void Lowering::copy(Value *to, Value *from, const ssa::Type &type, int64_t size) {
  if (!type.hasPointers) {
    builder.CreateMemMove(to, Align(), from, Align(), size);
  } else if (size > wordwiseBytes || size != type.size) {
    callOpaque(builder, Opaque::Move, {to, from, builder.getInt64(size)});
  } else {
    SmallVector<Value *> words;
    for (Type *word : wordsOf(*this, type)) {
      Value *source = offsetPointer(builder, from, static_cast<int64_t>(words.size()) * wordBytes);
      words.push_back(builder.CreateAlignedLoad(word, source, Align()));
    }
    for (auto [i, word] : enumerate(words))
      storeScalar(*this, offsetPointer(builder, to, static_cast<int64_t>(i) * wordBytes), word);
  }
}

void addMemoryOperations(Operations &table) {
  addAddressOperations(table);
  table.add("Load Dereference", [](Lowering &l, const ssa::Value &v) { return l.load(l.pointer(v, 0), *v.type); });
  table.add("Store", lowerStore);
  // The bridge's own operation, for a value that the recovery code must find in the frame.
  table.add("SetVariable", [](Lowering &l, const ssa::Value &v) {
    storeScalar(l, l.variableAddress(required(v.variable, v)), l.pointer(v, 0));
    return Lowered();
  });
  table.add("Move", lowerMove);
  table.add("Zero", lowerZero);
  table.add("VarLive", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return callOpaque(l.builder, Opaque::KeepAlive, l.variableAddress(required(v.variable, v)));
  });
  table.add("KeepAlive", [](Lowering &l, const ssa::Value &v) {
    for (Value *part : l.operand(v, 0).parts)
      if (part->getType()->isPointerTy()) callOpaque(l.builder, Opaque::KeepAlive, part);
    return Lowered();
  });
  table.add("HasCPUFeature", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.builder.CreateAlignedLoad(l.builder.getInt8Ty(), l.symbolAddress(required(v.symbol, v)), Align());
  });
  table.add("PrefetchCache{,Streamed}", [](Lowering &l, const ssa::Value &v) -> Lowered {
    auto &b = l.builder;
    Value *locality = b.getInt32(v.op.ends_with("Streamed") ? 0 : 3);
    return b.CreateIntrinsic(Intrinsic::prefetch, {l.pointerType()},
                             {l.pointer(v, 0), b.getInt32(0), locality, b.getInt32(1)});
  });
}

} // namespace assay
