// Feeds damaged files to the readers of `inspect`. A refusal is the right answer; a crash is not.
#include "ir/Failure.h"
#include "objview/Inspect.h"

#include "llvm/Support/raw_ostream.h"

namespace {
struct Refusal {};
} // namespace

void assay::fail(const llvm::Twine &) { throw Refusal(); }

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  try {
    assay::inspect(llvm::MemoryBufferRef(llvm::StringRef(data, size), "input"), {"closure"}, llvm::nulls());
  } catch (const Refusal &) {
    return 0;
  }
  return 0;
}
