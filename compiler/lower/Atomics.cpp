// Go's atomic operations are all sequentially consistent. On arm64 each update comes twice, behind a test of the
// processor: the variant is for one that has the LSE instructions.
#include "lower/Lowering.h"
#include "target/Target.h"

using namespace llvm;

namespace assay {
namespace {

constexpr AtomicOrdering consistent = AtomicOrdering::SequentiallyConsistent;

Type *atomicType(Lowering &l, const ssa::Value &v) {
  if (v.op.contains("Ptr")) return l.pointerType();
  return l.builder.getIntNTy(v.op.contains("64") ? 64 : v.op.contains("32") ? 32 : 8);
}

Align naturalAlignment(Lowering &l, Type *type) { return Align(l.unit.module.getDataLayout().getTypeStoreSize(type)); }

/// Go leaves it to the operation to fault on nil. LLVM may merge two of them, and the line would be lost.
Value *checkedAddress(Lowering &l, const ssa::Value &v) {
  Value *address = l.pointer(v, 0);
  if (!isa<GetElementPtrInst, AllocaInst, GlobalVariable, ConstantExpr>(address)) l.checkNotNil(address);
  return address;
}

bool needsTestedInstruction(const Lowering &l, const ssa::Value &v) {
  return v.op.ends_with("Variant") && l.target.testsForAtomics;
}

/// Returns what was there before.
Value *update(Lowering &l, const ssa::Value &v, AtomicRMWInst::BinOp operation, Value *address, Value *x) {
  if (needsTestedInstruction(l, v)) return l.target.testedUpdate(l.builder, operation, address, x);
  AtomicRMWInst *old = l.builder.CreateAtomicRMW(operation, address, x, naturalAlignment(l, x->getType()), consistent);
  // LLVM makes a mere fence of an update that changes nothing, and its fault would be lost.
  old->setVolatile(true);
  return old;
}

Handler readModifyWrite(AtomicRMWInst::BinOp operation) {
  return [=](Lowering &l, const ssa::Value &v) -> Lowered {
    Value *address = checkedAddress(l, v), *x = l.coerce(l.scalar(v, 1), atomicType(l, v));
    Value *old = update(l, v, operation, address, x);
    return operation == AtomicRMWInst::Add ? l.builder.CreateAdd(old, x) : old;
  };
}

} // namespace

void addAtomicOperations(Operations &table) {
  table.add("AtomicLoad{8,32,64,Ptr,Acq32,Acq64}", [](Lowering &l, const ssa::Value &v) -> Lowered {
    Type *type = atomicType(l, v);
    LoadInst *load = l.builder.CreateAlignedLoad(type, checkedAddress(l, v), naturalAlignment(l, type));
    load->setAtomic(consistent);
    return load;
  });
  table.add("AtomicStore{8,32,64,PtrNoWB,Rel32,Rel64}{,Variant}", [](Lowering &l, const ssa::Value &v) {
    Value *address = checkedAddress(l, v), *x = l.coerce(l.scalar(v, 1), atomicType(l, v));
    l.builder.CreateAlignedStore(x, address, naturalAlignment(l, x->getType()))->setAtomic(consistent);
    return Lowered();
  });
  table.add("AtomicExchange{8,32,64}{,Variant}", readModifyWrite(AtomicRMWInst::Xchg));
  table.add("AtomicAdd{32,64}{,Variant}", readModifyWrite(AtomicRMWInst::Add));
  table.add("AtomicAnd{8,32,64}{,value}{,Variant}", readModifyWrite(AtomicRMWInst::And));
  table.add("AtomicOr{8,32,64}{,value}{,Variant}", readModifyWrite(AtomicRMWInst::Or));
  table.add("AtomicCompareAndSwap{32,64,Rel32}{,Variant}", [](Lowering &l, const ssa::Value &v) -> Lowered {
    Type *type = atomicType(l, v);
    Value *address = checkedAddress(l, v), *old = l.coerce(l.scalar(v, 1), type),
          *fresh = l.coerce(l.scalar(v, 2), type);
    if (needsTestedInstruction(l, v))
      return l.boolean(l.builder.CreateICmpEQ(l.target.testedCompareAndSwap(l.builder, address, old, fresh), old));
    Value *both = l.builder.CreateAtomicCmpXchg(address, old, fresh, naturalAlignment(l, type), consistent, consistent);
    return l.boolean(l.builder.CreateExtractValue(both, 1));
  });
  table.add("PubBarrier",
            [](Lowering &l, const ssa::Value &) -> Lowered { return l.builder.CreateFence(AtomicOrdering::Release); });
}

} // namespace assay
