// Answers "who compiled each function" from the file that really ran.
#pragma once

#include "llvm/Support/MemoryBufferRef.h"

#include <string>
#include <vector>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace assay {

struct InspectRequest {
  std::string scope;
  std::vector<std::string> packages;
  /// If set, only this function is listed. The counts are always the whole file's.
  std::string function;
};

/// Writes the JSON of docs/compiler-interface.md. A file that cannot be read is fatal.
void inspect(llvm::MemoryBufferRef file, const InspectRequest &request, llvm::raw_ostream &out);

} // namespace assay
