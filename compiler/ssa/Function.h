// A Go function as the bridge exports it: generic SSA with whole calls and
// aggregates, in execution order, with the decisions of Go's ABI allocator.
// docs/compiler.md gives the text form. Names point into that text.
#pragma once

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace assay::ssa {

/// The `!word` tokens of a line.
struct Flags {
  llvm::SmallVector<llvm::StringRef, 2> words;
  bool has(llvm::StringRef word) const { return llvm::is_contained(words, word); }
};

struct Type;

struct Member {
  int64_t offset;
  const Type *type;
};

struct Type {
  enum Kind : uint8_t { Void, Integer, Float, Pointer, Vector, Struct, Array };
  Kind kind;
  int64_t size = 0;
  int64_t align = 1;
  bool hasPointers = false;
  /// Go keeps values of this type in memory, never in SSA.
  bool wide = false;
  /// A length or a capacity, which is never negative.
  bool isLength = false;
  /// A struct's fields, or an array's first element.
  std::vector<Member> members;
  int64_t length = 0;

  bool isScalar() const { return kind != Void && kind != Struct && kind != Array; }
  /// The scalars of a small type, in the order in which Go assigns registers.
  llvm::SmallVector<Member, 4> scalars() const;
  /// Calls `visit` with the offset of each word that the collector follows.
  void forEachPointer(llvm::function_ref<void(int64_t)> visit, int64_t start = 0) const;
  /// One bit for each word, set for those same words; empty if there is none.
  llvm::BitVector pointerWords() const;
};

struct Parameter {
  const Type *type;
  /// The offset in the argument area: of the value itself, or of a register input's spill slot.
  int64_t home;
  /// Names such as R0 and F3. A value with none travels in memory.
  llvm::SmallVector<llvm::StringRef, 3> registers;

  bool inMemory() const { return registers.empty() && type->size > 0; }
};

struct Signature {
  int64_t argumentBytes;
  std::vector<Parameter> inputs, results;
};

struct Variable {
  enum Role : uint8_t { Local, Input, Result, DeferSlot, DeferBits };
  llvm::StringRef name;
  const Type *type;
  Role role = Local;
  /// Which input, result or defer slot.
  unsigned index = 0;
  /// A debugger wants to know where it is.
  bool isShown = false;
};

struct Value {
  unsigned id;
  llvm::StringRef op;
  const Type *type;
  unsigned position;
  int64_t number = 0;
  llvm::SmallVector<unsigned, 3> args;
  const Type *auxType = nullptr;
  const Signature *signature = nullptr;
  std::optional<unsigned> symbol, variable;
  Flags flags;
};

struct Block {
  llvm::SmallVector<unsigned, 2> predecessors, successors;
  std::vector<Value> values;
  /// Its `op` is the block's kind, and its `args` the condition or the results.
  Value end;
};

/// A call of a sanitizer. Its operands are numbers, each added to the pointer in a variable if it names one.
struct LateCall {
  unsigned symbol;
  llvm::SmallVector<std::pair<std::optional<unsigned>, int64_t>, 2> operands;
};

/// Where a recovered panic finds each result: a variable that is the result, or points to it.
struct Recovery {
  unsigned position;
  std::vector<unsigned> homes;
  /// What comes between the deferred calls and the return.
  std::vector<LateCall> afterwards;
};

struct Platform {
  llvm::StringRef os, arch;
  /// GOAMD64's level; on arm64, 1 with LSE atomics.
  int64_t level = 0;
  bool shared = false;
};

/// The position of the function's own declaration.
constexpr unsigned functionPosition = 1;

struct Function {
  Platform platform;
  llvm::StringRef name;
  Flags flags;
  std::deque<Type> types;
  /// The first is the function's own.
  std::deque<Signature> signatures;
  std::vector<llvm::StringRef> symbols;
  /// By symbol: no other shared library can have it.
  llvm::BitVector isLocal;
  std::vector<Variable> variables;
  std::optional<Recovery> recovery;
  std::vector<Block> blocks;
  unsigned valueCount = 0;

  const Signature &signature() const { return signatures.front(); }
};

/// Reads the text form; a malformed text is fatal, with its line.
Function read(llvm::StringRef text);
/// The function's name, without reading the rest.
llvm::StringRef nameIn(llvm::StringRef text);
/// The same function, with labels in place of the names of itself, its symbols and its variables.
std::string withoutNames(llvm::StringRef text);

} // namespace assay::ssa
