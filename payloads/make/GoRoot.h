// A Go installation to build a payload on.
#pragma once

#include "support/Files.h"

namespace assay {

struct GoRoot {
  fs::path path;
  /// "1.26.3"
  std::string version;

  /// Bad input unless the folder has bin/go and says its version.
  static GoRoot open(const fs::path &folder);
  /// Exactly this version, from $ASSAY_GO_ROOT, $GOROOT, PATH, /usr/local/go or the place where ci/setup puts it.
  static GoRoot find(const std::string &version);
  static std::optional<GoRoot> findIfInstalled(const std::string &version);

  /// Links are followed, so that the copy needs nothing outside itself.
  /// Files that the payload's Go root at `twin` has too become hard links to them.
  void copyTo(const fs::path &destination, const fs::path &twin = {}) const;
};

} // namespace assay
