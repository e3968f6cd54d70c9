// Reads the table of functions that Go's runtime itself uses, which stripping leaves in place.
#pragma once

#include "llvm/Support/MemoryBufferRef.h"

#include <string>
#include <vector>

namespace assay {

/// Among a function's flags.
constexpr uint8_t assemblyFlag = 4;

struct GoFunction {
  llvm::StringRef name;
  uint64_t size = 0;
  /// The furthest that SP moves.
  int64_t frame = 0;
  /// False for assembly, and for what the linker or a C compiler made.
  bool isGo = false;
  /// What follows its stack maps, where the bridge puts its mark.
  llvm::StringRef afterMaps;
};

struct GoBinary {
  std::string platform;
  std::vector<GoFunction> functions;
};

GoBinary readGoBinary(llvm::MemoryBufferRef file);

} // namespace assay
