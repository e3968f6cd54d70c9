// The core ends its process on a refusal. Here it unwinds instead.
#include "qualifier/test/fuzz/Targets.h"

#include "ir/Failure.h"
#include "objview/Inspect.h"

#include "llvm/Support/raw_ostream.h"

namespace assay {
namespace {
struct Refusal {};
} // namespace

void fail(const llvm::Twine &) { throw Refusal(); }

void fuzzObject(std::string_view bytes) {
  try {
    inspect(llvm::MemoryBufferRef(bytes, "input"), {"closure"}, llvm::nulls());
  } catch (const Refusal &) {
    return;
  }
}

} // namespace assay
