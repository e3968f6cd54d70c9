#include "qualifier/go/UsersGo.h"

#include "policies/PolicyFolder.h"
#include "qualifier/exec/Executor.h"
#include "qualifier/go/BuildWatch.h"
#include "qualifier/go/CompilerFlags.h"
#include "qualifier/go/KeptStages.h"
#include "qualifier/go/Packages.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>
#include <array>

namespace assay {
namespace {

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

using GoWords = std::vector<std::string>;

/// -C must come first, either before the subcommand or right after it.
size_t afterChangeOfFolder(const GoWords &words, size_t place) {
  const std::string word = place < words.size() ? words[place] : "";
  const size_t length = word == "-C" || word == "--C" ? 2 : word.starts_with("-C=") || word.starts_with("--C=");
  return std::min(place + length, words.size());
}

std::string subcommandOf(const GoWords &words) {
  const size_t place = afterChangeOfFolder(words, 0);
  return place < words.size() ? words[place] : "";
}

/// They go before the user's own flags, which therefore win.
GoWords withFlags(GoWords words, const GoWords &flags) {
  const size_t place = afterChangeOfFolder(words, afterChangeOfFolder(words, 0) + 1);
  words.insert(words.begin() + place, flags.begin(), flags.end());
  return words;
}

/// On the line, or in GOFLAGS. A program's own argument may be taken for one.
bool hasFlag(GoWords words, const std::string &flag) {
  std::ranges::copy(split(environmentVariable("GOFLAGS").value_or(""), ' '), std::back_inserter(words));
  return std::ranges::any_of(words, [&](const std::string &word) {
    const std::string name = word.substr(0, word.find('='));
    return name == flag || name == "-" + flag;
  });
}

/// Lets the go command start the programs that it builds for another architecture.
void prepareEmulation(const Go &go, GoWords &words, Environment &variables) {
  const Executor executor = Executor::detect(go.platform);
  if (executor.kind != Executor::Kind::Qemu) return;
  if (!variables.contains("QEMU_LD_PREFIX")) addEmulatorLibraries(go, variables);
  // A binary that is kept must not name this machine's copy of the target's C library.
  const bool isOursToLink =
      !hasFlag(words, "-o") && !hasFlag(words, "-ldflags") && !environmentVariable("QEMU_LD_PREFIX");
  if (const std::string flags = trim(linkerFlagsForEmulator(go)); isOursToLink && !flags.empty())
    words = withFlags(words, {"-ldflags=" + flags});
  if (executor.namespaces.emulation.empty())
    words = withFlags(words, {"-exec=" + executor.emulator.string()});
  else
    enterNamespaces({.emulation = executor.namespaces.emulation});
}

/// The bar makes way for whatever the go command prints.
int runWithProgress(const Go &go, const GoWords &words, const Environment &variables) {
  BuildWatch watch;
  std::optional<Progress> bar;
  bool isAtLineStart = true;
  auto show = [&](std::string_view output) {
    if (!output.empty()) {
      bar.reset();
      std::fwrite(output.data(), 1, output.size(), stderr);
      isAtLineStart = output.ends_with('\n');
      return;
    }
    const BuildWatch::Count count = watch.count();
    if (count.done == count.total || !isAtLineStart) return bar.reset();
    if (!bar) bar.emplace("compiling");
    bar->update(count.done, count.total, count.detail);
  };
  return runOnTerminal(go.command(withFlags(words, watch.flagsForNextCommand())).argv, variables, show);
}

/// Returns the go command's status, or nothing if it has yet to run.
std::optional<int> buildWithProgress(const Go &go, const GoWords &words, const Environment &variables) {
  auto has = [&](const char *flag) { return hasFlag(words, flag); };
  if (!isTerminal(STDERR_FILENO) ||
      std::ranges::any_of(std::array{"-n", "-x", "-debug-trace", "-debug-actiongraph"}, has))
    return std::nullopt;
  const std::string subcommand = subcommandOf(words);
  if (subcommand == "build" || subcommand == "install" || subcommand == "test" || subcommand == "vet")
    return runWithProgress(go, words, variables);
  // A program must have the terminal to itself, so it is built beforehand.
  if (subcommand != "run" || has("-a") || has("-exec")) return std::nullopt;
  const int status = runWithProgress(go, withFlags(words, {"-exec=true"}), variables);
  return status == 0 ? std::nullopt : std::optional(status);
}

} // namespace

void becomeGoCommand(GoRequest request) {
  if (request.words.empty()) throw badInput("give the go command's arguments, as in `assay go build ./...`");
  Go go = Go::ofPayload(request.payload);
  const Rule rule = policyOrDefaults("").rule;
  go = go.withBuild(request.build.over(
      {.scope = rule.scope, .opt = rule.opt, .noWorkspace = environmentVariable("GOWORK") == "off"}));
  request.keep = folderToKeepIn(request.keep, request.function, go.build);
  go.build.diagnoseOnly(request.function);
  go.requireUsable();
  go.build.cgo = environmentVariable("CGO_ENABLED").value_or(hasFlag(request.words, "-race") ? "1" : "0") == "1";
  go.platform = Platform::parse(environmentVariable("GOOS").value_or(Platform::host().os) + "/" +
                                environmentVariable("GOARCH").value_or(Platform::host().arch));

  bool needsPackages = go.build.scope == Scope::Package || !request.keep.empty();
  std::vector<std::string> packages = needsPackages ? packagesAmong(go, request.words) : std::vector<std::string>();
  Environment own = go.environmentFor(packages), environment = currentEnvironment();
  for (const char *usersChoice : {"GOENV", "GOWORK", "GOPROXY", "GOPATH", "GOMODCACHE"}) own.erase(usersChoice);
  for (const char *usersFirst : {"CC", "GOCACHE", "ASSAY_FUNCTION_CACHE"})
    if (environment.contains(usersFirst)) own.erase(usersFirst);

  own.merge(environment);
  for (const std::string &package : request.keep.empty() ? std::vector<std::string>() : packages)
    for (const auto &[owner, flags] : flagsToKeep(package, request.function, request.keep))
      request.words = withFlags(request.words, {gcflags(owner, flags)});

  const std::string subcommand = subcommandOf(request.words);
  const bool startsPrograms = subcommand == "run" || (subcommand == "test" && !hasFlag(request.words, "-c"));
  if (go.platform != Platform::host() && startsPrograms) prepareEmulation(go, request.words, own);
  const std::optional<int> ended = buildWithProgress(go, request.words, own);
  if (ended && request.keep.empty()) std::exit(*ended);
  const std::vector<std::string> argv = go.command(request.words).argv;
  if (request.keep.empty()) replaceProcess(argv, own);
  const int status = ended ? *ended : runOnTerminal(argv, own);
  finishStages(request.keep, "go " + subcommand + " with " + go.payload.manifest.name,
               status == 0 ? request.function : "");
  std::exit(status);
}

} // namespace assay
