// Builds test binaries in two steps. Many packages are compiled together, which shares their dependencies and tells
// what each binary will hold. Only those that must run are then linked. A path may also name one of Go's test programs.
#pragma once

#include "qualifier/go/Inspection.h"
#include "qualifier/go/Packages.h"
#include "qualifier/programs/ProgramBuild.h"

namespace assay {

struct Compiled {
  /// What the compiler or the go command said; empty on success.
  std::string error;
  /// The import paths in the binary, the package's own included.
  std::vector<std::string> closure;
  fs::path objectFile;
  /// Of all those packages, as far as they were made. They lie in Go's build cache.
  std::vector<fs::path> objects;
};

/// Further flags for the compilation of single packages, by import path.
using CompilerFlags = std::map<std::string, std::vector<std::string>>;

class Archives;

class Builder {
public:
  /// `scratch` must outlive the builder.
  Builder(Go go, const std::vector<std::string> &packages, const fs::path &scratch);

  const Go &go() const { return command; }
  const Package &package(const std::string &path) const { return packages.at(path); }
  /// Null for a package.
  const Program *program(const std::string &path) const;
  ProgramBuild programBuild(const std::string &path, const fs::path &binary) const;

  Builder asStock() const;
  Builder withFlags(const CompilerFlags &more) const;
  /// At scope `package`, a dependency may compile instances of the package's generic functions. This builder has LLVM
  /// compile those too, at the price of compiling every dependency again.
  Builder reachingIntoDependencies() const;

  /// How many packages one call of compile may take.
  size_t batchLimit() const;
  /// With `lanes`, that many compilers run at once on one thread each. That takes a fifth less CPU time, and leaves
  /// cores idle unless the packages are many and what they share is compiled already.
  std::map<std::string, Compiled> compile(const std::vector<std::string> &all, int lanes = 0) const;
  /// Returns what went wrong; empty on success.
  std::string link(const std::string &path, const fs::path &binary) const;
  /// Whether its binary is linked without -trimpath, which a mere comment can decide.
  bool keepsSourcePaths(const std::string &path) const;
  ProcessOptions linkCommand(const std::string &path, const fs::path &binary) const;
  /// Who compiled what `link` made.
  Inspection inspect(const std::string &path, const fs::path &binary) const;

private:
  void forgetArchives();
  std::map<std::string, Package> importsOf(const Program &program) const;
  Compiled compileImports(const Program &program) const;
  std::string linkProgram(const Program &program, const fs::path &binary) const;
  std::vector<std::string> flagsFor(const std::vector<std::string> &paths) const;

  Go command;
  std::map<std::string, Package> packages;
  std::shared_ptr<const std::map<std::string, Program>> programs;
  std::shared_ptr<Archives> archives, archivesWithCgo;
  fs::path overlay;
  CompilerFlags extraFlags;
  bool reachesDependencies = false;
};

/// The go command's flag that hands these flags to the compiler for the packages of `pattern`.
std::string gcflags(const std::string &pattern, std::vector<std::string> flags);

/// Makes the compiler keep every stage of the package's functions, or of one function, in `folder`.
CompilerFlags flagsToKeep(const std::string &package, const std::string &function, const fs::path &folder);

/// Damage to Go's build cache must not be taken for a fault of the compiler. Removes what is damaged.
void requireSoundObjects(const Compiled &compiled);

/// A full disk must not be taken for a fault of the compiler or of a test.
void requireDiskSpace(std::string_view complaint, const std::vector<fs::path> &places);

} // namespace assay
