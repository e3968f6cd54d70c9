// Reads the stream of JSON objects that `go list` prints.
#include "qualifier/go/Packages.h"

#include "policies/Spelling.h"
#include "qualifier/programs/Program.h"
#include "qualifier/record/CacheEntry.h"
#include "support/Text.h"

#include <algorithm>
#include <sstream>

namespace assay {
namespace {

Package packageFrom(const Json &entry) {
  using Names = std::vector<std::string>;
  Package package{.path = entry.value("ImportPath", ""),
                  .name = entry.value("Name", ""),
                  .directory = entry.value("Dir", ""),
                  .hasTests = entry.contains("TestGoFiles") || entry.contains("XTestGoFiles"),
                  .standard = entry.value("Standard", false),
                  .inMainModule = entry.contains("Module") && entry["Module"].value("Main", false),
                  .moduleFile = entry.value("Module", Json::object()).value("GoMod", ""),
                  .matches = entry.value("Match", Names()),
                  .dependencies = entry.value("Deps", Names()),
                  .objectFile = entry.value("Export", "")};
  for (const char *files : {"EmbedFiles", "TestEmbedFiles", "XTestEmbedFiles"})
    std::ranges::copy(entry.value(files, Names()), std::back_inserter(package.embeddedFiles));
  Json errors = entry.value("DepsErrors", Json::array());
  if (entry.contains("Error")) errors.insert(errors.begin(), entry["Error"]);
  for (const Json &error : errors) {
    std::string position = error.value("Pos", "");
    package.error += (position.empty() ? "" : position + ": ") + trim(error.value("Err", "")) + "\n";
  }
  return package;
}

bool hasNoFilesHere(const Package &package) {
  return package.name.empty() && package.error.find(".go:") == std::string::npos;
}

/// `go list -e` puts such trouble into an entry, goes on without what it could not see, and exits with 0.
void requireListed(const Package &package) {
  const std::string error = trim(package.error);
  auto says = [&](const char *words) { return error.find(words) != std::string::npos; };
  if (says("no space left on device") || says("disk quota exceeded") || says("input/output error"))
    throw environmentError("Go cannot list {}: {}; see to the disk, and try again", package.path, error);
  if (package.isExcludedHere()) return;
  if (hasNoFilesHere(package) || faultInName(package.path) || says("permission denied") ||
      says("malformed import path"))
    throw badInput("Go cannot list {}: {}; mend that, or name the packages one by one", package.path,
                   error.empty() ? "its name " + faultInName(package.path).value_or("is unknown") : error);
}

/// Moves the names of the main module's folders of Go files to `found`. For thousands of names, `go list` takes
/// seconds.
void takeModulePackages(const Go &go, std::vector<std::string> &names, std::vector<std::string> &found) {
  if (names.empty()) return;
  std::vector<std::string> module =
      splitLines(runProcess(go.command({"list", "-m", "-f", "{{.Path}}/\n{{.Dir}}"})).output);
  if (module.size() != 2) return;
  std::erase_if(names, [&](const std::string &name) {
    if (!name.starts_with(module[0])) return false;
    std::error_code absent;
    fs::directory_iterator files(fs::path(module[1]) / name.substr(module[0].size()), absent);
    bool isPackage =
        std::any_of(files, {}, [](const fs::directory_entry &file) { return file.path().extension() == ".go"; });
    if (isPackage) found.push_back(name);
    return isPackage;
  });
}

/// Says whether the pattern means programs of Go's test/ folder. A module called `test` has the first claim on
/// `test/...`.
bool takePrograms(const Go &go, const std::string &pattern, std::vector<std::string> &programs) {
  if (isProgram(pattern) && is_regular_file(go.payload.goRoot() / pattern) &&
      pattern.find(".dir/") == std::string::npos && fs::path(pattern).lexically_normal() == pattern)
    return programs.push_back(pattern), true;
  if (isProgram(pattern))
    throw badInput("{} is not a test program of Go {}{}", pattern, go.payload.manifest.goVersion,
                   didYouMean(pattern, programNames(go.payload)));
  if (!pattern.starts_with("test/") || !isPattern(pattern) || !findPackages(go, {pattern}).empty()) return false;
  size_t before = programs.size();
  std::ranges::copy_if(programNames(go.payload), std::back_inserter(programs),
                       [&](const std::string &name) { return patternMatches(pattern, name); });
  return programs.size() > before;
}

void sortUnique(std::vector<std::string> &names) {
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
}

} // namespace

std::vector<Package> listPackages(const Go &go, const std::vector<std::string> &arguments, Environment variables) {
  ProcessOptions command = go.command({"list", "-e", "-buildvcs=false",
                                       "-json=ImportPath,Name,Dir,Error,DepsErrors,TestGoFiles,XTestGoFiles,Standard,"
                                       "Module,Match,Deps,Export,EmbedFiles,TestEmbedFiles,XTestEmbedFiles"});
  command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
  command.environment->merge(variables);
  ProcessResult listed = runProcess(command);
  if (!listed.succeeded()) {
    bool isTheModules = listed.errors.find("go.mod") != std::string::npos;
    throw Error(isTheModules ? ExitCode::BadInput : ExitCode::Environment,
                fmt::format("`go list` ended with {}:\n{}", listed.describe(), lastLines(listed.errors, 20)));
  }
  std::vector<Package> packages;
  std::istringstream stream(listed.output);
  for (Json entry; (stream >> std::ws).peek() != EOF && stream >> entry;) packages.push_back(packageFrom(entry));
  return packages;
}

std::vector<const Package *> packagesInTestOf(const std::string &path, const std::map<std::string, Package> &listed) {
  auto main = listed.find(path + ".test");
  if (main == listed.end()) main = listed.find(path);
  if (main == listed.end()) return {};
  std::vector<const Package *> packages = {&main->second};
  for (const std::string &name : main->second.dependencies)
    if (auto dependency = listed.find(name); dependency != listed.end()) packages.push_back(&dependency->second);
  return packages;
}

std::vector<Package> findPackages(const Go &go, const std::vector<std::string> &patterns) {
  if (patterns.empty()) return {};
  std::vector<std::string> arguments = {"-find", "--"};
  arguments.insert(arguments.end(), patterns.begin(), patterns.end());
  return listPackages(go, arguments);
}

std::vector<std::string> standardPackages(const Go &go) {
  using Names = std::vector<std::string>;
  const fs::path entry =
      go.home.cache / "std-v1" /
      fmt::format("{}-{}{}", go.payload.manifest.identity, go.platform.str('-'), go.build.cgo ? "-cgo" : "");
  Names names = readEntry(entry, [](const Json &known) { return known.at("packages").get<Names>(); });
  if (!names.empty()) return names;
  ProcessOptions command = go.command({"list", "-find", "std"});
  command.directory = go.payload.goRoot();
  names = splitLines(runChecked(command));
  sortUnique(names);
  writeEntry(entry, {{"packages", names}});
  return names;
}

std::vector<std::string> universeOf(const Go &go) {
  if (trim(runChecked(go.command({"env", "GOMOD"}))) == "/dev/null") {
    std::vector<std::string> names = standardPackages(go);
    if (go.payload.manifest.kind != PayloadKind::Adopted)
      std::ranges::copy(programNames(go.payload), std::back_inserter(names));
    return names;
  }
  std::vector<std::string> names;
  for (const Package &package : findPackages(go, {"work"})) {
    requireListed(package);
    names.push_back(package.path);
  }
  return names;
}

std::map<Platform, std::vector<std::string>> resolvePackages(Go go, const std::vector<std::string> &arguments,
                                                             const std::set<Platform> &platforms) {
  std::vector<std::string> patterns, programs;
  for (const std::string &pattern : arguments) {
    if (takePrograms(go, pattern, programs)) continue;
    patterns.push_back(pattern);
    if (pattern.empty() || pattern.ends_with(".go"))
      throw badInput("\"{}\" is not a package; name its folder", pattern);
  }
  std::map<Platform, std::vector<std::string>> selected;
  std::set<std::string> used;
  std::map<std::string, std::string> complaints;
  std::vector<Package> found;
  for (const Platform &platform : platforms) {
    go.platform = platform;
    selected[platform] = programs;
    for (const Package &package : findPackages(go, patterns)) {
      // It may be why its pattern matches nothing.
      if (package.error.find("permission denied") != std::string::npos) requireListed(package);
      found.push_back(package);
      if (hasNoFilesHere(package)) {
        for (const std::string &pattern : package.matches) complaints[pattern] = " (" + trim(package.error) + ")";
        continue;
      }
      selected[platform].push_back(package.path);
      used.insert(package.matches.begin(), package.matches.end());
    }
    sortUnique(selected[platform]);
  }
  for (const std::string &pattern : patterns) {
    // Go reports each argument in its shortest spelling.
    std::string clean = fs::path(pattern).lexically_normal();
    if (clean.size() > 1 && clean.ends_with('/')) clean.pop_back();
    if (used.contains(pattern) || used.contains(clean) || used.contains("./" + clean)) continue;
    std::string hint = didYouMean(pattern, standardPackages(go));
    throw badInput("\"{}\" matches no package of Go {} or of the module here{}", pattern, go.payload.manifest.goVersion,
                   hint.empty() ? complaints[pattern] : hint);
  }
  std::ranges::for_each(found, requireListed);
  return selected;
}

std::vector<std::string> knownNames(Go go, const std::vector<std::string> &names) {
  std::vector<std::string> known, others;
  go.build.cgo = true;
  for (const Platform &platform : Platform::targets()) {
    go.platform = platform;
    std::ranges::copy(standardPackages(go), std::back_inserter(known));
  }
  sortUnique(known);
  std::vector<std::string> found;
  for (const std::string &name : names) {
    if (isProgram(name) && is_regular_file(go.payload.goRoot() / name)) found.push_back(name);
    if (!isProgram(name) && name != "*" && !std::ranges::binary_search(known, name)) others.push_back(name);
  }
  go.platform = Platform::host();
  takeModulePackages(go, others, found);
  for (const Package &package : findPackages(go, others))
    if (!package.name.empty() || (!package.directory.empty() && package.error.find("no Go files") == std::string::npos))
      found.push_back(package.path);
  known.insert(known.end(), found.begin(), found.end());
  sortUnique(known);
  return known;
}

void checkListedNames(const Go &go, const ParsedLists &lists) {
  std::vector<std::string> names;
  for (const auto *places : {&lists.whitelistPlaces, &lists.blacklistPlaces})
    for (const auto &[name, place] : *places) names.push_back(name);
  checkNames(lists, knownNames(go, names), "Go " + go.payload.manifest.goVersion);
}

} // namespace assay
