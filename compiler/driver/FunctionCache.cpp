#include "driver/FunctionCache.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace assay {

static std::string hashOf(StringRef first, StringRef second) {
  BLAKE3 hash;
  hash.update(first);
  hash.update(second);
  return toHex(hash.final<20>(), true);
}

std::string FunctionCache::get(StringRef exported, function_ref<std::string()> compile) const {
  if (folder.empty()) return compile();
  std::string key = hashOf(identity, exported);
  std::string shelf = folder + "/" + identity + "/" + key.substr(0, 2), path = shelf + "/" + key;
  // An entry starts with a hash of its key and content, so a damaged one is only a miss.
  if (auto entry = MemoryBuffer::getFile(path)) {
    auto [seal, reply] = (*entry)->getBuffer().split('\n');
    if (seal == hashOf(key, reply)) return reply.str();
  }
  std::string reply = compile();
  // A cache that cannot be written costs time, and changes no result.
  if (!sys::fs::create_directories(shelf))
    consumeError(writeToOutput(path, [&](raw_ostream &out) {
      out << hashOf(key, reply) << "\n" << reply;
      return Error::success();
    }));
  return reply;
}

} // namespace assay
