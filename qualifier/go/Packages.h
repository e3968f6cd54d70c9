// What Go knows of packages. `go list` is the only judge of what a name or a pattern means.
#pragma once

#include "policies/ListReader.h"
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

  // These come only from a build.
  std::vector<std::string> dependencies;
  /// Empty if it did not compile.
  fs::path objectFile;
  /// Relative to its folder; those of its tests too.
  std::vector<std::string> embeddedFiles;

  /// By build constraints, or because cgo is off.
  bool isExcludedHere() const { return error.find("build constraints exclude all Go files") != std::string::npos; }
  /// "p" of "p [p.test]", which is how Go calls a package that it compiles anew for a test.
  std::string plainPath() const { return path.substr(0, path.find(' ')); }
};

/// Runs `go list -e -json` with these further arguments. An error in one package is in its entry; a module that Go
/// cannot load at all is bad input.
std::vector<Package> listPackages(const Go &go, const std::vector<std::string> &arguments, Environment variables = {});

/// Those in the test binary of `path`, among the answers of `go list -test -deps`.
std::vector<const Package *> packagesInTestOf(const std::string &path, const std::map<std::string, Package> &listed);

/// Finds packages without loading what they import.
std::vector<Package> findPackages(const Go &go, const std::vector<std::string> &patterns);

/// Sorted. Remembered for each payload.
std::vector<std::string> standardPackages(const Go &go);

/// The packages of the module around Go's folder; outside any module, those of std and Go's test programs.
std::vector<std::string> universeOf(const Go &go);

/// What the patterns select on each platform. One that selects nothing on any is bad input, and so is
/// whatever keeps Go from seeing all that it covers.
std::map<Platform, std::vector<std::string>> resolvePackages(Go go, const std::vector<std::string> &arguments,
                                                             const std::set<Platform> &platforms);

/// Sorted: std on every platform, and those of `names` that are other packages, patterns or test programs that exist.
std::vector<std::string> knownNames(Go go, const std::vector<std::string> &names);

/// Refuses an entry that names nothing.
void checkListedNames(const Go &go, const ParsedLists &lists);

} // namespace assay
