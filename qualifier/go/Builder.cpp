// `go list -export -test` compiles all that `go test -c` would, and reports each package's errors apart.
#include "qualifier/go/Builder.h"

#include "policies/Lists.h"
#include "qualifier/judge/OwnLimit.h"
#include "qualifier/record/Json.h"
#include "support/Sha256.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

/// `go test -c` builds nothing for a package without tests. An empty test file, which only Go sees, gives it a binary
/// that can be inspected and started like any other.
fs::path writeOverlay(const std::map<std::string, Package> &packages, const fs::path &folder) {
  Json replacements = Json::object();
  for (const auto &[path, package] : packages) {
    if (package.hasTests || package.name.empty() || !(package.standard || package.inMainModule)) continue;
    fs::path file = folder / (package.name + "_test.go");
    writeFileAtomically(file, "package " + package.name + "_test\n");
    replacements[package.directory / "assay_empty_test.go"] = file;
  }
  if (replacements.empty()) return {};
  writeFileAtomically(folder / "overlay.json", Json{{"Replace", replacements}}.dump());
  return folder / "overlay.json";
}

std::string errorOf(const std::string &path, const std::map<std::string, Package> &listed) {
  auto main = listed.find(path + ".test");
  if (main != listed.end() && !main->second.objectFile.empty() && main->second.error.empty()) return {};
  for (const std::string &name : {path + ".test", path})
    if (auto culprit = listed.find(name); culprit != listed.end() && !culprit->second.error.empty())
      return culprit->second.error;
  return "the go command made no test binary for " + path + "\n";
}

