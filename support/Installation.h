// An installation is the command and the files that came with it: the compiler's sources, and std's lists.
#pragma once

#include <filesystem>

namespace assay {

/// Beside the running program's folder. In a build tree it is a link to the checkout. It need not exist.
inline std::filesystem::path installedFiles() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/assay";
}

} // namespace assay
