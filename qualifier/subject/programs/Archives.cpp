#include "qualifier/subject/programs/Archives.h"

#include <algorithm>

namespace assay {

std::map<std::string, Package> Archives::importsOf(const Program &program, const Toolchain &toolchain) {
  Go go = toolchain.go;
  std::set<std::string> roots = program.imports(standardPackages(go));
  go.build.cgo |= program.recipe.needsCgo;
  // The linker wants this one as soon as it calls the system's.
  if (go.build.usesCgo()) roots.insert("runtime/cgo");
  if (go.build.race) roots.insert("runtime/race");
  std::vector<std::string> flags;
  if (!go.build.buildmode.empty()) flags.push_back("-buildmode=" + go.build.buildmode);
  for (const auto &[path, own] : toolchain.flags) flags.push_back(gcflags(path, own));

  std::scoped_lock lock(mutex);
  std::map<std::string, Package> &known = knownByToolchain[{go.side, go.build.cgo, flags}];
  if (!std::ranges::all_of(roots, [&](const std::string &root) { return known.contains(root); })) {
    std::vector<std::string> arguments = flags;
    arguments.insert(arguments.end(), {"-export", "-deps", "--"});
    arguments.insert(arguments.end(), roots.begin(), roots.end());
    for (Package &package : listPackages(go, arguments)) known[package.path] = std::move(package);
  }
  std::map<std::string, Package> closure;
  for (const std::string &root : roots) {
    closure[root] = known.at(root);
    for (const std::string &dependency : known.at(root).dependencies)
      closure.try_emplace(dependency, known.at(dependency));
  }
  return closure;
}

} // namespace assay
