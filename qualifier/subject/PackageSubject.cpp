// A package with its tests, built by the go command. `go list -export -test` compiles all that `go test -c` would, and
// reports each package's errors apart.
#include "qualifier/go/Packages.h"
#include "qualifier/subject/GoFlags.h"
#include "qualifier/subject/Subjects.h"
#include "qualifier/subject/TaggedTests.h"
#include "qualifier/subject/TestSweep.h"
#include "support/Json.h"
#include "support/Sha256.h"

#include <algorithm>

namespace assay {
namespace {

/// `go test -c` builds nothing for a package without tests. An empty test file, which only Go sees, gives it a binary
/// that can be inspected and started like any other.
fs::path writeOverlay(const std::map<std::string, Package> &packages, const fs::path &folder) {
  Json replacements = Json::object();
  for (const auto &[path, package] : packages) {
    // The empty test would make a package of a folder that has no file for this build.
    if (package.isExcludedHere()) continue;
    // Go takes no overlay for its module cache.
    if (package.hasTests || package.name.empty() || !(package.moduleFile.empty() || package.inMainModule)) continue;
    fs::path file = folder / (package.name + "_test.go");
    writeFileAtomically(file, "package " + package.name + "_test\n");
    replacements[package.directory / "assay_empty_test.go"] = file;
  }
  if (replacements.empty()) return {};
  writeFileAtomically(folder / "overlay.json", Json{{"Replace", replacements}}.dump());
  return folder / "overlay.json";
}

std::string errorOf(const std::string &path, const std::map<std::string, Package> &listed, bool withTests) {
  auto main = listed.find(withTests ? path + ".test" : path);
  if (main != listed.end() && !main->second.objectFile.empty() && main->second.error.empty()) return {};
  for (const std::string &name : {path + ".test", path})
    if (auto culprit = listed.find(name); culprit != listed.end() && !culprit->second.error.empty())
      return culprit->second.error;
  return withTests ? "the go command made no test binary for " + path + "\n" : "";
}

/// Without cgo, Go drops the files that import "C", and then complains of all that they would have defined.
std::string withLackOfCgoNamed(const std::string &error, const std::string &path,
                               const std::map<std::string, Package> &listed) {
  auto says = [&](const std::string &words) { return error.find(words) != std::string::npos; };
  if (!says("undefined") && !says("build constraints exclude all Go files")) return error;
  for (const auto &[name, package] : listed) {
    const bool isBlamed = name == path || says("# " + name + "\n") || says("undefined: " + package.name + ".") ||
                          says("all Go files in " + package.directory.string() + "\n");
    if (isBlamed && package.lacksCgo()) return fmt::format("{} needs cgo; {}\n{}", name, howToGetCgo, error);
  }
  return error;
}

Compiled summarize(const std::string &path, const std::map<std::string, Package> &listed, bool withTests) {
  Compiled compiled{errorOf(path, listed, withTests)};
  std::set<std::string> closure;
  for (const Package *package : packagesInTestOf(path, listed)) {
    if (!package->objectFile.empty()) compiled.objects[package->path] = package->objectFile;
    std::string plainName = package->plainPath();
    if (plainName == path) compiled.objectFile = package->objectFile;
    if (plainName != path + ".test") closure.insert(plainName == path + "_test" ? path : plainName);
  }
  compiled.closure = {closure.begin(), closure.end()};
  return compiled;
}

/// Objects of std call their root $GOROOT, and the linker fills that in. The way there from the test's folder is the
/// same on every machine, and a test can still open the file of a frame, which -trimpath would prevent.
std::string flagForRelativeGoRoot(const Package &package, const fs::path &goRoot) {
  return fmt::format(R"(-toolexec=/bin/sh -c 'case $0 in */link) export GOROOT={};; esac; exec "$0" "$@"')",
                     goRoot.lexically_relative(package.directory).string());
}

/// Such a test may look for its files beside its own source, which it cannot find in a binary without paths.
bool asksForSourcePaths(const Package &package) {
  std::error_code absent;
  return std::any_of(fs::directory_iterator(package.directory, absent), {}, [](const fs::directory_entry &file) {
    return file.path().extension() == ".go" && file.is_regular_file() &&
           readFile(file).find("runtime.Caller") != std::string::npos;
  });
}

class PackageSubject final : public Subject {
public:
  PackageSubject(const Package &package, const Platform &platform, fs::path overlay)
      : Subject(package.path,
                {.hasNamedTests = true,
                 .sourceFolder = package.standard ? "" : package.directory,
                 .tagsOfTests = package.standard ? std::vector<std::string>() : tagsThatHideTests(package, platform)}),
        package(package), overlay(std::move(overlay)) {}

