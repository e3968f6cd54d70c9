// What Go knows of packages. `go list` is the only judge of what a name or a pattern means.
#pragma once

#include "qualifier/go/Go.h"

namespace assay {

struct Package {
  std::string path, name;
  /// Empty when there is no such package.
  fs::path directory;
  std::string error;
  bool hasTests = false, standard = false, inMainModule = false;
  /// Its module's go.mod; empty for std.
  fs::path moduleFile;
  /// The arguments that selected it.
  std::vector<std::string> matches;
  /// The Go files in its folder that build constraints exclude, or the lack of cgo.
  std::vector<std::string> ignoredFiles;

  // These come only from a build.
  std::vector<std::string> dependencies;
  /// Empty if it did not compile.
  fs::path objectFile;
  /// Relative to its folder; those of its tests too.
  std::vector<std::string> embeddedFiles;

  /// By build constraints, or because cgo is off.
  bool isExcludedHere() const { return error.find("build constraints exclude all Go files") != std::string::npos; }
  /// Some of its ignored files import "C".
  bool lacksCgo() const;
  /// "p" of "p [p.test]", which is how Go calls a package that it compiles anew for a test.
  std::string plainPath() const { return path.substr(0, path.find(' ')); }
};

inline constexpr const char *howToGetCgo = "it takes `assay qualify --cgo`, or `cgo: true` in promotion.yaml";

/// Runs `go list -e -json` with these further arguments. An error in one package is in its entry; a module that Go
/// cannot load at all is bad input.
std::vector<Package> listPackages(const Go &go, const std::vector<std::string> &arguments, Environment variables = {});

/// Those in the test binary of `path`, among the answers of `go list -test -deps`.
std::vector<const Package *> packagesInTestOf(const std::string &path, const std::map<std::string, Package> &listed);

/// Finds packages without loading what they import.
std::vector<Package> findPackages(const Go &go, const std::vector<std::string> &patterns);

/// Sorted. Remembered for each payload.
std::vector<std::string> standardPackages(const Go &go);

/// Notes which of the plan's jobs belong to std.
void markStandard(Plan &plan, const Go &go);

} // namespace assay
