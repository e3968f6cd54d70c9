#include "qualifier/go/Modules.h"

#include "support/Json.h"
#include "support/NearestFile.h"
#include "support/Text.h"

namespace assay {
namespace {

bool liesWithin(const fs::path &path, const fs::path &folder) {
  return (path / "").native().starts_with((folder / "").native());
}

} // namespace

std::vector<MainModule> mainModules(const Go &go) {
  const std::vector<std::string> lines =
      splitLines(runProcess(go.command({"list", "-m", "-f", "{{.Path}}\n{{.Dir}}"})).output);
  std::vector<MainModule> modules;
  for (size_t i = 0; i + 1 < lines.size(); i += 2)
    if (!lines[i + 1].empty()) modules.push_back({lines[i], lines[i + 1]});
  return modules;
}

std::optional<fs::path> workspaceAround(Go go) {
  std::optional<fs::path> workspace = nearestFile(go.folder(), "go.work");
  const std::optional<fs::path> module = nearestFile(go.folder(), "go.mod");
  if (!workspace || !module || !liesWithin(*module, workspace->parent_path())) return workspace;
  go.build = {};
  go.directory = "/";
  const ProcessResult parsed = runProcess(go.command({"work", "edit", "-json", *workspace}));
  // What is wrong with it will be said by the first command that follows it.
  if (!parsed.succeeded()) return workspace;
  const Json content = parseJson(parsed.output, "what Go says of go.work", ExitCode::Environment);
  std::error_code absent;
  for (const Json &use : content.value("Use", Json()))
    if (equivalent(workspace->parent_path() / use.value("DiskPath", ""), module->parent_path(), absent))
      return workspace;
  return std::nullopt;
}

std::optional<fs::path> workspaceOf(const Go &go) {
  return go.build.inWorkspace ? nearestFile(go.folder(), "go.work") : std::nullopt;
}

std::vector<std::string> spelledForGo(const Go &go, const std::string &pattern) {
  const bool isFolders = pattern.ends_with("/...") && (pattern.starts_with('.') || pattern.starts_with('/'));
  if (!go.build.inWorkspace || !isFolders) return {pattern};
  const fs::path start = (go.folder() / fs::path(pattern).parent_path()).lexically_normal();
  std::vector<std::string> below;
  for (const MainModule &module : mainModules(go)) {
    if (liesWithin(start, module.folder)) return {pattern};
    if (liesWithin(module.folder, start)) below.push_back(module.folder / "...");
  }
  return below.empty() ? std::vector{pattern} : below;
}

} // namespace assay
