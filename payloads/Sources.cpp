// Finds the sources, and compares them with their commit.
#include "payloads/Sources.h"

#include "payloads/FileList.h"
#include "payloads/Git.h"
#include "support/Error.h"
#include "support/Installation.h"
#include "support/Sha256.h"
#include "support/Text.h"

#include <charconv>

namespace assay {
namespace {

bool holdsSources(const fs::path &folder) {
  std::error_code unreadable;
  return exists(folder / "compiler/CMakeLists.txt", unreadable) && exists(folder / Sources::lockPath, unreadable);
}

bool isBuildInput(const std::string &path) {
  return !path.starts_with("compiler/test/") && path.find("/.") == std::string::npos && !path.ends_with('~');
}

struct CommittedFiles {
  std::string revision;
  std::map<std::string, std::string> blobs;
};

/// An installation has no repository. cmake/RecordCommit.cmake leaves it the output of `git ls-tree` instead.
CommittedFiles committedFiles(const fs::path &root) {
  if (std::optional<GitRepository> repository = GitRepository::open(root)) {
    std::optional<std::string> head = repository->commit("HEAD");
    return head ? CommittedFiles{*head, repository->blobsAt(*head, "compiler")} : CommittedFiles{};
  }
  fs::path record = root / "commit.txt";
  if (!exists(record)) return {};
  std::vector<std::string> lines = splitLines(readFile(record));
  if (lines.size() < 2 || lines[0] != "version 1")
    throw badInput("{} is not of version 1; install assay again", record.string());
  CommittedFiles committed = {lines[1], {}};
  for (const std::string &line : lines)
    if (size_t tab = line.find('\t'); tab != std::string::npos && tab >= 40)
      committed.blobs[line.substr(tab + 1)] = line.substr(tab - 40, 40);
  return committed;
}

int leadingNumber(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// 0 if the variable is not set.
int numberSetIn(std::string_view cmakeLists, const std::string &variable) {
  const std::string setting = "set(" + variable + " ";
  size_t start = cmakeLists.find(setting);
  return start == std::string_view::npos ? 0 : leadingNumber(cmakeLists.substr(start + setting.size()));
}

} // namespace

Sources Sources::locate(const fs::path &given) {
  if (!given.empty()) {
    if (!holdsSources(given))
      throw badInput("{} is not a checkout of assay: it needs compiler/ and {}", given.string(), lockPath);
    return {canonical(given)};
  }
  if (std::optional<Sources> found = nearest()) return *found;
  throw environmentError("assay's sources are not in {}; install assay again, or name a checkout with --source",
                         installedFiles().string());
}

std::optional<Sources> Sources::nearest() {
  for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
    if (holdsSources(folder)) return Sources{folder};
    if (!folder.has_relative_path()) break;
  }
  return installed();
}

std::optional<Sources> Sources::installed() {
  if (!holdsSources(installedFiles())) return std::nullopt;
  return Sources{canonical(installedFiles())};
}

std::string Sources::revision() const { return committedFiles(root).revision; }

CompilerSources Sources::compiler() const {
  CompilerSources sources;
  std::map<std::string, std::string> blobs;
  Sha256 hash;
  for (const std::string &below : pathsBelow(root / "compiler")) {
    std::string path = "compiler/" + below;
    if (!isBuildInput(path)) continue;
    const std::string &content = sources.files[path] = readFile(root / path);
    hash.field(path).field(content);
    blobs[path] = GitRepository::blobId(content);
  }
  sources.hash = hash.finish();
  const std::string &cmakeLists = sources.files.at("compiler/CMakeLists.txt");
  sources.newestLlvm = numberSetIn(cmakeLists, "ASSAY_LLVM_MAJOR");
  sources.oldestLlvm = numberSetIn(cmakeLists, "ASSAY_LLVM_OLDEST");
  if (sources.newestLlvm == 0) throw badInput("compiler/CMakeLists.txt lacks the line set(ASSAY_LLVM_MAJOR N)");

  CommittedFiles committed = committedFiles(root);
  std::erase_if(committed.blobs, [](const auto &entry) { return !isBuildInput(entry.first); });
  sources.revision = committed.revision;
  sources.dirty = blobs != committed.blobs;
  return sources;
}

void CompilerSources::copyTo(const fs::path &folder) const {
  create_directories(folder / "compiler");
  for (const std::string &below : pathsBelow(folder / "compiler"))
    if (!files.contains("compiler/" + below)) fs::remove(folder / "compiler" / below);
  for (const auto &[path, content] : files) {
    if (is_regular_file(folder / path) && readFile(folder / path) == content) continue;
    removeTree(folder / path);
    writeFileAtomically(folder / path, content);
  }
}

void CompilerSources::requireSupport(const std::string &version, const std::string &what) const {
  if (leadingNumber(version) < oldestLlvm)
    throw badInput("{} is LLVM {}, and the compiler needs LLVM {} or later; choose a newer one", what, version,
                   oldestLlvm);
}

bool CompilerSources::isOlderThan(const std::string &llvmVersion) const {
  return newestLlvm < leadingNumber(llvmVersion);
}

} // namespace assay
