// Turns Go's SSA into LLVM IR. A Go value becomes its scalars, so no LLVM
// aggregate holds a pointer; a value too wide for SSA is known by its address.
// Go has no undefined behaviour, so nothing here claims nsw, inbounds or the like.
#pragma once

#include "debug/Passes.h"
#include "ir/Vocabulary.h"

#include "llvm/IR/ConstantRange.h"

#include <functional>

namespace assay {

/// Builds `unit.function`.
void lower(Compilation &unit);

struct Lowered {
  Lowered() = default;
  Lowered(llvm::Value *scalar) : parts{scalar} {}
  Lowered(llvm::ArrayRef<llvm::Value *> scalars) : parts(scalars) {}
  static Lowered at(llvm::Value *address) {
    Lowered value;
    value.address = address;
    return value;
  }

  llvm::SmallVector<llvm::Value *, 3> parts;
  llvm::Value *address = nullptr;
};

class Lowering;
using Handler = std::function<Lowered(Lowering &, const ssa::Value &)>;

/// Go's operations by name. Each family adds its own.
class Operations {
public:
  /// `pattern` lists names, in which `{a,b}` stands for each of its choices.
  void add(llvm::StringRef pattern, const Handler &handler);
  const Handler *find(llvm::StringRef name) const;

private:
  llvm::StringMap<Handler> handlers;
};

void addIntegerOperations(Operations &table);
void addFloatOperations(Operations &table);
void addAggregateOperations(Operations &table);
void addMemoryOperations(Operations &table);
void addAtomicOperations(Operations &table);
void addCallOperations(Operations &table);
void addVectorOperations(Operations &table);
void addSliceOperations(Operations &table);

inline llvm::ConstantRange rangeOfLength() { return {llvm::APInt::getZero(64), llvm::APInt::getSignedMinValue(64)}; }

/// A signature as an LLVM type: register scalars, then byval and goret carriers, then the closure context.
struct Prototype {
  llvm::FunctionType *type;
  llvm::AttributeList attributes;
};

class Lowering {
public:
  explicit Lowering(Compilation &unit);
  void run();

  Compilation &unit;
  const Target &target;
  llvm::IRBuilder<> builder;

  llvm::Type *scalarType(const ssa::Type &type);
  /// The type in memory, with explicit padding.
  llvm::Type *memoryType(const ssa::Type &type);
  llvm::Type *pointerType() { return builder.getPtrTy(goAddressSpace); }

  const Lowered &operand(const ssa::Value &user, unsigned index);
  const ssa::Value &definition(const ssa::Value &user, unsigned index);
  llvm::Value *scalar(const ssa::Value &user, unsigned index);
  llvm::Value *integer(const ssa::Value &user, unsigned index);
  llvm::Value *pointer(const ssa::Value &user, unsigned index);
  llvm::Value *condition(const ssa::Value &user, unsigned index);
  /// A Go bool is a byte.
  llvm::Value *boolean(llvm::Value *bit) { return builder.CreateZExt(bit, builder.getInt8Ty()); }
  /// Go's SSA mixes integers with pointers that the collector ignores, and lets a narrow use ignore upper bits.
  llvm::Value *coerce(llvm::Value *value, llvm::Type *type);
  /// The scalars of `value` as those of `type`, loaded if it is in memory.
  llvm::SmallVector<llvm::Value *, 3> scalarsOf(const Lowered &value, const ssa::Type &type);

  // Memory.cpp
  llvm::Value *loadScalar(llvm::Value *address, const ssa::Type &type);
  Lowered load(llvm::Value *address, const ssa::Type &type);
  void store(llvm::Value *address, const Lowered &value, const ssa::Type &type);
  void copy(llvm::Value *to, llvm::Value *from, const ssa::Type &type, int64_t size);
  /// Leaves the builder where `address` is not nil; otherwise the program faults, at the current position.
  void checkNotNil(llvm::Value *address);

  // Variables.cpp
  llvm::Value *variableAddress(unsigned variable);
  llvm::AllocaInst *temporary(const ssa::Type &type, const llvm::Twine &name);

  // Signatures.cpp
  Prototype prototype(const ssa::Signature &signature, bool hasContext);
  void returnResults(llvm::ArrayRef<Lowered> results);
  std::vector<Lowered> inputs;
  /// For each result, its goret carrier or null.
  std::vector<llvm::Value *> resultHomes;
  llvm::Value *closureContext = nullptr;
  /// The results of each call, by its value's id.
  llvm::DenseMap<unsigned, std::vector<Lowered>> callResults;

  llvm::Value *symbolAddress(unsigned symbol);

  // SliceMasks.cpp
  std::vector<llvm::SExtInst *> sliceMasks;

private:
  void defineFunction();
  void declareVariables();
  void settleVariables();
  void buildRecovery();
  void lowerBlock(unsigned number);
  void lowerEnd(const ssa::Block &block);
  void completePhis();
  void recoverPointerLoops();
  void settleSliceMasks();
  void keepIntegerAddresses();
  void keepBenchmarkLoops();

  // Sanitizers.cpp
  void callSanitizer();
  void callLate(const ssa::LateCall &late);
  void noteReturnTaken(unsigned position);

  std::vector<Lowered> values;
  std::vector<const ssa::Value *> definitions;
  std::vector<llvm::Value *> variables;
  std::vector<ShownValue> shownValues;
  /// For each Go block, the LLVM blocks where it starts and ends.
  std::vector<llvm::BasicBlock *> starts, ends;
  llvm::BasicBlock *recovery = nullptr;
  /// Holds the position of the return that led there, if a sanitizer's report may name it.
  llvm::AllocaInst *returnTaken = nullptr;
  struct Storage {
    llvm::AllocaInst *address;
    const ssa::Type *type;
    std::optional<unsigned> variable;
  };
  std::vector<Storage> storage;
  llvm::DenseMap<unsigned, llvm::Value *> symbols;
};

} // namespace assay
