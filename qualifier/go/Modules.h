// The user's own modules: the one around the go command's folder, or all that a go.work uses.
#pragma once

#include "qualifier/go/Go.h"

namespace assay {

struct MainModule {
  std::string path;
  fs::path folder;
};

/// None outside any module.
std::vector<MainModule> mainModules(const Go &go);

/// The nearest go.work, unless it does not use the module around the command's folder. Go would then refuse to build
/// that.
std::optional<fs::path> workspaceAround(Go go);

/// The go.work that the command follows, if any.
std::optional<fs::path> workspaceOf(const Go &go);

/// What Go takes for the pattern. It refuses `./...` in a workspace's folder that lies in no module, where that can
/// only mean the modules below.
std::vector<std::string> spelledForGo(const Go &go, const std::string &pattern);

} // namespace assay
