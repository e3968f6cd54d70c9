// Finds and copies Go roots.
#include "payloads/make/GoRoot.h"

#include "payloads/Names.h"
#include "payloads/make/Sharing.h"
#include "support/Environment.h"
#include "support/Error.h"
#include "support/Interrupt.h"

namespace assay {
namespace {

/// A release has "go1.26.3" in VERSION. A build from git has something like "devel go1.27-abcdef" in VERSION.cache.
std::optional<std::string> goVersionOf(const fs::path &folder) {
  std::error_code unreadable;
  if (!exists(folder / "bin/go", unreadable)) return std::nullopt;
  for (const char *name : {"VERSION", "VERSION.cache"}) {
    std::string text = exists(folder / name) ? readFile(folder / name) : "";
    size_t start = text.find("go1");
    if (start == std::string::npos) continue;
    std::string version = text.substr(start + 2, text.find_first_of(" \r\n", start) - start - 2);
    if (isVersion(version)) return version;
  }
  return std::nullopt;
}

} // namespace

GoRoot GoRoot::open(const fs::path &folder) {
  std::optional<std::string> version = goVersionOf(folder);
  if (!version)
    throw badInput("{} is not a Go root: it needs bin/go and a VERSION file; `go env GOROOT` prints one",
                   folder.string());
  return {canonical(folder), *version};
}

std::optional<GoRoot> GoRoot::findIfInstalled(const std::string &version) {
  fs::path cache = environmentVariable("XDG_CACHE_HOME").value_or(environmentVariable("HOME").value_or("") + "/.cache");
  std::optional<fs::path> onPath = findProgram("go");
  for (const fs::path &folder : std::initializer_list<fs::path>{
           environmentVariable("ASSAY_GO_ROOT").value_or(""), environmentVariable("GOROOT").value_or(""),
           onPath ? canonical(*onPath).parent_path().parent_path() : "", "/usr/local/go",
           cache / "assay-tools" / ("go" + version) / "go"})
    if (!folder.empty() && goVersionOf(folder) == version) return open(folder);
  return std::nullopt;
}

GoRoot GoRoot::find(const std::string &version) {
  if (std::optional<GoRoot> found = findIfInstalled(version)) return *found;
  throw environmentError(
      "Go {} was not found; unpack it and set ASSAY_GO_ROOT to its folder, or run ci/setup in a checkout", version);
}

void GoRoot::copyTo(const fs::path &destination, const fs::path &twin) const {
  create_directories(destination);
  size_t rootLength = (path / "").native().size();
  for (fs::recursive_directory_iterator entry(path, fs::directory_options::follow_directory_symlink), end; entry != end;
       ++entry) {
    throwIfInterrupted();
    std::string below = entry->path().native().substr(rootLength);
    fs::path copy = destination / below;
    if (below.starts_with("pkg/tool/") && below.ends_with("/compile")) below += "-stock";
    if (entry.depth() > 32)
      throw badInput("{} is nested more than 32 deep; remove the link that loops", entry->path().string());
    if (entry->path().filename() == ".git")
      entry.disable_recursion_pending();
    else if (entry->is_directory())
      create_directory(copy);
    else
      copyOrShare(entry->path(), copy, twin.empty() ? twin : twin / below);
  }
}

} // namespace assay
