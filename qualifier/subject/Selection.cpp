#include "qualifier/subject/Selection.h"

#include "qualifier/go/Modules.h"
#include "qualifier/subject/Subjects.h"
#include "support/Spelling.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

bool hasNoFilesHere(const Package &package) {
  // Go does give a name to a package whose files all need cgo.
  return package.isExcludedHere() || (package.name.empty() && package.error.find(".go:") == std::string::npos);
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
  for (const MainModule &module : mainModules(go))
    std::erase_if(names, [&](const std::string &name) {
      if (!name.starts_with(module.path + "/")) return false;
      std::error_code absent;
      fs::directory_iterator files(module.folder / name.substr(module.path.size() + 1), absent);
      bool isPackage =
          std::any_of(files, {}, [](const fs::directory_entry &file) { return file.path().extension() == ".go"; });
      if (isPackage) found.push_back(name);
      return isPackage;
    });
}

/// To follow "matches no package".
std::string whyNoFiles(const Package &package, const Go &go) {
  std::string error = " (" + trim(package.error) + ")";
  if (package.error.find("go.work") != std::string::npos)
    return error + "; add its module to go.work, or see `assay qualify --no-workspace`";
  if (!package.isExcludedHere()) return error;
  if (!go.build.usesCgo() && package.lacksCgo()) return fmt::format("; it needs cgo, so {}", howToGetCgo);
  return error + "; a tag takes `assay qualify --tags`, or `tags` in promotion.yaml";
}

/// Go reports each argument in its shortest spelling.
bool isAmong(const std::string &pattern, const std::set<std::string> &reported) {
  std::string clean = fs::path(pattern).lexically_normal();
  if (clean.size() > 1 && clean.ends_with('/')) clean.pop_back();
  return reported.contains(pattern) || reported.contains(clean) || reported.contains("./" + clean);
}

/// As resolvePackages on every platform. A package that is named alone may also be one that no build here includes.
std::set<std::string> namesOnAnyPlatform(const Go &go, const std::string &argument) {
  std::set<std::string> found;
  try {
    for (const auto &[platform, names] :
         resolvePackages(go, {argument}, {Platform::targets().begin(), Platform::targets().end()}))
      found.insert(names.begin(), names.end());
  } catch (const Error &error) {
    if (error.code() != ExitCode::BadInput || argument.empty() || argument.ends_with(".go")) throw;
    const std::vector<Package> named = findPackages(go, {argument});
    if (named.size() != 1 || !named.front().isExcludedHere() || faultInName(named.front().path)) throw;
    found = {named.front().path};
  }
  return found;
}

/// The subjects that the go command does not know.
class OtherKinds {
public:
  explicit OtherKinds(const Go &go) : go(go) {}

  /// Says whether the argument means some of them. A module called `test` has the first claim on `test/...`.
  bool take(const std::string &argument, std::vector<std::string> &taken) {
    const SubjectKind &kind = kindOf(argument);
    if (kind.isPackage && !argument.ends_with("/...")) return false;
    if (!kind.isPackage && !familyOf(argument).allNames) {
      if (!familyOf(argument).exists(go.payload, argument))
        throw badInput("this assay cannot make {}; it makes {} and the like", argument, nameOfSeed(1));
      taken.push_back(argument);
      return true;
    }
    if (all.empty()) all = namesBesidePackages(go.payload);
    std::vector<std::string> matches;
    std::ranges::copy_if(all, std::back_inserter(matches),
                         [&](const std::string &name) { return patternMatches(argument, name); });
    if (!kind.isPackage && matches.empty())
      throw badInput("{} is not a {} of Go {}{}", argument, kind.noun, go.payload.manifest.goVersion,
                     didYouMean(argument, all));
    if (kind.isPackage && (matches.empty() || !findPackages(go, {argument}).empty())) return false;
    taken.insert(taken.end(), matches.begin(), matches.end());
    return true;
  }

private:
  const Go &go;
  std::vector<std::string> all;
};

} // namespace

