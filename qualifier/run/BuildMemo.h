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

  /// What compiling the package now would give, but for the object file and the folders of std.
  std::optional<Compiled> recall(const std::string &package);
  void remember(const std::string &package, const Compiled &compiled);

  /// Covers all that linking that code and inspecting the binary depend on.
  std::optional<std::string> keyOfBinary(const std::string &package, const Compiled &compiled) const;
  /// Looks at every file again. If none was touched, what was linked meanwhile is that code.
  bool stillHolds(const std::string &package, const Compiled &compiled) const;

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
  /// False where the system's linker may be asked in.
  bool linksAlone;
};

} // namespace assay
