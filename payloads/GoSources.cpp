// Only paths and contents count, since unpacking may change modes.
#include "payloads/GoSources.h"

#include "support/Error.h"
#include "support/Sha256.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

const std::vector<std::string> goSourcePlaces = {"VERSION", "go.env", "lib", "pkg/include", "src", "test"};

/// `path` is relative to the Go root.
bool isGoSource(const std::string &path) {
  // Go's own build writes the defaults of its host into these.
  static const std::set<std::string> ofTheHost = {"src/cmd/cgo/zdefaultcc.go", "src/cmd/go/internal/cfg/zdefaultcc.go",
                                                  "src/cmd/internal/objabi/zbootstrap.go",
                                                  "src/internal/buildcfg/zbootstrap.go"};
  auto holdsIt = [&](const std::string &place) { return path == place || path.starts_with(place + "/"); };
  return std::ranges::any_of(goSourcePlaces, holdsIt) && !ofTheHost.contains(path);
}

std::string hashIfAnySources(const FileList &sources) {
  auto first = sources.lower_bound("src/");
  return first != sources.end() && first->first.starts_with("src/") ? hashOf(sources) : "";
}

/// Links are followed, as they are when the root is copied into a payload.
void addGoSources(const fs::path &goRoot, const std::string &path, FileList &sources) {
  const fs::path file = goRoot / path;
  if (is_regular_file(file) && isGoSource(path)) sources[path] = sha256OfFile(file);
  if (!is_directory(file) || file.filename() == ".git") return;
  if (std::ranges::count(path, '/') > 32)
    throw badInput("{} is nested more than 32 deep; remove the link that loops", file.string());
  for (const fs::directory_entry &entry : fs::directory_iterator(file))
    addGoSources(goRoot, path + "/" + entry.path().filename().string(), sources);
}

} // namespace

std::string hashOfGoSources(const fs::path &goRoot) {
  FileList sources;
  for (const std::string &place : goSourcePlaces) addGoSources(goRoot, place, sources);
  return hashIfAnySources(sources);
}

std::string hashOfGoSources(const FileList &payloadFiles) {
  FileList sources;
  for (const auto &[path, content] : payloadFiles)
    if (path.starts_with("go/") && isGoSource(path.substr(3)))
      sources[path.substr(3)] = content.ends_with(" x") ? content.substr(0, content.size() - 2) : content;
  return hashIfAnySources(sources);
}

std::string knownGoSources(const std::string &version) {
  // conda-forge's go-nocgo.
  static const std::map<std::string, std::string> known = {
      {"1.26.2", "1fc64fa345ae897d479667711754da4fdaa5ef643ec1009ad99ed5875e66591a"},
      {"1.26.3", "2ace501b6a9ac5e5a58579fe75e05d420d830e1ca3fb7938ddf430faca8ffab8"}};
  auto found = known.find(version);
  return found == known.end() ? "" : found->second;
}

} // namespace assay
