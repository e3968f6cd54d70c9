// The grammar of promotion.yaml and of a profile.
#include "policies/Profile.h"

#include "policies/Kinds.h"
#include "policies/ListReader.h"
#include "support/Text.h"
#include "support/Time.h"

namespace assay {
namespace {

void readLibraries(const YamlFile &file, Profile &profile) {
  const YamlNode *gopath = field(file.root(), "gopath"), *libraries = field(file.root(), "libraries");
  if (gopath) {
    std::vector<std::string> folders;
    for (const YamlNode *item : file.items(*gopath)) folders.push_back(file.text(*item));
    profile.gopath = join(folders, ":");
  }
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

bool isEmptySequence(const YamlNode &node) { return node.kind == YamlNode::Kind::Sequence && node.children.empty(); }

void requireName(const YamlFile &file, const YamlNode &node, const std::string &name) {
  if (auto fault = faultInName(name)) throw file.errorAt(node, "\"" + name + "\" " + *fault);
}

std::vector<std::string> readArguments(const YamlFile &file, const YamlNode &node) {
  if (isEmptySequence(node)) return {};
  if (node.text.find(' ') != std::string::npos)
    throw file.errorAt(node, "write each argument as an item of a list, such as [-db, memory]");
  std::vector<std::string> words;
  for (const YamlNode *item : file.items(node)) {
    file.parsed(*item, requireHarmless);
    words.push_back(item->text);
  }
  return words;
}

const std::vector<std::string> keysOfNeeds = {"tags", "cgo", "race", "workspace", "test_args"};

/// Each key that the file has replaces that need.
void readNeeds(const YamlFile &file, Needs &needs, RulesPlaces &places) {
  const YamlNode &root = file.root();
  file.withField(root, "tags", [&](const YamlNode &node) {
    needs.tags.clear();
    if (isEmptySequence(node)) return;
    for (const YamlNode *item : file.items(node))
      for (const std::string &tag : file.parsed(*item, [](const std::string &text) { return parseTags({text}); }))
        needs.tags.push_back(tag);
    sortUnique(needs.tags);
  });
  file.withField(root, "race", [&](const YamlNode &node) { needs.race = file.boolean(node); });
  file.withField(root, "cgo", [&](const YamlNode &node) {
    needs.cgo = file.boolean(node);
    if (needs.race && !needs.cgo)
      throw file.errorAt(node, "the race detector needs cgo; remove this line, or set `race: false`");
  });
  file.withField(root, "workspace", [&](const YamlNode &node) { needs.noWorkspace = !file.boolean(node); });
  file.withField(root, "test_args", [&](const YamlNode &node) {
    needs.arguments = node.kind == YamlNode::Kind::Map ? TestArguments() : argumentsForAll(readArguments(file, node));
    if (node.kind != YamlNode::Kind::Map) return;
    for (const YamlNode &package : node.children)
      file.faults().attempt([&] {
        requireName(file, package, package.key);
        if (!kindOf(package.key).isPackage)
          throw file.errorAt(package, "only a package's tests take arguments; remove this entry");
        places.ofArguments[package.key] = file.placeOf(package);
        needs.arguments[package.key] = readArguments(file, package);
      });
  });
}

void expectKeysAndNeeds(const YamlFile &file, std::vector<std::string> keys) {
  keys.insert(keys.end(), keysOfNeeds.begin(), keysOfNeeds.end());
  file.expectKeys(file.root(), keys);
}

std::string yamlList(std::vector<std::string> items) {
  for (std::string &item : items) item = yamlInDoubleQuotes(item);
  return "[" + join(items, ", ") + "]";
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

Rule parseRule(const std::string &fileName, std::string_view bytes, RulesPlaces &places, Faults faults) {
  const YamlFile file(fileName, bytes, faults);
  const YamlNode &root = file.root();
  expectKeysAndNeeds(file, {"version", "platforms", "scope", "opt", "passes", "emulator_counts"});
  if (!field(root, "platforms") || !field(root, "scope"))
    faults.add(file.errorAt(root, "the rule must name its `platforms` and its `scope`"));
  Rule rule;
  file.withField(root, "platforms", [&](const YamlNode &node) { rule.platforms = readPlatforms(file, node); });
  file.withField(root, "scope", [&](const YamlNode &node) { rule.scope = file.parsed(node, parseScope); });
  file.withField(root, "opt", [&](const YamlNode &node) { rule.opt = file.parsed(node, parseOptLevel); });
  file.withField(root, "passes", [&](const YamlNode &node) { rule.passes = file.positive(node); });
  file.withField(root, "emulator_counts", [&](const YamlNode &node) { rule.emulatorCounts = file.boolean(node); });
  readNeeds(file, rule.needs, places);
  return rule;
}

std::string textOfRule(const Rule &rule) {
  const Needs &needs = rule.needs;
  std::string text =
      fmt::format("# What a package must show to enter the whitelist. Profiles take their settings from here.\n"
                  "version: 1\nplatforms: [{}]\nscope: {}\nopt: {}\npasses: {}\nemulator_counts: {}\n"
                  "\n# What the packages need. `race` needs `cgo`.\ntags: {}\ncgo: {}\nrace: {}\nworkspace: {}\n",
                  platformNames(rule.platforms), nameOf(rule.scope), rule.opt, rule.passes, rule.emulatorCounts,
                  yamlList(needs.tags), needs.cgo || needs.race, needs.race, !needs.noWorkspace);
  text += "# By import path, PATH/... or \"*\".\ntest_args:";
  for (const auto &[pattern, words] : needs.arguments) text += "\n  " + yamlScalar(pattern) + ": " + yamlList(words);
  return text + (needs.arguments.empty() ? " {}\n" : "\n");
}

Profile parseProfile(const std::string &name, const std::string &fileName, std::string_view bytes, const Rule &rule,
                     RulesPlaces &places, Faults faults) {
  const YamlFile file(fileName, bytes, faults);
  expectKeysAndNeeds(file, {"version", "packages", "scope", "opt", "short", "count", "cache", "timeout",
                            "emulator_timeout_scale", "allow_baseline_fail", "probe_blacklist", "benchmarks",
                            "max_slowdown_percent", "seeds", "fresh_seeds", "gopath", "libraries"});
  Profile profile{.name = name, .scope = rule.scope, .opt = rule.opt, .needs = rule.needs};
  auto read = [&](const char *key, const std::function<void(const YamlNode &)> &take) {
    file.withField(file.root(), key, take);
  };
  read("packages", [&](const YamlNode &packages) {
    profile.packages.clear();
    for (const YamlNode *item : file.items(packages))
      faults.attempt([&] {
        const std::string entry = file.text(*item);
        requireName(file, *item, entry);
        profile.packages.push_back(entry);
        places.ofPackages[entry] = file.placeOf(*item);
      });
  });
  read("scope", [&](const YamlNode &node) { profile.scope = file.parsed(node, parseScope); });
  read("opt", [&](const YamlNode &node) { profile.opt = file.parsed(node, parseOptLevel); });
  read("short", [&](const YamlNode &node) { profile.shortTests = file.boolean(node); });
  read("count", [&](const YamlNode &node) { profile.count = file.positive(node); });
  read("cache", [&](const YamlNode &node) { profile.cache = file.boolean(node); });
  read("timeout", [&](const YamlNode &node) { profile.timeout = file.parsed(node, parseDuration); });
  read("emulator_timeout_scale", [&](const YamlNode &node) { profile.emulatorTimeoutScale = file.positive(node); });
  read("allow_baseline_fail", [&](const YamlNode &node) { profile.allowBaselineFail = file.boolean(node); });
  read("probe_blacklist", [&](const YamlNode &node) { profile.probeBlacklist = file.boolean(node); });
  read("seeds", [&](const YamlNode &node) { profile.seeds = file.positive(node); });
  read("fresh_seeds", [&](const YamlNode &node) { profile.freshSeeds = file.positive(node); });
  faults.attempt([&] { readLibraries(file, profile); });
  read("max_slowdown_percent", [&](const YamlNode &node) { profile.slowdownLimit = file.positive(node); });
  read("benchmarks", [&](const YamlNode &benchmarks) {
    if (benchmarks.kind != YamlNode::Kind::Map)
      throw file.errorAt(benchmarks, "`benchmarks` holds packages, each with a list of its benchmarks' names");
    for (const YamlNode &package : benchmarks.children)
      faults.attempt([&] {
        requireName(file, package, package.key);
        for (const YamlNode *item : file.items(package)) profile.benchmarks[package.key].push_back(file.text(*item));
      });
  });
  readNeeds(file, profile.needs, places);
  return profile;
}

} // namespace assay
