// Which Go, exactly. A version does not say that: a Go root is a folder that anyone can edit, tests included.
#pragma once

#include "payloads/FileList.h"

namespace assay {

/// Hashes Go's sources and tests, and nothing that depends on the host. Empty if the folder has none.
std::string hashOfGoSources(const fs::path &goRoot);
/// The same, from a payload's list of files.
std::string hashOfGoSources(const FileList &payloadFiles);

/// The hash of the build of that version which ci/setup installs; empty if there is none.
std::string knownGoSources(const std::string &version);

} // namespace assay