std::vector<std::string> universeOf(const Go &go) {
  if (!go.build.inWorkspace && trim(runChecked(go.command({"env", "GOMOD"}))) == "/dev/null") {
    std::vector<std::string> names = standardPackages(go);
    if (go.payload.manifest.kind != PayloadKind::Adopted)
      std::ranges::copy(namesBesidePackages(go.payload), std::back_inserter(names));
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
  std::vector<std::string> patterns, others;
  std::map<std::string, std::vector<std::string>> spellings;
  OtherKinds otherKinds(go);
  for (const std::string &pattern : arguments) {
    if (otherKinds.take(pattern, others)) continue;
    std::ranges::copy(spellings[pattern] = spelledForGo(go, pattern), std::back_inserter(patterns));
    if (pattern.empty() || pattern.ends_with(".go"))
      throw badInput("\"{}\" is not a package; name its folder", pattern);
  }
  std::map<Platform, std::vector<std::string>> selected;
  std::set<std::string> used, existing;
  std::map<std::string, std::string> complaints;
  std::vector<Package> found;
  for (const Platform &platform : platforms) {
    go.platform = platform;
    selected[platform] = others;
    for (const Package &package : findPackages(go, patterns)) {
      // It may be why its pattern matches nothing.
      if (package.error.find("permission denied") != std::string::npos) requireListed(package);
      found.push_back(package);
      if (hasNoFilesHere(package)) {
        for (const std::string &pattern : package.matches) {
          complaints[pattern] = whyNoFiles(package, go);
          if (package.isExcludedHere()) existing.insert(pattern);
        }
        continue;
      }
      selected[platform].push_back(package.path);
      used.insert(package.matches.begin(), package.matches.end());
    }
    sortUnique(selected[platform]);
  }
  for (const auto &[pattern, spelled] : spellings) {
    if (std::ranges::any_of(spelled, [&](const std::string &one) { return isAmong(one, used); })) continue;
    const bool isNoTypo = existing.contains(pattern) || pattern.starts_with('.');
    std::string hint = isNoTypo ? "" : didYouMean(pattern, standardPackages(go));
    throw badInput("\"{}\" matches no package of Go {} or of the module here{}", pattern, go.payload.manifest.goVersion,
                   hint.empty() ? complaints[pattern] : hint);
  }
  std::ranges::for_each(found, requireListed);
  return selected;
}

std::set<std::string> resolveNames(const std::vector<std::string> &arguments, const Policy &policy,
                                   const std::string &payloadFlag) {
  Needs needs = policy.rule.needs;
  needs.cgo = true;
  const PlacedNames listed = namesIn(policy);
  std::set<std::string> all;
  for (const std::string &argument : arguments) {
    std::set<std::string> found;
    for (const auto &[place, name] : listed)
      if (!isPattern(name) && patternMatches(argument, name)) found.insert(name);
    try {
      if (found.empty() || argument.ends_with("/..."))
        found.merge(namesOnAnyPlatform(Go::ofPayload(payloadFlag).withNeeds(needs), argument));
    } catch (const Error &error) {
      if (error.code() != ExitCode::BadInput || found.empty()) throw;
    }
    all.merge(found);
  }
  return all;
}

std::string resolveOnePackage(const std::string &argument, const Policy &policy, const std::string &payloadFlag) {
  const std::set<std::string> found = resolveNames({argument}, policy, payloadFlag);
  if (found.size() != 1) throw badInput("\"{}\" matches {} packages; name one", argument, found.size());
  return *found.begin();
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
    const bool isPackage = kindOf(name).isPackage;
    if (!isPackage && familyOf(name).exists(go.payload, name)) found.push_back(name);
    if (isPackage && name != "*" && !std::ranges::binary_search(known, name)) others.push_back(name);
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

void checkListedNames(const Go &go, const Policy &policy, Faults faults) {
  const PlacedNames placed = policy.names();
  std::vector<std::string> names;
  names.reserve(placed.size());
  for (const auto &[place, name] : placed) names.push_back(name);
  checkNames(placed, knownNames(go.withNeeds(policy.rule.needs), names), "Go " + go.payload.manifest.goVersion, faults);
}

} // namespace assay
