#include "qualifier/subject/GoFlags.h"

#include "qualifier/record/Printable.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

/// Of several -gcflags that match a package, only the last applies. At scope `package` there is one package.
std::vector<std::string> flagsForCompiler(const Toolchain &toolchain, const std::string &package) {
  const BuildOptions &build = toolchain.go.build;
  std::vector<std::string> flags;
  CompilerFlags byPackage = toolchain.flags;
  if (build.scope == Scope::Package) {
    std::vector<std::string> scope;
    for (const auto &[name, value] : compilerSettings(build, {package})) scope.push_back("-env=" + name + "=" + value);
    // Go's cache sees only the flags, so they must change when LLVM or the plugin does.
    scope.push_back("-env=ASSAY_CORE=" + toolchain.go.identityOfCore());
    if (toolchain.go.takesInventory) scope.emplace_back("-env=ASSAY_INVENTORY=1");
    byPackage.try_emplace(package);
    for (auto &[path, own] : byPackage)
      if (toolchain.reachesDependencies || path == package) own.insert(own.begin(), scope.begin(), scope.end());
    if (toolchain.reachesDependencies) flags.push_back(gcflags("all", scope));
  }
  for (const auto &[path, own] : byPackage) flags.push_back(gcflags(path, own));
  // The binary quotes the last -gcflags. This one matches no package.
  flags.push_back(gcflags("assay.invalid", {}));
  return flags;
}

} // namespace

Environment variablesForCompiler(const Go &go) {
  if (go.build.scope != Scope::Package || !go.isAttested()) return {};
  return {{"ASSAY_CORE_IN_FLAGS", "1"}};
}

/// A binary must not depend on where it was built, or on flags that change no code. Go's own build id does.
std::vector<std::string> flagsForGo(const Toolchain &toolchain, const std::string &package, const fs::path &overlay,
                                    bool trimsPaths) {
  const Go &go = toolchain.go;
  std::vector<std::string> flags;
  if (trimsPaths) flags.emplace_back("-trimpath");
  if (!overlay.empty()) flags.push_back("-overlay=" + overlay.string());
  // Like `go test`, leave out DWARF, which is a third of the linker's work.
  flags.push_back("-ldflags=-w -buildid=assay " + linkerFlagsForEmulator(go) + go.build.ldflags);
  if (!go.build.buildmode.empty()) flags.push_back("-buildmode=" + go.build.buildmode);
  if (!go.guidingProfile.empty()) flags.push_back("-pgo=" + go.guidingProfile.string());
  if (go.isAttested()) std::ranges::copy(flagsForCompiler(toolchain, package), std::back_inserter(flags));
  return flags;
}

void showDiagnostics(const Go &go, const std::string &output) {
  if (go.isAttested() && go.build.asksForDiagnostics() && !output.empty()) note(forTerminal(trim(output)));
}

} // namespace assay
