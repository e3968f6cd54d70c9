// A folder's source files count whatever their build constraints say, so its hash is the same for every platform.
#include "qualifier/go/ModuleSources.h"

#include "qualifier/go/Modules.h"
#include "support/Error.h"
#include "support/Sha256.h"

#include <algorithm>

namespace assay {
namespace {

enum class SourceKind { Code, Tests };

/// By the endings that go/build knows.
std::vector<std::string> sourceFilesIn(const fs::path &folder, SourceKind kind) {
  static const std::set<std::string> endings = {".go", ".c",   ".cc",  ".cpp",  ".cxx",     ".m",   ".h",
                                                ".hh", ".hpp", ".hxx", ".f",    ".F",       ".for", ".f90",
                                                ".s",  ".S",   ".sx",  ".swig", ".swigcxx", ".syso"};
  std::vector<std::string> names;
  std::error_code absent;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder, absent))
    if (std::string name = entry.path().filename();
        endings.contains(entry.path().extension()) && name.ends_with("_test.go") == (kind == SourceKind::Tests))
      names.push_back(name);
  std::ranges::sort(names);
  return names;
}

/// Follows links, and enters each folder once.
void addAllBelow(const fs::path &root, const fs::path &folder, std::set<fs::path> &entered,
                 std::set<std::string> &names) {
  std::error_code unreadable;
  if (!is_directory(folder, unreadable) || !entered.insert(canonical(folder)).second) return;
  const fs::directory_iterator entries(folder, unreadable);
  for (const fs::path &entry : std::set<fs::path>(begin(entries), end(entries))) {
    names.insert(entry.lexically_relative(root));
    addAllBelow(root, entry, entered, names);
  }
}

std::vector<std::string> allBelow(const fs::path &folder) {
  std::set<fs::path> entered;
  std::set<std::string> names;
  addAllBelow(folder, folder, entered, names);
  return {names.begin(), names.end()};
}

/// A test's data may be a pipe, a dangling link or a file that is meant to be unreadable.
std::string contentOfSource(const fs::path &file) {
  std::error_code unreachable;
  bool isReadable = is_regular_file(file, unreachable) && access(file.c_str(), R_OK) == 0;
  return (isReadable ? sha256OfFile(file) : "") + " " + read_symlink(file, unreachable).string();
}

/// Relative to the go.work. Together they choose the version of every dependency.
std::vector<std::string> filesOfWorkspace(const Go &go, const fs::path &workspace) {
  std::vector<std::string> files = {workspace.filename()};
  for (const MainModule &module : mainModules(go))
    files.push_back((module.folder / "go.mod").lexically_relative(workspace.parent_path()));
  return files;
}

} // namespace

ModuleSources::ModuleSources(const Go &go, const std::vector<std::string> &packages) {
  if (packages.empty()) return;
  std::vector<std::string> arguments = {"-test", "-deps", "--"};
  arguments.insert(arguments.end(), packages.begin(), packages.end());
  std::map<std::string, Package> listed;
  for (Package &package : listPackages(go, arguments)) listed[package.path] = std::move(package);
  const std::optional<fs::path> workspace = workspaceOf(go);
  if (go.build.inWorkspace && !workspace)
    throw badInput("the plan follows a go.work, and there is none in or above {}; go into that workspace",
                   go.folder().string());
  std::vector<std::string> ofWorkspace = workspace ? filesOfWorkspace(go, *workspace) : std::vector<std::string>();

  for (const std::string &path : packages) {
    for (const Package *package : packagesInTestOf(path, listed)) {
      const fs::path folder = package->directory;
      const std::string name = package->plainPath();
      if (package->standard || folder.empty()) continue;
      if (std::vector<std::string> embedded = package->embeddedFiles; !embedded.empty())
        addPart(path, fmt::format("the files that {} embeds on {}", package->path, go.platform.str()),
                {folder, [=] { return embedded; }});
      if (name != path + ".test" && name != path + "_test")
        addPart(path, name, {folder, [=] { return sourceFilesIn(folder, SourceKind::Code); }});
    }
    const fs::path folder = listed[path].directory, moduleFile = listed[path].moduleFile;
    addPart(path, "the tests of " + path, {folder, [=] { return sourceFilesIn(folder, SourceKind::Tests); }});
    if (folder.empty()) continue;
    addPart(path, "the testdata of " + path,
            {folder / "testdata", [=] { return allBelow(folder / "testdata"); }, false});
    if (workspace)
      addPart(path, "go.work and its modules' go.mod", {workspace->parent_path(), [=] { return ofWorkspace; }});
    else if (listed[path].inMainModule)
      addPart(path, "go.mod", {moduleFile.parent_path(), [] { return std::vector<std::string>{"go.mod"}; }});
  }
}

std::string ModuleSources::Part::stampNow() const {
  Sha256 all;
  for (const std::string &file : files()) all.field(file).field(stampOfFile(folder / file));
  return all.finish();
}

void ModuleSources::addPart(const std::string &package, const std::string &name, Part part) {
  partsByPackage[package].insert(name);
  if (parts.contains(name)) return;
  part.stamp = part.stampNow();
  Sha256 all;
  for (const std::string &file : part.files()) all.field(file).field(contentOfSource(part.folder / file));
  part.hash = all.finish().substr(0, 32);
  parts[name] = std::move(part);
}

SourceHashes ModuleSources::hashesOf(const std::string &package) const {
  SourceHashes hashes;
  if (auto names = partsByPackage.find(package); names != partsByPackage.end())
    for (const std::string &name : names->second) hashes[name] = parts.at(name).hash;
  return hashes;
}

bool ModuleSources::touchedSince(const std::string &package) const {
  auto names = partsByPackage.find(package);
  return names != partsByPackage.end() && std::ranges::any_of(names->second, [&](const std::string &name) {
           const Part &part = parts.at(name);
           return part.isCompiled && part.stampNow() != part.stamp;
         });
}

} // namespace assay
