// A staging folder whose lock is free has lost its owner.
#include "payloads/Staging.h"

namespace assay {

Staging::Staging(const Home &home) {
  fs::path parent = home.state / "staging";
  FileLock sweeping(parent / "lock");
  for (const fs::directory_entry &other : fs::directory_iterator(parent)) {
    std::error_code ownerIsRemovingIt;
    if (exists(other.path() / "lock", ownerIsRemovingIt) && FileLock::tryAcquire(other.path() / "lock"))
      remove_all(other.path(), ownerIsRemovingIt);
  }
  folder.emplace(parent, "");
  inUse.emplace(scratch() / "lock");
  create_directory(tree());
}

void Staging::discard(const Home &home, const fs::path &tree) {
  Staging bin(home);
  fs::rename(tree, bin.tree());
}

} // namespace assay
