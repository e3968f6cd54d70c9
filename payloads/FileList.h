// What a tree holds, exactly: the basis for verifying payloads and LLVM prefixes, and for packing them.
#pragma once

#include "support/Files.h"

#include <map>
#include <vector>

namespace assay {

/// A file's path in its tree, and what is there: "SHA256", "SHA256 x" if executable, or "-> TARGET" for a link.
using FileList = std::map<std::string, std::string>;

/// The files and links below `root`, relative and sorted. Links are not followed.
std::vector<std::string> pathsBelow(const fs::path &root);

bool isExecutable(const fs::path &file);

/// Whether a link at the relative `path` stays in its tree. ".." may only open the target: after another link's name it
/// could lead anywhere.
bool linkStaysInside(const fs::path &path, const fs::path &target);

/// Hashes everything below `root` but the file that holds the list.
FileList listFiles(const fs::path &root, const std::string &except = {});

/// One line for each file that is missing, changed or added.
std::vector<std::string> differences(const FileList &expected, const FileList &actual);

/// Throws a refusal that names `what`, the first few differences, and the remedy.
void requireSameFiles(const FileList &expected, const FileList &actual, const std::string &what,
                      const std::string &remedy);

std::string hashOf(const FileList &files);

} // namespace assay
