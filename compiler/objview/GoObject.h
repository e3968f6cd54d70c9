// Reads the object files of Go's compiler and assembler, alone or in a package's archive.
#pragma once

#include "objview/GoBinary.h"

namespace assay {

struct ObjectRelocation {
  int32_t offset;
  uint8_t size;
  llvm::StringRef type, target;
  int64_t addend;
  /// It does not keep its target in the binary.
  bool isWeak;
};

/// A stretch of code over which one of Go's tables has one value.
struct Run {
  uint64_t start, end;
  int64_t value;
};

/// For each map, the offsets of the words that hold pointers.
using PointerOffsets = std::vector<std::vector<int64_t>>;

struct ObjectSymbol : GoFunction {
  llvm::StringRef kind;
  bool isFunction = false;
  int64_t argumentBytes = 0, localBytes = 0;
  std::vector<ObjectRelocation> relocations;
  std::vector<Run> stackDepths, mapNumbers;
  /// Arguments count up from the first, and locals down from their end.
  PointerOffsets argumentMaps, localMaps;
};

struct GoObject {
  std::string platform;
  std::vector<ObjectSymbol> symbols;
};

bool isGoObject(llvm::MemoryBufferRef file);
GoObject readGoObject(llvm::MemoryBufferRef file);

} // namespace assay
