// Strings, slices, interfaces, complex numbers, small structs and tuples are lists
// of scalars, so making and selecting them costs no instruction.
#include "ir/Failure.h"
#include "lower/Lowering.h"

using namespace llvm;

namespace assay {
namespace {

Lowered partsOf(Lowering &l, const ssa::Value &v, size_t first, size_t count) {
  ArrayRef<Value *> parts = l.operand(v, 0).parts;
  if (first + count > parts.size()) fail(v.op + " selects beyond its operand");
  return parts.slice(first, count);
}

Handler part(size_t index) {
  return [=](Lowering &l, const ssa::Value &v) { return partsOf(l, v, index, v.type->size == 0 ? 0 : 1); };
}

Lowered selectField(Lowering &l, const ssa::Value &v) {
  // A struct of one pointer may have been replaced by that pointer, which has no fields before it.
  const ssa::Type &whole = *l.definition(v, 0).type;
  size_t first = 0, count = v.type->scalars().size();
  if (count > 0 && l.operand(v, 0).parts.size() > 1)
    for (const ssa::Member &before : ArrayRef(whole.members).take_front(v.number))
      first += before.type->scalars().size();
  return partsOf(l, v, first, count);
}

Handler firstWordsCompared(CmpInst::Predicate predicate) {
  return [=](Lowering &l, const ssa::Value &v) -> Lowered {
    Value *x = l.operand(v, 0).parts.front(), *y = l.operand(v, 1).parts.front();
    Type *type = x->getType() == y->getType() ? x->getType() : l.pointerType();
    x = l.coerce(x, type);
    return l.boolean(l.builder.CreateICmp(predicate, x, l.coerce(y, type)));
  };
}

} // namespace

void addAggregateOperations(Operations &table) {
  table.add("{Slice,String,I,Complex,Struct}Make ArrayMake1 MakeTuple", [](Lowering &l, const ssa::Value &v) {
    Lowered whole;
    for (size_t i = 0; i < v.args.size(); i++) append_range(whole.parts, l.operand(v, i).parts);
    return whole;
  });
  table.add("Const{Nil,Slice,Interface} Empty", [](Lowering &l, const ssa::Value &v) {
    Lowered zero;
    for (ssa::Member member : v.type->scalars())
      zero.parts.push_back(Constant::getNullValue(l.scalarType(*member.type)));
    return zero;
  });
  table.add("SlicePtr{,Unchecked} StringPtr ITab ComplexReal Select0", part(0));
  table.add("SliceLen StringLen IData ComplexImag Select1", part(1));
  table.add("SliceCap", part(2));
  table.add("StructSelect ArraySelect", selectField);
  table.add("Copy", [](Lowering &l, const ssa::Value &v) { return l.operand(v, 0); });
  // Slices and interfaces reach these only to be compared with nil.
  table.add("Eq{Ptr,Inter,Slice}", firstWordsCompared(CmpInst::ICMP_EQ));
  table.add("Neq{Ptr,Inter,Slice}", firstWordsCompared(CmpInst::ICMP_NE));
  table.add("CondSelect", [](Lowering &l, const ssa::Value &v) -> Lowered {
    Value *chosen = l.coerce(l.scalar(v, 0), l.scalarType(*v.type));
    Value *other = l.coerce(l.scalar(v, 1), chosen->getType());
    return l.builder.CreateSelect(l.condition(v, 2), chosen, other);
  });
}

} // namespace assay