  bool isStandard() const { return package.standard; }

  std::string link(const Binary &binary) const override { return binary.linkWithGo(linkCommand(binary)); }

  std::vector<BuildStep> plainBuild(const Binary &binary) const override { return {{linkCommand(binary)}}; }

  Inspection inspect(const Binary &binary) const override {
    const Go &go = binary.toolchain.go;
    return inspectFile(go.payload, binary.file, go.build.scope, {name});
  }

  std::string contentKey(const Binary &binary) const override { return sha256OfFile(binary.file); }

  void prepare(const Binary &binary, Launch &launch) const override {
    launch.directory = package.directory;
    launch.environment = binary.toolchain.go.environmentFor({name});
    // The payload may lie below the user's go.work.
    if (package.standard) launch.environment["GOWORK"] = "off";
    // `go test` would not have started it, and it defines no flag.
    if (!package.hasTests) launch.arguments.clear();
  }

  std::vector<std::string> command(const Launch &launch) const override { return TestSweep(launch).command(); }
  Listing list(const Launch &launch, Conduct &conduct) const override { return TestSweep(launch).list(conduct); }
  Sweep sweep(const Launch &launch, const SweepRequest &request) const override {
    return TestSweep(launch).sweep(request);
  }

private:
  ProcessOptions linkCommand(const Binary &binary) const {
    const Go &go = binary.toolchain.go;
    ProcessOptions options = go.command({"test", "-c", "-vet=off", "-buildvcs=false", "-o", binary.file});
    const bool trimsPaths = !package.standard && !asksForSourcePaths(package);
    std::ranges::copy(flagsForGo(binary.toolchain, name, overlay, trimsPaths), std::back_inserter(options.argv));
    if (package.standard) options.argv.push_back(flagForRelativeGoRoot(package, go.payload.goRoot()));
    options.argv.push_back(name);
    options.environment->merge(variablesForCompiler(go));
    options.mergeErrors = true;
    return options;
  }

  Package package;
  fs::path overlay;
};

class PackageFamily final : public Family {
public:
  PackageFamily(const Go &go, const std::vector<std::string> &names) {
    std::map<std::string, Package> packages;
    for (const std::string &name : names) packages[name] = {.path = name};
    for (Package &package : findPackages(go, names)) packages[package.path] = std::move(package);
    overlay = writeOverlay(packages, go.scratch / ("overlay-" + go.platform.str('-')));
    for (const auto &[name, package] : packages) subjects.try_emplace(name, package, go.platform, overlay);
  }

  const Subject &at(const std::string &name) const override { return subjects.at(name); }

  CompiledByName compile(const Toolchain &toolchain, const std::vector<std::string> &names, int lanes) const override {
    auto isStandard = [&](const std::string &name) { return subjects.at(name).isStandard(); };
    std::vector<std::string> arguments =
        flagsForGo(toolchain, names.front(), overlay, std::ranges::none_of(names, isStandard));
    Environment variables = variablesForCompiler(toolchain.go);
    if (lanes > 0) {
      arguments.push_back(fmt::format("-p={}", lanes));
      // On one thread, Go's compiler would start with a heap of 4 MB.
      variables.insert({{"GOMAXPROCS", "1"}, {"GOGC", "off"}, {"GOMEMLIMIT", "512MiB"}});
    }
    if (toolchain.compilesTests) arguments.emplace_back("-test");
    arguments.insert(arguments.end(), {"-export", "-deps", "--"});
    arguments.insert(arguments.end(), names.begin(), names.end());
    std::map<std::string, Package> listed;
    for (Package &package : listPackages(toolchain.go, arguments, variables)) listed[package.path] = std::move(package);
    CompiledByName compiled;
    for (const std::string &name : names) {
      Compiled &own = compiled[name] = summarize(name, listed, toolchain.compilesTests);
      if (!toolchain.go.build.usesCgo()) own.error = withLackOfCgoNamed(own.error, name, listed);
    }
    return compiled;
  }

private:
  fs::path overlay;
  std::map<std::string, PackageSubject> subjects;
};

} // namespace

extern const FamilyMaker packageFamily = {packageKind, openFamily<PackageFamily>};

} // namespace assay
