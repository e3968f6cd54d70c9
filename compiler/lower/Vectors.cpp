// On amd64, Go's maps match control bytes with a few SSE operations that are already
// in the generic SSA. They become ordinary operations on sixteen bytes.
#include "lower/Lowering.h"

using namespace llvm;

namespace assay {
namespace {

constexpr unsigned laneCount = 16;

Type *byteVector(Lowering &l) { return FixedVectorType::get(l.builder.getInt8Ty(), laneCount); }

/// Makes each byte of the result the byte that `source` names, counting on through the second operand.
Handler shuffle(int (*source)(int lane, int64_t control)) {
  return [=](Lowering &l, const ssa::Value &v) -> Lowered {
    SmallVector<int, laneCount> mask;
    for (unsigned lane = 0; lane < laneCount; lane++) mask.push_back(source(static_cast<int>(lane), v.number));
    return l.builder.CreateShuffleVector(l.scalar(v, 0), l.scalar(v, v.args.size() - 1), mask);
  };
}

} // namespace

void addVectorOperations(Operations &table) {
  table.add("MOVQi2f", [](Lowering &l, const ssa::Value &v) -> Lowered {
    auto &b = l.builder;
    Value *zero = Constant::getNullValue(FixedVectorType::get(b.getInt64Ty(), 2));
    return b.CreateBitCast(b.CreateInsertElement(zero, l.coerce(l.scalar(v, 0), b.getInt64Ty()), uint64_t{0}),
                           byteVector(l));
  });
  table.add("VPBROADCASTB", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.builder.CreateVectorSplat(laneCount, l.coerce(l.scalar(v, 0), l.builder.getInt8Ty()));
  });
  table.add("PSHUFBbroadcast", shuffle([](int, int64_t) { return 0; }));
  table.add("PUNPCKLBW", shuffle([](int lane, int64_t) { return lane / 2 + lane % 2 * static_cast<int>(laneCount); }));
  table.add("PSHUFLW", shuffle([](int lane, int64_t control) {
              return lane >= 8 ? lane : static_cast<int>(control >> (lane & ~1) & 3) * 2 + lane % 2;
            }));
  table.add("PCMPEQB", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.builder.CreateSExt(l.builder.CreateICmpEQ(l.scalar(v, 0), l.scalar(v, 1)), byteVector(l));
  });
  table.add("PSIGNB", [](Lowering &l, const ssa::Value &v) -> Lowered {
    auto &b = l.builder;
    return b.CreateMul(l.scalar(v, 0), b.CreateIntrinsic(byteVector(l), Intrinsic::scmp,
                                                         {l.scalar(v, 1), Constant::getNullValue(byteVector(l))}));
  });
  table.add("PMOVMSKB", [](Lowering &l, const ssa::Value &v) -> Lowered {
    return l.builder.CreateBitCast(l.builder.CreateIsNeg(l.scalar(v, 0)), l.builder.getInt16Ty());
  });
}

} // namespace assay
