#include "driver/FunctionCache.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <tuple>

using namespace llvm;

namespace assay {

static std::string hashOf(StringRef first, StringRef second) {
  BLAKE3 hash;
  hash.update(first);
  hash.update(second);
  return toHex(hash.final<20>(), true);
}

/// An entry starts with a hash of its key and content, so a damaged or half-written one is only a miss.
static std::optional<std::string> replyIn(const ErrorOr<std::unique_ptr<MemoryBuffer>> &entry, StringRef key) {
  if (!entry) return std::nullopt;
  auto [seal, reply] = (*entry)->getBuffer().split('\n');
  return seal == hashOf(key, reply) ? std::optional(reply.str()) : std::nullopt;
}

std::string FunctionCache::get(StringRef exported, function_ref<std::string()> compile) const {
  constexpr bool mayChange = true;
  if (folder.empty()) return compile();
  std::string key = hashOf(identity, exported);
  std::string shelf = folder + "/" + identity + "/" + key.substr(0, 2), path = shelf + "/" + key;
  if (std::optional<std::string> reply = replyIn(MemoryBuffer::getFile(path, false, true, mayChange), key))
    return *reply;

  // A cache that cannot be written costs time, and changes no result.
  int file = -1;
  if (sys::fs::create_directories(shelf) ||
      sys::fs::openFileForReadWrite(path, file, sys::fs::CD_OpenAlways, sys::fs::OF_None))
    return compile();
  raw_fd_ostream out(file, true);
  // Go compiles the variants of a package side by side. One process does the work; the others wait, but not for ever,
  // since it may have been stopped. Closing the file gives up the lock, so it is read through this descriptor.
  std::ignore = sys::fs::tryLockFile(file, std::chrono::seconds(10));
  if (std::optional<std::string> reply = replyIn(MemoryBuffer::getOpenFile(file, path, -1, true, mayChange), key))
    return *reply;
  std::string reply = compile();
  out.seek(0);
  out << hashOf(key, reply) << "\n" << reply;
  std::ignore = sys::fs::resize_file(file, out.tell());
  out.close();
  out.clear_error();
  return reply;
}

} // namespace assay
