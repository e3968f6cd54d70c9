// Walks over the layout of an exported type.
#include "ssa/Function.h"

namespace assay::ssa {

static void collectScalars(const Type &type, int64_t start, llvm::SmallVectorImpl<Member> &found) {
  if (type.size == 0) return;
  if (type.isScalar()) found.push_back({start, &type});
  for (const Member &member : type.members)
    for (int64_t i = 0; i < (type.kind == Type::Array ? type.length : 1); i++)
      collectScalars(*member.type, start + member.offset + i * member.type->size, found);
}

llvm::SmallVector<Member, 4> Type::scalars() const {
  llvm::SmallVector<Member, 4> found;
  collectScalars(*this, 0, found);
  return found;
}

void Type::forEachPointer(llvm::function_ref<void(int64_t)> visit, int64_t start) const {
  if (!hasPointers) return;
  if (kind == Pointer) visit(start);
  for (const Member &member : members)
    for (int64_t i = 0; i < (kind == Array ? length : 1); i++)
      member.type->forEachPointer(visit, start + member.offset + i * member.type->size);
}

llvm::BitVector Type::pointerWords() const {
  constexpr int64_t word = 8;
  llvm::BitVector words(hasPointers ? size / word : 0);
  forEachPointer([&](int64_t offset) { words.set(offset / word); });
  return words;
}

} // namespace assay::ssa
