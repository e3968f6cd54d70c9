// Finds the programs, and the packages that each consists of.
#include "qualifier/subject/programs/Program.h"

#include "support/Error.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

std::vector<std::string> goFilesIn(const fs::path &folder) {
  std::vector<std::string> files;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder))
    if (entry.path().extension() == ".go") files.push_back(entry.path());
  std::ranges::sort(files);
  return files;
}

std::string packageClauseOf(const std::string &file) {
  for (const std::string &line : splitLines(readFile(file)))
    if (line.starts_with("package ")) return line.substr(8, line.find_first_of(" \t;/", 8) - 8);
  throw badInput("{} has no package clause", file);
}

/// A package is imported by the name of its first file.
std::vector<Program::Package> packagesInFolder(const Program &program) {
  std::vector<Program::Package> packages;
  std::map<std::string, size_t> byClause;
  for (const std::string &file : goFilesIn(program.folder())) {
    std::string clause = packageClauseOf(file);
    if (program.recipe.packagePerFile || !byClause.contains(clause)) {
      byClause[clause] = packages.size();
      packages.push_back({clause == "main" ? clause : "test/" + fs::path(file).stem().string()});
    }
    packages[byClause[clause]].files.push_back(file);
  }
  return packages;
}

std::vector<Program::Package> packagesInModule(const fs::path &module) {
  std::vector<Program::Package> packages;
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(module))
    if (entry.is_directory())
      packages.push_back({entry.path().lexically_relative(module.parent_path()), goFilesIn(entry)});
  std::ranges::sort(packages, {}, &Program::Package::path);
  packages.push_back({"main", goFilesIn(module)});
  return packages;
}

std::vector<Program::Package> packagesOf(const Program &program, const fs::path &testFolder) {
  switch (program.recipe.form) {
  case ProgramRecipe::Form::Packages: return packagesInFolder(program);
  case ProgramRecipe::Form::Assembly: return {{"main", goFilesIn(program.folder())}};
  case ProgramRecipe::Form::Module: return packagesInModule(program.folder());
  case ProgramRecipe::Form::File:
  case ProgramRecipe::Form::Command:
  case ProgramRecipe::Form::Generator: break;
  }
  Program::Package only{program.recipe.links ? "main" : "p", {program.file}};
  if (program.recipe.action == "build" && packageClauseOf(program.file) != "main") only.path = "command-line-arguments";
  for (const std::string &file : program.recipe.moreFiles) only.files.push_back((testFolder / file).lexically_normal());
  return {only};
}

/// Go's driver knows fewer tags than the go command: not `unix`, and no level of an architecture.
std::set<std::string> driversTags(const Go &go) {
  std::set<std::string> tags = {go.platform.os, go.platform.arch, "gc", "test_run"};
  if (go.build.usesCgo()) tags.insert("cgo");
  if (go.build.race) tags.insert("race");
  tags.insert(go.build.tags.begin(), go.build.tags.end());
  for (const std::string &tag : splitLines(runChecked(
           go.command({"list", "-find", "-f",
                       R"({{join context.ReleaseTags "\n"}}{{"\n"}}{{join context.ToolTags "\n"}})", "unsafe"}))))
    if (tag.starts_with("go")) tags.insert(tag);
  return tags;
}

} // namespace

std::vector<std::string> Program::packagePaths() const {
  std::vector<std::string> paths(packages.size());
  std::ranges::transform(packages, paths.begin(), &Package::path);
  return paths;
}

std::string Program::expectedOutput() const {
  fs::path expected = fs::path(file).replace_extension(".out");
  return exists(expected) ? readFile(expected) : "";
}

bool Program::wantsAllOfStd() const { return readFile(file).find("STDLIB_IMPORTCFG") != std::string::npos; }

std::set<std::string> Program::imports(const std::vector<std::string> &standard) const {
  if (wantsAllOfStd()) return {standard.begin(), standard.end()};
  // Any text between two quotes that names a package will do. One too many only costs its compilation.
  std::set<std::string> found = {"runtime"};
  for (const Package &package : packages)
    for (const std::string &source : package.files) {
      std::string text = readFile(source);
      std::ranges::replace(text, '`', '"');
      for (const std::string &piece : split(text, '"'))
        if (std::ranges::binary_search(standard, piece)) found.insert(piece);
    }
  return found;
}

std::vector<std::string> programNames(const Payload &payload) {
  std::vector<std::string> names;
  std::error_code absent;
  for (fs::recursive_directory_iterator entry(payload.goRoot() / "test", absent), end; entry != end; ++entry) {
    // stress/ holds one endless program of several files, which Go's driver leaves out too.
    if (entry->path().extension() == ".dir" || entry->path() == payload.goRoot() / "test/stress")
      entry.disable_recursion_pending();
    if (entry->path().extension() == ".go") names.push_back(entry->path().lexically_relative(payload.goRoot()));
  }
  std::ranges::sort(names);
  return names;
}

std::map<std::string, Program> readPrograms(const Go &go, const std::vector<std::string> &names) {
  if (names.empty()) return {};
  if (go.payload.manifest.kind == PayloadKind::Adopted)
    throw badInput("{} is adopted, and Go's test programs call the compiler without its flags; name packages instead",
                   go.payload.manifest.name);
  std::set<std::string> tags = driversTags(go);
  std::map<std::string, Program> programs;
  for (const std::string &name : names) {
    Program &program = programs[name] = {name, go.payload.goRoot() / name};
    program.recipe = readRecipe(readFile(program.file), tags, name);
    if (program.recipe.notApplicable.empty()) program.packages = packagesOf(program, go.payload.goRoot() / "test");
  }
  return programs;
}

} // namespace assay
