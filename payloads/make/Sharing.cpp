// The twin is compared, not trusted: it may have been edited, or come from another Go root of the same version.
#include "payloads/make/Sharing.h"

#include <fstream>

namespace assay {
namespace {

bool haveSameBytes(const fs::path &one, const fs::path &other) {
  std::ifstream theirs(other, std::ios::binary);
  std::string piece;
  bool same = true;
  readChunks(one, [&](std::string_view chunk) {
    piece.resize(chunk.size());
    same = same && theirs.read(piece.data(), std::ssize(piece)) && piece == chunk;
  });
  return same && theirs.peek() == std::ifstream::traits_type::eof();
}

} // namespace

void copyOrShare(const fs::path &from, const fs::path &to, const fs::path &twin) {
  std::error_code cannot;
  if (fs::file_status found = symlink_status(twin, cannot);
      is_regular_file(found) && found.permissions() == status(from).permissions() && haveSameBytes(from, twin)) {
    create_hard_link(twin, to, cannot);
    if (!cannot) return;
  }
  copy_file(from, to);
}

} // namespace assay
