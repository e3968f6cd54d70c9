// How Go is spelled in LLVM IR: its pointer type, the operations that the
// optimiser must not look into, and the attributes that describe a call.
#pragma once

#include "ir/Compilation.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"

namespace assay {

/// Every Go pointer, global and alloca lives here. The space is non-integral, so
/// that LLVM never turns a pointer into an integer, which the collector would miss.
constexpr unsigned goAddressSpace = 1;

llvm::PointerType *goPointerType(llvm::LLVMContext &context);
inline bool isGoPointer(const llvm::Type *type) {
  return type->isPointerTy() && type->getPointerAddressSpace() == goAddressSpace;
}

llvm::AllocaInst *makeAlloca(llvm::Function &function, llvm::Type *type, llvm::Align align, const llvm::Twine &name);
llvm::Value *offsetPointer(llvm::IRBuilderBase &builder, llvm::Value *pointer, int64_t offset);

struct BaseAndOffset {
  llvm::Value *base;
  /// Absent when some index is not a constant.
  std::optional<int64_t> offset;
};
/// Looks through all address arithmetic.
BaseAndOffset stripOffsets(llvm::Value *pointer, const llvm::DataLayout &layout);

enum class Opaque : uint8_t {
  /// (address, object): keeps an alloca in one piece.
  Object,
  /// (pointer): what it points to is in use here.
  KeepAlive,
  /// (integer): it may be an address, and stays where a preempted scan finds it until here.
  KeepInteger,
  /// The two directions of Go's Convert, which stay in order with calls.
  PointerToInteger,
  IntegerToPointer,
  /// (address, pointer, whether the old pointer is known to be nil): a store with its write barrier.
  BarrierStore,
  /// (to, from, size) and (to, size): large copies and clears of memory with pointers.
  Move,
  Zero,
  /// (to, from, size, type) and (to, size, type): the same, with a write barrier.
  BarrierMove,
  BarrierZero,
  /// Faults as a load from nil does.
  NilFault,
  CallerPC,
  /// The caller's SP and this function's, as they are now.
  CallerSP,
  OwnSP,
};

llvm::CallInst *callOpaque(llvm::IRBuilderBase &builder, Opaque operation, llvm::ArrayRef<llvm::Value *> args);
std::optional<Opaque> opaqueOperation(const llvm::Value *value);
/// The calls of one operation, in the function's order.
llvm::SmallVector<llvm::CallInst *> findOpaque(llvm::Function &function, Opaque operation);

/// Attributes of calls and of their parameters.
namespace attribute {
constexpr llvm::StringLiteral kind = "go-call";
constexpr llvm::StringLiteral argumentBytes = "go-argument-bytes";
constexpr llvm::StringLiteral abi0 = "go-abi0";
constexpr llvm::StringLiteral shallow = "go-shallow";
constexpr llvm::StringLiteral recovery = "go-recovery";
constexpr llvm::StringLiteral boundsCode = "go-bounds-code";
/// A copy that may be preempted anywhere: it has no pointers, or is inside a write barrier's range already.
constexpr llvm::StringLiteral needsNoGuard = "go-needs-no-guard";
/// A pointer to the home of a result that travels in memory, and which result that is.
constexpr llvm::StringLiteral result = "goret";
constexpr llvm::StringLiteral resultIndex = "goretindex";
/// A carrier's offset in the argument area, and the size of its value.
constexpr llvm::StringLiteral offset = "go-offset";
constexpr llvm::StringLiteral size = "go-size";
} // namespace attribute

void setAttribute(llvm::CallInst *call, llvm::StringRef name, const llvm::Twine &value = "");
int64_t integerValue(llvm::Attribute attribute);

void setCallKind(llvm::CallInst *call, CallKind kind);
/// Absent for anything but a call of Go code or of one of the runtime's helpers.
std::optional<CallKind> callKind(const llvm::Value *value);
inline bool isSafepoint(const llvm::Value *value) {
  auto kind = callKind(value);
  return kind == CallKind::Ordinary || kind == CallKind::Bounds;
}

/// Declares a function or a variable. `relocationTarget` is as in Compilation::symbols.
llvm::Function *declareFunction(Compilation &unit, llvm::StringRef name, llvm::StringRef relocationTarget,
                                llvm::FunctionType *type);
llvm::GlobalVariable *declareVariable(Compilation &unit, llvm::StringRef name, llvm::StringRef relocationTarget);
/// Calls a function of the runtime whose arguments all travel in registers.
llvm::CallInst *callHelper(Compilation &unit, llvm::IRBuilderBase &builder, llvm::StringRef name, CallKind kind,
                           llvm::Type *result, llvm::ArrayRef<llvm::Value *> args);

/// Marks a branch that is an unchanged nil check.
constexpr unsigned nilCheckMetadata = llvm::LLVMContext::MD_make_implicit;

/// Visits each use of `address` and of constant offsets from it, while `visit` returns true.
bool forEachAccess(llvm::Value *address, const llvm::DataLayout &layout,
                   llvm::function_ref<bool(llvm::Use &, int64_t)> visit, int64_t offset = 0);
/// Whether the use is the address of a load or a store.
bool isAddressOperand(const llvm::Use &use);

/// For anything but a load or a store, this is NotAtomic.
llvm::AtomicOrdering orderingOf(const llvm::Instruction &instruction);
void setOrder(llvm::Instruction &access, bool isVolatile, llvm::AtomicOrdering ordering);
/// Copies with loads and then stores of the largest pieces up to `widest` bytes. With no `from`, it clears.
void copyInPieces(llvm::IRBuilderBase &builder, llvm::Value *to, llvm::Value *from, int64_t size, int64_t widest,
                  bool isVolatile = false);

/// Replaces each of these phis that merges only one value, and then those that this makes so.
void removeTrivialPhis(llvm::ArrayRef<llvm::PHINode *> merges);

/// Inline assembly with side effects, which therefore keeps its place.
llvm::CallInst *callAssembly(llvm::IRBuilderBase &builder, const llvm::Twine &text, llvm::StringRef constraints,
                             llvm::Type *result, llvm::ArrayRef<llvm::Value *> args = {});

} // namespace assay
