// Floating-point operations. LLVM gets no licence to contract or reorder. A product is fused into a sum by the rules of
// stock Go's back end, with the bridge's word on what those leave apart. docs/compiler.md names the one difference.
#include "lower/Lowering.h"
#include "target/Target.h"

#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace assay {
namespace {

/// The same number, in which no product can be seen. LLVM removes the instruction.
Value *rounded(Lowering &l, Value *x) { return l.builder.Insert(new BitCastInst(x, x->getType())); }

struct Product {
  Value *x, *y;
  bool negated;
};

std::optional<Product> productIn(Value *value, Target::Fusion fusion) {
  Product product{};
  auto dropSigns = [&](Value *&signedValue) {
    while (fusion == Target::Fusion::Signed && isa<UnaryOperator>(signedValue)) {
      signedValue = cast<UnaryOperator>(signedValue)->getOperand(0);
      product.negated = !product.negated;
    }
  };
  dropSigns(value);
  if (!match(value, m_FMul(m_Value(product.x), m_Value(product.y)))) return std::nullopt;
  dropSigns(product.x);
  dropSigns(product.y);
  return product;
}

Lowered addOrSubtract(Lowering &l, const ssa::Value &v) {
  auto &b = l.builder;
  Target::Fusion fusion = v.flags.has("fuse") ? l.target.fusion : Target::Fusion::None;
  bool subtracts = v.op.starts_with("Sub");
  // Of two products, amd64's rules take the first. arm64's take one without a sign, and then the second.
  unsigned preferred = fusion == Target::Fusion::Signed ? 1 : 0;
  if (fusion == Target::Fusion::Signed || (fusion == Target::Fusion::Sums && !subtracts))
    for (bool negated : {false, true})
      for (unsigned side : {preferred, 1 - preferred}) {
        std::optional<Product> product = productIn(l.scalar(v, side), fusion);
        if (!product || product->negated != negated) continue;
        Value *x = product->x, *addend = l.scalar(v, 1 - side);
        if (negated != (subtracts && side == 1)) x = b.CreateFNeg(x);
        if (subtracts && side == 0) addend = b.CreateFNeg(addend);
        return l.target.multiplyAdd(b, x, product->y, addend);
      }
  return b.CreateBinOp(subtracts ? Instruction::FSub : Instruction::FAdd, l.scalar(v, 0), l.scalar(v, 1));
}

Handler floatComparison(CmpInst::Predicate predicate) {
  return [=](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.boolean(l.builder.CreateFCmp(predicate, l.scalar(v, 0), l.scalar(v, 1)));
  };
}

Handler floatIntrinsic(Intrinsic::ID operation) {
  return [=](Lowering &l, const ssa::Value &v) -> Lowered {
    SmallVector<Value *> args;
    for (size_t i = 0; i < v.args.size(); i++) args.push_back(l.scalar(v, i));
    return l.builder.CreateIntrinsic(operation, {l.scalarType(*v.type)}, args);
  };
}

Handler rounding(Target::Rounding mode) {
  return [=](Lowering &l, const ssa::Value &v) -> Lowered { return l.target.round(l.builder, l.scalar(v, 0), mode); };
}

Handler toFloat(Instruction::CastOps conversion, unsigned bits) {
  return [=](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.builder.CreateCast(conversion, l.coerce(l.scalar(v, 0), l.builder.getIntNTy(bits)), l.scalarType(*v.type));
  };
}

Handler toInteger(unsigned bits) {
  return [=](Lowering &l, const ssa::Value &v) -> Lowered {
    auto &b = l.builder;
    Type *type = b.getIntNTy(bits);
    Value *x = l.scalar(v, 0);
    if (v.op.ends_with("U")) return b.CreateIntrinsic(Intrinsic::fptoui_sat, {type, x->getType()}, {x});
    Value *converted = l.target.floatToInteger(b, x, type);
    if (!v.flags.has("saturate")) return converted;
    // Under -d=converthash, a positive number that overflows gives the largest integer instead of the smallest.
    Value *positive = b.CreateIsNotNeg(b.CreateBitCast(x, b.getIntNTy(x->getType()->getScalarSizeInBits())));
    return b.CreateSelect(b.CreateAnd(positive, b.CreateIsNeg(converted)), b.CreateNot(converted), converted);
  };
}

} // namespace

void addFloatOperations(Operations &table) {
  // Go keeps a constant of either size as the bits of a float64.
  table.add("Const{32,64}F", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return ConstantFP::get(l.scalarType(*v.type), bit_cast<double>(v.number));
  });
  table.add("{Add,Sub}{32,64}F", addOrSubtract);
  table.add("Mul{32,64}F", [](Lowering &l, const ssa::Value &v) -> Lowered {
    Value *product = l.builder.CreateFMul(l.scalar(v, 0), l.scalar(v, 1));
    return v.flags.has("fuse") ? product : rounded(l, product);
  });
  table.add("Div{32,64}F", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.builder.CreateFDiv(l.scalar(v, 0), l.scalar(v, 1));
  });
  table.add("Round{32,64}F", [](Lowering &l, const ssa::Value &v) -> Lowered { return rounded(l, l.scalar(v, 0)); });
  table.add("Neg{32,64}F",
            [](Lowering &l, const ssa::Value &v) -> Lowered { return l.builder.CreateFNeg(l.scalar(v, 0)); });
  table.add("Eq{32,64}F", floatComparison(CmpInst::FCMP_OEQ));
  table.add("Neq{32,64}F", floatComparison(CmpInst::FCMP_UNE));
  table.add("Less{32,64}F", floatComparison(CmpInst::FCMP_OLT));
  table.add("Leq{32,64}F", floatComparison(CmpInst::FCMP_OLE));
  table.add("Sqrt{,32}", floatIntrinsic(Intrinsic::sqrt));
  table.add("Copysign", floatIntrinsic(Intrinsic::copysign));
  table.add("Min{32,64}F", floatIntrinsic(Intrinsic::minimum));
  table.add("Max{32,64}F", floatIntrinsic(Intrinsic::maximum));
  table.add("RoundToEven", rounding(Target::Rounding::ToEven));
  table.add("Floor", rounding(Target::Rounding::Down));
  table.add("Ceil", rounding(Target::Rounding::Up));
  table.add("Trunc", rounding(Target::Rounding::ToZero));
  table.add("Round", rounding(Target::Rounding::Away));
  table.add("Abs",
            [](Lowering &l, const ssa::Value &v) -> Lowered { return l.target.absolute(l.builder, l.scalar(v, 0)); });
  table.add("FMA", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.target.multiplyAdd(l.builder, l.scalar(v, 0), l.scalar(v, 1), l.scalar(v, 2));
  });
  table.add("Cvt32Fto64F Cvt64Fto32F", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.builder.CreateFPCast(l.scalar(v, 0), l.scalarType(*v.type));
  });
  table.add("Cvt32to{32,64}F", toFloat(Instruction::SIToFP, 32));
  table.add("Cvt64to{32,64}F", toFloat(Instruction::SIToFP, 64));
  table.add("Cvt32Uto{32,64}F", toFloat(Instruction::UIToFP, 32));
  table.add("Cvt64Uto{32,64}F", toFloat(Instruction::UIToFP, 64));
  table.add("Cvt{32,64}Fto32{,U}", toInteger(32));
  table.add("Cvt{32,64}Fto64{,U}", toInteger(64));
}

} // namespace assay
