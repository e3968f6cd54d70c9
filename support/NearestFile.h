// The go command finds its module and its workspace by looking upwards.
#pragma once

#include <filesystem>
#include <optional>

namespace assay {

/// The regular file of that name in `start`, or in the nearest folder above it that has one.
inline std::optional<std::filesystem::path> nearestFile(const std::filesystem::path &start, const char *name) {
  std::error_code unreadable;
  for (std::filesystem::path folder = absolute(start);; folder = folder.parent_path()) {
    if (is_regular_file(folder / name, unreadable)) return folder / name;
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

} // namespace assay
