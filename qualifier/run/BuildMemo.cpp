// A file is known by its inode and its change time, which, unlike the modification time, no program can set back. A
// folder's change time covers the names in it.
#include "qualifier/run/BuildMemo.h"

#include "qualifier/record/Codec.h"
#include "qualifier/run/CacheEntry.h"
#include "support/Sha256.h"

#include <sys/stat.h>

#include <algorithm>

namespace assay {
namespace {

/// False if the file is so new that a further change could get the same time, or have come after the build read it.
bool addFileStamp(Sha256 &stamp, const fs::path &path, std::chrono::system_clock::time_point started) {
  using namespace std::chrono;
  struct stat found = {};
  if (stat(path.c_str(), &found) != 0) {
    bool absent = errno == ENOENT || errno == ENOTDIR;
    stamp.field("absent");
    return absent;
  }
  nanoseconds changed = seconds(found.st_ctim.tv_sec) + nanoseconds(found.st_ctim.tv_nsec);
  stamp.field(fmt::format("{} {} {} {} {} {}", found.st_dev, found.st_ino, found.st_size, found.st_mtim.tv_sec,
                          found.st_mtim.tv_nsec, changed.count()));
  milliseconds clockTick(found.st_ctim.tv_nsec == 0 ? 2000 : 20);
  return changed + clockTick < started.time_since_epoch();
}

std::optional<std::string> stampOfPlace(const fs::path &path, std::chrono::system_clock::time_point started) try {
  Sha256 stamp;
  if (is_directory(path))
    for (const fs::directory_entry &entry : fs::directory_iterator(path))
      if (!entry.is_directory() && !addFileStamp(stamp, entry, started)) return std::nullopt;
  if (!addFileStamp(stamp, path, started)) return std::nullopt;
  return stamp.finish();
} catch (const fs::filesystem_error &) {
  return std::nullopt;
}

/// Where the files would be that decide which module a folder belongs to, and what its imports mean.
void addModuleFiles(std::set<std::string> &paths, fs::path folder) {
  for (;; folder = folder.parent_path()) {
    for (const char *name : {"go.mod", "go.sum", "vendor"}) paths.insert(folder / name);
    if (!folder.has_relative_path()) return;
  }
}

} // namespace

BuildMemo::BuildMemo(const Go &go)
    : folder(go.home.cache / "builds"), linksAlone(go.build.ldflags.empty() && go.build.buildmode.empty()) {
  // The C compiler, and the tools of a dev or an adopted payload, may be anywhere.
  if (go.build.cgo || go.payload.manifest.kind != PayloadKind::Built) return;
  fs::path directory = go.directory.empty() ? fs::current_path() : go.directory;
  // Another assay may give the go command other flags.
  std::set<std::string> paths = {"/proc/self/exe", go.payload.goRoot() / "pkg/tool" / Platform::host().str('_')};
  for (const char *place : {"bin", "lib", "go", "go/bin", "go/pkg/include"}) paths.insert(go.payload.root / place);
  if (!go.build.llvmPlugin.empty()) paths.insert(go.build.llvmPlugin);
  addModuleFiles(paths, directory);
  std::optional<std::string> stamp = stampOf({paths.begin(), paths.end()});
  if (!stamp) return;
  Sha256 hash;
  hash.field(*stamp).field(go.payload.manifest.identity).field(encodePlan({.build = go.build}));
  for (const auto &[name, value] : go.environment()) hash.field(name).field(value);
  setting = hash.finish();
}

std::optional<std::string> BuildMemo::stampOf(const std::vector<std::string> &paths) {
  Sha256 hash;
  for (const std::string &path : paths) {
    auto known = stamps.find(path);
    if (known == stamps.end()) known = stamps.emplace(path, stampOfPlace(path, started)).first;
    const std::optional<std::string> &stamp = known->second;
    if (!stamp) return std::nullopt;
    hash.field(path).field(*stamp);
  }
  return hash.finish();
}

fs::path BuildMemo::entryOf(const std::string &package) const {
  return folder / Sha256().field(setting.value_or("")).field(package).finish();
}

std::optional<Compiled> BuildMemo::recall(const std::string &package) {
  if (!setting) return std::nullopt;
  return readEntry(entryOf(package), [&](const Json &entry) -> std::optional<Compiled> {
    if (stampOf(entry.at("paths")) != entry.at("stamp").get<std::string>()) return std::nullopt;
    return Compiled{
        .contentKey = entry.at("content"), .closure = entry.at("closure"), .sourceFolders = entry.at("sources")};
  });
}

void BuildMemo::remember(const std::string &package, const Compiled &compiled) {
  // Only the go command knows which files are embedded, and how another module is chosen.
  if (!setting || !compiled.error.empty() || compiled.usesOtherModules ||
      std::ranges::binary_search(compiled.closure, "embed"))
    return;
  if (std::optional<Compiled> known = recall(package); known && known->contentKey == compiled.contentKey) return;
  std::set<std::string> paths(compiled.standardFolders.begin(), compiled.standardFolders.end());
  for (const fs::path &source : compiled.sourceFolders) {
    paths.insert(source);
    addModuleFiles(paths, source);
  }
  if (std::optional<std::string> stamp = stampOf({paths.begin(), paths.end()}))
    writeEntry(entryOf(package), {{"paths", paths},
                                  {"stamp", *stamp},
                                  {"content", compiled.contentKey},
                                  {"closure", compiled.closure},
                                  {"sources", compiled.sourceFolders}});
}

std::optional<std::string> BuildMemo::keyOfBinary(const std::string &package, const Compiled &compiled) const {
  if (!setting || !linksAlone || !compiled.error.empty()) return std::nullopt;
  return Sha256().field(*setting).field(package).field(compiled.contentKey).finish();
}

bool BuildMemo::stillHolds(const std::string &package, const Compiled &compiled) const {
  BuildMemo afresh = *this;
  afresh.stamps.clear();
  std::optional<Compiled> known = afresh.recall(package);
  return known && known->contentKey == compiled.contentKey;
}

} // namespace assay
