#include "qualifier/programs/Archives.h"

#include <algorithm>

namespace assay {

std::map<std::string, Package> Archives::closureOf(const std::set<std::string> &roots) {
  std::scoped_lock lock(mutex);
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
