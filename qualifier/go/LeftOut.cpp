// Go says why it excludes a folder only when it is asked about that very folder, so the folders are found here.
#include "qualifier/go/LeftOut.h"

#include "qualifier/go/Modules.h"
#include "qualifier/go/Packages.h"
#include "support/Text.h"

#include <fnmatch.h>

#include <algorithm>

namespace assay {
namespace {

/// As the go command walks: not into another module, nor into what it ignores.
void addFoldersOfGoFiles(const fs::path &folder, const std::string &glob, std::set<std::string> &folders) {
  std::error_code unreadable;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = entry.path().filename();
    if (name.starts_with('.') || name.starts_with('_') || name == "testdata" || name == "vendor") continue;
    if (is_directory(entry.symlink_status())) {
      if (!exists(entry.path() / "go.mod", unreadable)) addFoldersOfGoFiles(entry, glob, folders);
    } else if (name.ends_with(".go") && fnmatch(glob.c_str(), (folder / "").c_str(), FNM_NOESCAPE) == 0) {
      folders.insert(folder);
    }
  }
}

/// `pattern` is a path with "..." in it.
void addFoldersMatching(const fs::path &root, const std::string &pattern, std::set<std::string> &folders) {
  const std::string whole = (root / pattern).lexically_normal();
  const fs::path start = fs::path(whole.substr(0, whole.find("..."))).parent_path();
  std::string glob = "*" + whole.substr(start.native().size()) + (whole.ends_with("...") ? "" : "/");
  for (size_t dots = 0; (dots = glob.find("...")) != std::string::npos;) glob.replace(dots, 3, "*");
  addFoldersOfGoFiles(start, glob, folders);
}

/// What to ask Go about: folders, and the arguments that name one package.
std::set<std::string> placesCoveredBy(const Go &go, const std::vector<std::string> &arguments) {
  const std::vector<MainModule> modules = mainModules(go);
  std::set<std::string> places;
  for (const std::string &argument : arguments) {
    const size_t dots = argument.find("...");
    if (argument == "std") {
      addFoldersMatching(go.payload.goRoot() / "src", "...", places);
    } else if (argument == "work" || argument == "all") {
      for (const MainModule &module : modules) addFoldersMatching(module.folder, "...", places);
    } else if (dots == std::string::npos) {
      if (kindOf(argument).isPackage) places.insert(argument);
    } else if (argument.starts_with("./") || argument.starts_with("../") || argument.starts_with('/')) {
      for (const std::string &pattern : spelledForGo(go, argument)) addFoldersMatching(go.folder(), pattern, places);
    } else {
      addFoldersMatching(go.payload.goRoot() / "src", argument, places);
      if (!go.build.gopath.empty())
        for (const fs::path root : split(go.build.gopath, ':')) addFoldersMatching(root / "src", argument, places);
      for (const MainModule &module : modules) {
        const std::string start = module.path + "/";
        if (argument.starts_with(start))
          addFoldersMatching(module.folder, argument.substr(start.size()), places);
        else if (start.starts_with(argument.substr(0, dots)))
          addFoldersMatching(module.folder, "...", places);
      }
    }
  }
  return places;
}

} // namespace

std::vector<std::string> packagesLeftOut(Go go, const std::vector<std::string> &arguments,
                                         const std::set<Platform> &platforms) {
  // On one platform, an argument that names one package either selects it or is refused.
  auto mayCoverMore = [](const std::string &argument) {
    return argument.find("...") != std::string::npos || argument == "std" || argument == "work" || argument == "all";
  };
  if (platforms.size() == 1 && std::ranges::none_of(arguments, mayCoverMore)) return {};
  const std::set<std::string> places = placesCoveredBy(go, arguments);
  // Go takes folders only inside a module, and std is one.
  if (!go.build.inWorkspace && trim(runChecked(go.command({"env", "GOMOD"}))) == "/dev/null")
    go.directory = go.payload.goRoot() / "src";
  std::set<std::string> leftOut;
  for (const Platform &platform : platforms) {
    go.platform = platform;
    for (const Package &package : findPackages(go, {places.begin(), places.end()}))
      if (package.isExcludedHere()) leftOut.insert(package.path + " on " + platform.str());
  }
  return {leftOut.begin(), leftOut.end()};
}

std::vector<std::string> packagesInNeitherList(const Go &go, const Lists &lists, const std::set<Platform> &platforms) {
  std::set<std::string> unlisted;
  for (const MainModule &module : mainModules(go)) {
    std::set<std::string> folders;
    addFoldersMatching(module.folder, "...", folders);
    for (const std::string &folder : folders) {
      const fs::path below = fs::path(folder).lexically_relative(module.folder);
      const std::string path = below == "." ? module.path : module.path + "/" + below.string();
      for (const Platform &platform : platforms)
        if (decide(lists, path, platform).entry.empty()) unlisted.insert(path);
    }
  }
  return {unlisted.begin(), unlisted.end()};
}

} // namespace assay
