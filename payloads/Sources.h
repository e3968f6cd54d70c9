// A payload is built from assay's own sources: those of a checkout, or the copy that is installed with the command.
#pragma once

#include "support/Files.h"

#include <map>

namespace assay {

/// The compiler's sources as they were at one moment, so that what is hashed is what is built.
struct CompilerSources {
  /// Contents by path, from "compiler/" on. Tests, hidden files and editors' backups are left out.
  std::map<std::string, std::string> files;
  std::string hash;
  /// Empty when the sources came without their history.
  std::string revision;
  /// No commit is known to hold them.
  bool dirty = false;
  /// The major versions of LLVM that they are known to build against.
  int oldestLlvm = 0, newestLlvm = 0;

  /// Makes `folder`/compiler hold exactly these files. Unchanged ones keep their times, so builds stay incremental.
  void copyTo(const fs::path &folder) const;
  /// Bad input if `version` is too old; `what` names that LLVM. A newer one is worth a try.
  void requireSupport(const std::string &version, const std::string &what) const;
  bool isOlderThan(const std::string &llvmVersion) const;
};

struct Sources {
  fs::path root;

  /// `given` if not empty; else the checkout around the current folder; else the sources that came with this command.
  static Sources locate(const fs::path &given = {});
  /// What `locate` finds when nothing is given, if anything.
  static std::optional<Sources> nearest();
  /// Those that came with this command, if any did.
  static std::optional<Sources> installed();

  /// Their commit; empty if they came without their history.
  std::string revision() const;
  fs::path lockFile() const { return root / lockPath; }
  CompilerSources compiler() const;
  bool isInstalledCopy() const { return root.filename() == "assay" && root.parent_path().filename() == "share"; }

  static constexpr const char *lockPath = "payloads/lock.yaml";
};

} // namespace assay
