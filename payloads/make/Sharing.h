// The dev payload is made again after every edit, and nearly all of it is as before.
#pragma once

#include "support/Files.h"

namespace assay {

/// Puts a file like `from` at `to`: a hard link to `twin` if that has the same bytes and mode, else a copy.
void copyOrShare(const fs::path &from, const fs::path &to, const fs::path &twin);

} // namespace assay
