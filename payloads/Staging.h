// A place to assemble a tree out of sight, on the store's file system, so that one rename makes it visible. What a
// killed command left here is swept up by the next one.
#pragma once

#include "support/Files.h"
#include "support/Home.h"

namespace assay {

class Staging {
public:
  explicit Staging(const Home &home);

  /// An empty folder, which may be renamed away.
  fs::path tree() const { return scratch() / "tree"; }
  /// The folder around it, for other files.
  const fs::path &scratch() const { return folder->path(); }

  /// Takes a tree out of sight at once, and then deletes it.
  static void discard(const Home &home, const fs::path &tree);

private:
  std::optional<FileLock> inUse;
  std::optional<TemporaryFolder> folder;
};

} // namespace assay
