// A folder as a .tar.zst file. The bytes depend on nothing but the files' names, contents and execute bits, and
// unpacking writes nothing outside its folder, whatever the archive says.
#pragma once

#include "support/Files.h"

namespace assay {

struct ArchiveLimits {
  /// GitHub takes no larger file.
  uint64_t packedBytes = (uint64_t{2} << 30) - 1;
  uint64_t unpackedBytes = uint64_t{16} << 30;
  uint64_t entries = 500'000;
};

/// Replaces `archive` atomically. Every entry is below the folder `topName`; empty folders are left out.
void packFolder(const fs::path &folder, const std::string &topName, const fs::path &archive);

/// Unpacks what is below the archive's one top folder into the empty `folder`. A damaged archive is a refusal, and
/// leaves the caller to remove the folder.
void unpackArchive(const fs::path &archive, const fs::path &folder, const ArchiveLimits &limits = {});

} // namespace assay
