// What a Builder does when a path names a program of Go's test/ folder.
#include "qualifier/go/Builder.h"
#include "qualifier/programs/Archives.h"

#include <fmt/format.h>

namespace assay {

const Program *Builder::program(const std::string &path) const {
  auto found = programs->find(path);
  return found == programs->end() ? nullptr : &found->second;
}

ProgramBuild Builder::programBuild(const std::string &path, const fs::path &binary) const {
  return {command, programs->at(path), binary, command.stock ? CompilerFlags() : extraFlags};
}

void Builder::forgetArchives() {
  std::vector<std::string> flags;
  if (!command.build.buildmode.empty()) flags.push_back("-buildmode=" + command.build.buildmode);
  if (!command.stock)
    for (const auto &[path, own] : extraFlags) flags.push_back(gcflags(path, own));
  archives = archivesWithCgo = std::make_shared<Archives>(command, flags);
  if (command.build.cgo) return;
  Go withCgo = command;
  withCgo.build.cgo = true;
  archivesWithCgo = std::make_shared<Archives>(withCgo, flags);
}

std::map<std::string, Package> Builder::importsOf(const Program &program) const {
  std::set<std::string> roots = program.imports(standardPackages(command));
  if (!command.build.cgo && !program.recipe.needsCgo) return archives->closureOf(roots);
  // The linker wants this one as soon as it calls the system's.
  roots.insert("runtime/cgo");
  return archivesWithCgo->closureOf(roots);
}

/// Its own code is compiled only when it is linked.
Compiled Builder::compileImports(const Program &program) const {
  Compiled compiled;
  if (!program.recipe.notApplicable.empty()) return compiled;
  for (const auto &[path, package] : importsOf(program)) {
    compiled.closure.push_back(path);
    if (!package.objectFile.empty()) compiled.objects.push_back(package.objectFile);
    if (compiled.error.empty()) compiled.error = package.error;
  }
  return compiled;
}

std::string Builder::linkProgram(const Program &program, const fs::path &binary) const {
  if (!program.recipe.notApplicable.empty()) return "it is not applicable: " + program.recipe.notApplicable + "\n";
  std::string config;
  for (const auto &[path, package] : importsOf(program)) {
    if (!package.error.empty()) return package.error;
    if (!package.objectFile.empty()) config += fmt::format("packagefile {}={}\n", path, package.objectFile.string());
  }
  return programBuild(program.name, binary).run(config);
}

} // namespace assay