Compiled summarize(const std::string &path, const std::map<std::string, Package> &listed) {
  Compiled compiled{errorOf(path, listed)};
  std::set<std::string> closure;
  for (const Package *package : packagesInTestOf(path, listed)) {
    if (!package->objectFile.empty()) compiled.objects.push_back(package->objectFile);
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

} // namespace

Builder::Builder(Go go, const std::vector<std::string> &paths, const fs::path &scratch) : command(std::move(go)) {
  create_directories(command.scratch = scratch);
  std::vector<std::string> ofPrograms, ofPackages;
  for (const std::string &path : paths) {
    packages[path] = {.path = path};
    (isProgram(path) ? ofPrograms : ofPackages).push_back(path);
  }
  for (Package &package : findPackages(command, ofPackages)) packages[package.path] = std::move(package);
  programs = std::make_shared<const std::map<std::string, Program>>(readPrograms(command, ofPrograms));
  forgetArchives();
  overlay = writeOverlay(packages, scratch / ("overlay-" + command.platform.str('-')));
}

Builder Builder::asStock() const {
  Builder other = *this;
  other.command.stock = true;
  other.forgetArchives();
  return other;
}

Builder Builder::withFlags(const CompilerFlags &more) const {
  Builder other = *this;
  for (const auto &[path, flags] : more) std::ranges::copy(flags, std::back_inserter(other.extraFlags[path]));
  other.forgetArchives();
  return other;
}

Builder Builder::reachingIntoDependencies() const {
  Builder other = *this;
  other.reachesDependencies = true;
  return other;
}

size_t Builder::batchLimit() const { return command.build.scope == Scope::Package && !command.stock ? 1 : 64; }

std::vector<std::string> Builder::flagsFor(const std::vector<std::string> &paths) const {
  // A binary must not depend on where it was built, or on flags that change no code. Go's own build id does.
  std::vector<std::string> flags;
  if (std::ranges::none_of(paths, [&](const std::string &path) { return package(path).standard; }))
    flags.emplace_back("-trimpath");
  if (!overlay.empty()) flags.push_back("-overlay=" + overlay.string());
  // Like `go test`, leave out DWARF, which is a third of the linker's work.
  flags.push_back("-ldflags=-w -buildid=assay " + linkerFlagsForEmulator(command) + command.build.ldflags);
  if (!command.build.buildmode.empty()) flags.push_back("-buildmode=" + command.build.buildmode);
  if (command.stock || command.payload.manifest.kind == PayloadKind::Adopted) return flags;

  // Of several -gcflags that match a package, only the last applies.
  CompilerFlags byPackage = extraFlags;
  if (command.build.scope == Scope::Package) {
    std::vector<std::string> scope;
    for (const auto &[name, value] : compilerSettings(command.build, {paths.at(0)}))
      scope.push_back("-env=" + name + "=" + value);
    // Go's cache sees only the flags, so they must change when the plugin does.
    if (!command.build.llvmPlugin.empty())
      scope.push_back("-env=ASSAY_PLUGIN_SHA256=" + sha256OfFile(command.build.llvmPlugin));
    byPackage.try_emplace(paths[0]);
    for (auto &[path, own] : byPackage)
      if (reachesDependencies || path == paths[0]) own.insert(own.begin(), scope.begin(), scope.end());
    if (reachesDependencies) flags.push_back(gcflags("all", scope));
  }
  for (const auto &[path, own] : byPackage) flags.push_back(gcflags(path, own));
  // The binary quotes the last -gcflags. This one matches no package.
  flags.push_back(gcflags("assay.invalid", {}));
  return flags;
}

std::map<std::string, Compiled> Builder::compile(const std::vector<std::string> &all, int lanes) const {
  std::map<std::string, Compiled> compiled;
  std::vector<std::string> paths;
  for (const std::string &path : all)
    if (program(path))
      compiled[path] = compileImports(*program(path));
    else
      paths.push_back(path);
  if (paths.empty()) return compiled;
  std::vector<std::string> arguments = flagsFor(paths);
  Environment variables;
  if (lanes > 0) {
    arguments.push_back(fmt::format("-p={}", lanes));
    // On one thread, Go's compiler would start with a heap of 4 MB.
    variables = {{"GOMAXPROCS", "1"}, {"GOGC", "off"}, {"GOMEMLIMIT", "512MiB"}};
  }
  arguments.insert(arguments.end(), {"-export", "-test", "-deps", "--"});
  arguments.insert(arguments.end(), paths.begin(), paths.end());
  std::map<std::string, Package> listed;
  for (Package &package : listPackages(command, arguments, variables)) listed[package.path] = std::move(package);
  for (const std::string &path : paths) compiled[path] = summarize(path, listed);
  return compiled;
}

bool Builder::keepsSourcePaths(const std::string &path) const {
  return !package(path).standard && asksForSourcePaths(package(path));
}

ProcessOptions Builder::linkCommand(const std::string &path, const fs::path &binary) const {
  ProcessOptions options = command.command({"test", "-c", "-vet=off", "-buildvcs=false", "-o", binary});
  std::ranges::copy(flagsFor({path}), std::back_inserter(options.argv));
  if (package(path).standard)
    options.argv.push_back(flagForRelativeGoRoot(package(path), command.payload.goRoot()));
  else if (keepsSourcePaths(path))
    std::erase(options.argv, "-trimpath");
  options.argv.push_back(path);
  options.mergeErrors = true;
  return options;
}

std::string Builder::link(const std::string &path, const fs::path &binary) const {
  create_directories(binary.parent_path());
  remove(binary);
  if (program(path)) return linkProgram(*program(path), binary);
  ProcessResult linked = runProcess(linkCommand(path, binary));
  if (linked.timedOut) throw OwnLimit("the go command reached the limit of 2 hours; look for a pass that loops");
  if (linked.succeeded() && exists(binary)) return {};
  return linked.output + "[the go command ended with " + linked.describe() + ", and made no binary]\n";
}

Inspection Builder::inspect(const std::string &path, const fs::path &binary) const {
  if (!program(path)) return inspectFile(command.payload, binary, command.build.scope, {path});
  Inspection all;
  for (const fs::path &product : programBuild(path, binary).products())
    all.add(inspectFile(command.payload, product, command.build.scope, program(path)->packagePaths()));
  return all;
}

/// The go command splits the value of -gcflags at spaces, and knows quotes but no escapes.
std::string gcflags(const std::string &pattern, std::vector<std::string> flags) {
  for (std::string &flag : flags) {
    char quote = flag.find('\'') == std::string::npos ? '\'' : '"';
    if (flag.find_first_of(" \t\n") != std::string::npos) flag = quote + flag + quote;
  }
  return "-gcflags=" + pattern + "=" + join(flags, " ");
}

CompilerFlags flagsToKeep(const std::string &package, const std::string &function, const fs::path &folder) {
  // A flag that is new each time keeps Go from answering out of its cache.
  std::vector<std::string> flags = {
      "-env=ASSAY_KEEP=" + absolute(folder).string(),
      fmt::format("-env=ASSAY_KEPT_AT={}", std::chrono::system_clock::now().time_since_epoch().count())};
  if (function.empty()) return {{package, flags}};
  // -gcflags cannot hold both kinds of quote, and the compiler reads this kind as an underscore anyway.
  flags.push_back("-env=ASSAY_KEEP_FUNCTION=" + join(split(function, '"'), "_"));
  std::string owner = packageOfSymbol(function);
  if (owner == package + "_test" || owner == "main") owner = package;
  return {{package, flags}, {owner, flags}};
}

/// The go command calls each file there HASH-d, and later checks only its size.
void requireSoundObjects(const Compiled &compiled) {
  std::vector<std::string> damaged;
  for (const fs::path &object : compiled.objects)
    if (std::string name = object.filename();
        name.ends_with("-d") && exists(object) && sha256OfFile(object) + "-d" != name) {
      remove(object);
      damaged.push_back(object);
    }
  if (!damaged.empty())
    throw environmentError(
        "Go's build cache was damaged, and these files are now removed from it; run the command again:\n{}",
        join(damaged, "\n"));
}

void requireDiskSpace(std::string_view complaint, const std::vector<fs::path> &places) {
  constexpr uintmax_t nearlyNothing = 1 << 20;
  for (const fs::path &place : places) {
    std::error_code unknown;
    if (fs::space(place, unknown).available < nearlyNothing)
      throw environmentError("the disk that holds {} is full; free some space and try again", place.string());
  }
  std::string lower = toLower(complaint);
  if (lower.find("no space left on device") != std::string::npos ||
      lower.find("disk quota exceeded") != std::string::npos)
    throw environmentError("the disk is full; free some space and try again:\n{}", lastLines(complaint, 5));
}

} // namespace assay
