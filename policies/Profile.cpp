// The grammar of promotion.yaml and of a profile.
#include "policies/Profile.h"

#include "policies/ListReader.h"
#include "support/Text.h"
#include "support/Time.h"

namespace assay {
namespace {

void readLibraries(const YamlFile &file, Profile &profile) {
  const YamlNode *gopath = field(file.root(), "gopath"), *libraries = field(file.root(), "libraries");
  if (gopath) profile.gopath = file.text(*gopath);
  if (gopath && !profile.gopath.starts_with('/')) throw file.errorAt(*gopath, "`gopath` must be an absolute path");
  if (!libraries) return;
  if (!gopath) throw file.errorAt(*libraries, "`libraries` needs `gopath`, the folder that they are installed in");
  if (field(file.root(), "packages"))
    throw file.errorAt(*libraries, "`libraries` run in place of the whitelist; remove `packages`, or them");
  if (libraries->kind != YamlNode::Kind::Map || libraries->children.empty())
    throw file.errorAt(*libraries, "`libraries` holds names of Debian's packages, each with its import path");
  for (const YamlNode &library : libraries->children) {
    const std::string &path = profile.libraries[library.key] = file.text(library);
    if (auto fault = faultInName(path)) throw file.errorAt(library, "\"" + path + "\" " + *fault);
    if (isPattern(path)) throw file.errorAt(library, "give the library's import path; all below it is taken");
  }
}

} // namespace

std::string nameOf(Scope scope) {
  switch (scope) {
  case Scope::Package: return "package";
  case Scope::NoRuntime: return "no-runtime";
  case Scope::Closure: return "closure";
  }
  return {};
}

Scope parseScope(std::string_view text) {
  for (Scope scope : {Scope::Package, Scope::NoRuntime, Scope::Closure})
    if (nameOf(scope) == toLower(text)) return scope;
  throw badInput("\"{}\" is not a scope; use package, no-runtime or closure", text);
}

std::string parseOptLevel(std::string_view text) {
  if (text.size() != 2 || (text[0] != 'O' && text[0] != 'o') || text[1] < '0' || text[1] > '3')
    throw badInput("\"{}\" is not an optimisation level; use O0, O1, O2 or O3", text);
  return {'O', text[1]};
}

Rule parseRule(const std::string &fileName, std::string_view bytes) {
  YamlFile file(fileName, bytes);
  const YamlNode &root = file.root();
  file.expectKeys(root, {"version", "platforms", "scope", "opt", "passes", "emulator_counts"});
  const YamlNode *platforms = field(root, "platforms"), *scope = field(root, "scope");
  if (!platforms || !scope) throw file.errorAt(root, "the rule must name its `platforms` and its `scope`");
  Rule rule{readPlatforms(file, *platforms), file.parsed(*scope, parseScope)};
  if (const YamlNode *node = field(root, "opt")) rule.opt = file.parsed(*node, parseOptLevel);
  if (const YamlNode *node = field(root, "passes")) rule.passes = file.positive(*node);
  if (const YamlNode *node = field(root, "emulator_counts")) rule.emulatorCounts = file.boolean(*node);
  return rule;
}

Profile parseProfile(const std::string &name, const std::string &fileName, std::string_view bytes, const Rule &rule,
                     std::map<std::string, std::string> &places) {
  YamlFile file(fileName, bytes);
  const YamlNode &root = file.root();
  file.expectKeys(root, {"version", "packages", "scope", "opt", "short", "count", "cache", "timeout",
                         "emulator_timeout_scale", "allow_baseline_fail", "probe_blacklist", "benchmarks",
                         "max_slowdown_percent", "seeds", "fresh_seeds", "gopath", "libraries"});
  Profile profile{.name = name, .scope = rule.scope, .opt = rule.opt};
  if (const YamlNode *packages = field(root, "packages")) {
    profile.packages.clear();
    for (const YamlNode *item : file.items(*packages)) {
      profile.packages.push_back(file.text(*item));
      places[profile.packages.back()] = fmt::format("{}:{}", fileName, item->line + 1);
      if (auto fault = faultInName(profile.packages.back()))
        throw file.errorAt(*item, "\"" + item->text + "\" " + *fault);
    }
  }
  if (const YamlNode *node = field(root, "scope")) profile.scope = file.parsed(*node, parseScope);
  if (const YamlNode *node = field(root, "opt")) profile.opt = file.parsed(*node, parseOptLevel);
  if (const YamlNode *node = field(root, "short")) profile.shortTests = file.boolean(*node);
  if (const YamlNode *node = field(root, "count")) profile.count = file.positive(*node);
  if (const YamlNode *node = field(root, "cache")) profile.cache = file.boolean(*node);
  if (const YamlNode *node = field(root, "timeout")) profile.timeout = file.parsed(*node, parseDuration);
  if (const YamlNode *node = field(root, "emulator_timeout_scale")) profile.emulatorTimeoutScale = file.positive(*node);
  if (const YamlNode *node = field(root, "allow_baseline_fail")) profile.allowBaselineFail = file.boolean(*node);
  if (const YamlNode *node = field(root, "probe_blacklist")) profile.probeBlacklist = file.boolean(*node);
  for (auto [key, count] : {std::pair("seeds", &profile.seeds), {"fresh_seeds", &profile.freshSeeds}}) {
    const YamlNode *node = field(root, key);
    if (node) *count = file.positive(*node);
    if (*count > seedLimit)
      throw file.errorAt(*node, fmt::format("`{}` is at most {}; `assay fuzz` runs more", key, seedLimit));
  }
  readLibraries(file, profile);
  if (const YamlNode *node = field(root, "max_slowdown_percent")) profile.slowdownLimit = file.positive(*node);
  if (const YamlNode *benchmarks = field(root, "benchmarks")) {
    if (benchmarks->kind != YamlNode::Kind::Map)
      throw file.errorAt(*benchmarks, "`benchmarks` holds packages, each with a list of its benchmarks' names");
    for (const YamlNode &package : benchmarks->children) {
      if (auto fault = faultInName(package.key)) throw file.errorAt(package, "\"" + package.key + "\" " + *fault);
      for (const YamlNode *name : file.items(package)) profile.benchmarks[package.key].push_back(file.text(*name));
    }
  }
  return profile;
}

} // namespace assay
