// Options become variables.
#include "qualifier/go/Go.h"

#include "payloads/Dev.h"
#include "payloads/Store.h"
#include "qualifier/go/Modules.h"
#include "support/Error.h"
#include "support/Sha256.h"
#include "support/Text.h"

namespace assay {
namespace {

/// Modules are checked against go.sum, so the user's downloads can be shared without trusting them. Only the go command
/// knows where they are, since `go env -w` may have moved them.
const std::string &usersModuleCache(const Payload &payload) {
  static const std::string folder = [&] {
    Environment variables = {
        {"GOROOT", payload.goRoot()}, {"GOTOOLCHAIN", "local"}, {"GOWORK", "off"}, {"GOFLAGS", " "}};
    for (const char *name : {"HOME", "XDG_CONFIG_HOME", "GOENV", "GOPATH", "GOMODCACHE"})
      if (std::optional<std::string> value = environmentVariable(name)) variables[name] = *value;
    const std::string answer =
        runChecked({.argv = {payload.go(), "env", "GOMODCACHE"}, .directory = "/", .environment = variables});
    return answer.substr(0, answer.find('\n'));
  }();
  return folder;
}

std::string crossRootOf(const Platform &platform) { return "/usr/" + platform.architecture().gnuTriple(); }

} // namespace

Environment compilerSettings(const BuildOptions &build, const std::vector<std::string> &packages) {
  Environment settings = {{"ASSAY_SCOPE", nameOf(build.scope)},
                          {"ASSAY_PACKAGES", build.scope == Scope::Package ? join(packages, "\n") : ""},
                          {"ASSAY_OPT", build.opt},
                          {"ASSAY_LLVM_ARGS", join(build.llvmArgs, "\n")},
                          {"ASSAY_LLVM_PLUGIN", build.llvmPlugin},
                          {"ASSAY_NATIVE", join(build.native, "\n")},
                          {"ASSAY_WORKAROUNDS", build.noWorkarounds ? "off" : ""}};
  std::erase_if(settings, [](const auto &setting) { return setting.second.empty(); });
  return settings;
}

Go Go::ofPayload(const std::string &flag) {
  Home home = Home::fromEnvironment();
  return Go{Store(home).resolve(flag), home}.withBuild({});
}

Go Go::withBuild(const BuildOptions &options) const {
  Go other = *this;
  other.build = options;
  other.build.inWorkspace = !options.noWorkspace && options.gopath.empty() && workspaceAround(*this);
  return other;
}

Go Go::asStock() const {
  Go other = *this;
  other.side = Side::Stock;
  return other;
}

void Go::requireUsable() const {
  requireCurrentLlvm(payload);
  if (build.llvmArgs.empty() && build.llvmPlugin.empty() && !build.noWorkarounds) return;
  if (payload.manifest.kind == PayloadKind::Adopted)
    throw badInput("{} is adopted, so --llvm-arg, --llvm-plugin and --no-workarounds would not reach its LLVM; use "
                   "--go-flag when you adopt it",
                   payload.manifest.name);
  ProcessResult answer = runProcess({.argv = {payload.core(), "identity"}, .environment = environmentFor({})});
  if (!answer.succeeded())
    throw badInput("the LLVM of {} refuses --llvm-arg or --llvm-plugin:\n{}", payload.manifest.name,
                   lastLines(answer.errors, 10));
}

std::string Go::identityOfCore() const {
  return trim(runChecked({.argv = {payload.core(), "identity"}, .environment = environmentFor({})}));
}

std::string Go::compilerIdentity() const {
  return payload.manifest.identity + (build.llvmPlugin.empty() ? "" : " " + sha256OfFile(build.llvmPlugin));
}

Environment Go::environmentFor(const std::vector<std::string> &packages) const {
  Environment variables = payload.goEnvironment(home, platform);
  variables["GOMODCACHE"] = usersModuleCache(payload);
  variables["CGO_ENABLED"] = build.usesCgo() ? "1" : "0";
  if (build.inWorkspace) variables.erase("GOWORK");
  if (!build.gopath.empty()) {
    variables["GO111MODULE"] = "off";
    variables["GOPATH"] = build.gopath;
  }
  // A Go built without cgo knows no C compiler.
  variables["CC"] = "gcc";
  if (platform.os == "linux" && platform != Platform::host())
    variables["CC"] = platform.architecture().gnuTriple() + "-gcc";
  if (takesInventory) variables["ASSAY_INVENTORY"] = "1";
  if (!amd64Level.empty()) variables["GOAMD64"] = amd64Level;
  if (side == Side::Stock) variables.erase("GOFLAGS");
  variables.merge(side == Side::Stock ? Environment{{"ASSAY_SCOPE", "stock"}} : compilerSettings(build, packages));
  return variables;
}

void addEmulatorLibraries(const Go &go, Environment &variables) {
  if (go.platform != Platform::host() && (variables.at("CGO_ENABLED") == "1" || !go.build.buildmode.empty()))
    variables["QEMU_LD_PREFIX"] = crossRootOf(go.platform);
}

std::string linkerFlagsForEmulator(const Go &go) {
  if (go.platform.os != "linux" || go.platform == Platform::host() || !go.build.usesCgo()) return {};
  std::string libraries = crossRootOf(go.platform) + "/lib";
  return fmt::format("-I={0}/{1} -r={0} ", libraries, go.platform.architecture().loader);
}

Environment Go::environment() const {
  Go plain = *this;
  if (build.scope == Scope::Package) {
    plain.build = build.withoutCompilerSettings();
    plain.build.opt = BuildOptions().opt;
    plain.takesInventory = false;
  }
  Environment variables = plain.environmentFor({});
  auto addFlag = [&](const std::string &flag) { variables["GOFLAGS"] = trim(variables["GOFLAGS"] + " " + flag); };
  if (!build.tags.empty()) addFlag("-tags=" + join(build.tags, ","));
  if (build.race) addFlag("-race");
  return variables;
}

ProcessOptions Go::command(const std::vector<std::string> &arguments) const {
  ProcessOptions options{.argv = {payload.go()}, .directory = directory, .environment = environment()};
  options.argv.insert(options.argv.end(), arguments.begin(), arguments.end());
  options.timeout = std::chrono::hours(2); // a pass that loops must not hold a run for ever
  if (!scratch.empty()) (*options.environment)["GOTMPDIR"] = scratch;
  return options;
}

} // namespace assay
