// Opens a payload, and builds the environment of its go command.
#include "payloads/Payload.h"

#include "support/Error.h"
#include "support/Text.h"

namespace assay {

Payload Payload::open(const fs::path &root) {
  fs::path file = root / manifestFile;
  if (!exists(file)) throw badInput("{} is not a payload: it has no {}", root.string(), manifestFile);
  Payload payload = {canonical(root), parseManifest(readFile(file), file.string())};
  if (payload.manifest.host != Platform::host())
    throw badInput("{} runs on {}, and this machine is {}; build or fetch it here", payload.manifest.name,
                   payload.manifest.host.str(), Platform::host().str());
  return payload;
}

void Payload::verify() const {
  requireSameFiles(manifest.files, listFiles(root, manifestFile), manifest.name,
                   fmt::format("Remove {}, then build or fetch it again.", root.string()));
}

Environment Payload::goEnvironment(const Home &home, const Platform &target) const {
  Environment environment = {
      {"PATH", (goRoot() / "bin").string() + ":" + environmentVariable("PATH").value_or("/usr/bin:/bin")},
      {"HOME", environmentVariable("HOME").value_or(home.cache)},
      {"TMPDIR", fs::temp_directory_path()},
      {"GOROOT", goRoot()},
      {"GOOS", target.os},
      {"GOARCH", target.arch},
      // The bridged compiler tells Go's cache all that its output depends on. Nothing says that another SDK's does.
      {"GOCACHE", home.cache / (manifest.kind == PayloadKind::Adopted ? "go-build-" + manifest.identity : "go-build")},
      {"GOPATH", home.cache / "gopath"},
      {"GOENV", "off"},
      {"GOWORK", "off"},
      {"GOTOOLCHAIN", "local"},
      {"GOPROXY", "off"},
      {"CGO_ENABLED", "0"},
      {"ASSAY_FUNCTION_CACHE", home.cache / "functions"}};
  std::vector<std::string> flags;
  flags.reserve(manifest.goFlags.size());
  for (const std::string &flag : manifest.goFlags)
    flags.push_back(flag.find(' ') == std::string::npos ? flag : "'" + flag + "'");
  if (!flags.empty()) environment["GOFLAGS"] = join(flags, " ");
  return environment;
}

} // namespace assay
