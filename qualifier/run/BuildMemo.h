// The go command needs a large part of a second to find that a build is up to date. This remembers which code it made
// of each package, and answers in its place while no file that could matter has been touched. In any doubt it has no
// answer.
#pragma once

#include "qualifier/go/Builder.h"

namespace assay {

class BuildMemo {
public:
  /// Must be made before the compilations that it is to remember.
  explicit BuildMemo(const Go &go);

  /// The Compiled::contentKey that compiling the package now would give.
  std::optional<std::string> contentKeyOf(const std::string &package);
  void remember(const std::string &package, const Compiled &compiled);

private:
  /// Changes when any of these files does, or a file directly in one of these folders. Nothing if one changed too
  /// recently, or cannot be looked at.
  std::optional<std::string> stampOf(const std::vector<std::string> &paths);
  fs::path entryOf(const std::string &package) const;

  fs::path folder;
  std::chrono::system_clock::time_point started = std::chrono::system_clock::now();
  std::map<std::string, std::optional<std::string>> stamps;
  /// Hashes the settings, the tools and the module's own files; nothing when those do not determine the build.
  std::optional<std::string> setting;
};

} // namespace assay
