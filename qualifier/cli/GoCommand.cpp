// `assay go`: the payload's go command, through LLVM. It gives no verdict, so it keeps the user's environment and
// overrides only what selects the toolchain.
#include "qualifier/cli/Shared.h"
#include "qualifier/go/Builder.h"
#include "qualifier/run/Executor.h"

#include <algorithm>

namespace assay {
namespace {

struct GoOptions {
  CompilerOptions compiler;
  std::string keep, function;
  std::vector<std::string> words;
};

/// The packages on a go command line. Go's flags are not parsed: a word counts if `go list` finds a package for it.
std::vector<std::string> packagesAmong(const Go &go, const std::vector<std::string> &words) {
  std::vector<std::string> patterns, packages;
  for (size_t i = 1; i < words.size() && words[i] != "-args"; ++i) {
    if (words[i].ends_with(".go")) return {"command-line-arguments", "main"};
    if (!words[i].empty() && !words[i].starts_with('-') && words[i - 1] != "-o") patterns.push_back(words[i]);
  }
  for (const std::vector<std::string> &attempt : {patterns, {"."}}) {
    for (const Package &package : findPackages(go, attempt))
      if (!package.name.empty()) packages.push_back(package.path);
    if (!packages.empty()) break;
  }
  return packages;
}

/// Lets the go command start the programs that it builds for another architecture.
void prepareEmulation(const Platform &platform, std::vector<std::string> &words) {
  Executor executor = Executor::detect(platform);
  if (executor.kind != Executor::Kind::Qemu) return;
  if (executor.namespaces.emulation.empty())
    words.insert(words.begin() + 1, "-exec=" + executor.emulator.string());
  else
    enterNamespaces({.emulation = executor.namespaces.emulation});
}

Answer runGo(GoOptions options, bool json) {
  if (json) throw badInput("the go command has its own -json, which goes after its subcommand");
  if (options.words.empty()) throw badInput("give the go command's arguments, as in `assay go build ./...`");
  if (options.keep.empty() && !options.function.empty()) throw badInput("--function needs --keep DIR");
  Go go = openPayload(options.compiler.payload);
  std::optional<PolicyFolder> folder = findPolicyFolder("");
  Rule rule = (folder ? folder->load() : parsePolicy({}, "")).rule;
  go.build = {rule.scope, rule.opt};
  options.compiler.applyTo(go.build);
  go.requireUsableOptions();
  go.build.cgo = environmentVariable("CGO_ENABLED") == "1";
  go.platform = Platform::parse(environmentVariable("GOOS").value_or(Platform::host().os) + "/" +
                                environmentVariable("GOARCH").value_or(Platform::host().arch));

  bool needsPackages = go.build.scope == Scope::Package || !options.keep.empty();
  std::vector<std::string> packages = needsPackages ? packagesAmong(go, options.words) : std::vector<std::string>();
  Environment own = go.environmentFor(packages), environment = currentEnvironment();
  for (const char *usersChoice : {"GOENV", "GOWORK", "GOPROXY", "GOPATH", "GOMODCACHE"}) own.erase(usersChoice);
  for (const char *usersFirst : {"CC", "GOCACHE", "ASSAY_FUNCTION_CACHE"})
    if (environment.contains(usersFirst)) own.erase(usersFirst);

  own.merge(environment);
  for (const std::string &package : options.keep.empty() ? std::vector<std::string>() : packages)
    for (const auto &[owner, flags] : flagsToKeep(package, options.function, options.keep))
      options.words.insert(options.words.begin() + 1, gcflags(owner, flags));

  bool onlyBuilds = std::ranges::find(options.words, "-c") != options.words.end();
  if (go.platform != Platform::host() && (options.words[0] == "run" || (options.words[0] == "test" && !onlyBuilds)))
    prepareEmulation(go.platform, options.words);
  replaceProcess(go.command(options.words).argv, own);
}

void addGoCommand(Command &root) {
  Command command = root.subcommand("go", "Run the payload's go command, which compiles through LLVM",
                                    "assay go --scope no-runtime test -short strings\n  GOARCH=arm64 assay go run .");
  auto &options = command.options<GoOptions>();
  options.compiler.addTo(command);
  addKeepOptions(command, options.keep, options.function);
  command.passThrough(options.words);
  command.action([&options](bool json) { return runGo(options, json); });
}

const CommandFile goCommand(40, addGoCommand);

} // namespace
} // namespace assay
