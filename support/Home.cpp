// ASSAY_HOME and the XDG base directories.
#include "support/Home.h"

#include "support/Environment.h"
#include "support/Error.h"

namespace assay {
namespace {

std::filesystem::path xdgFolder(const char *variable, const char *underHome) {
  // The XDG specification has relative paths ignored.
  if (auto folder = environmentVariable(variable); folder && folder->starts_with('/')) return *folder;
  if (auto home = environmentVariable("HOME")) return std::filesystem::absolute(*home) / underHome;
  throw environmentError("neither ASSAY_HOME nor HOME is set; set ASSAY_HOME to a folder for assay's files");
}

} // namespace

Home Home::fromEnvironment() {
  if (auto root = environmentVariable("ASSAY_HOME")) return at(*root);
  return {xdgFolder("XDG_CACHE_HOME", ".cache") / "assay", xdgFolder("XDG_STATE_HOME", ".local/state") / "assay"};
}

Home Home::at(const std::filesystem::path &root) {
  std::filesystem::path folder = absolute(root).lexically_normal();
  return {folder / "cache", folder / "state"};
}

} // namespace assay
