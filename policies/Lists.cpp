// Looks a package up by its own name and then by each of its parents, so the cost does not grow with the lists.
#include "policies/Lists.h"

#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

const Exclusion *exclusionOf(const Lists &lists, const std::string &key, const Platform &platform) {
  auto entry = lists.blacklist.find(key);
  if (entry == lists.blacklist.end() || !entry->second.package) return nullptr;
  return entry->second.package->appliesTo(platform) ? &*entry->second.package : nullptr;
}

bool hasBlank(std::string_view name) {
  return std::ranges::any_of(name, [](unsigned char c) { return c <= ' ' || c == 0x7f; });
}

} // namespace

Decision decide(const Lists &lists, const std::string &package, const Platform &platform) {
  std::vector<std::string> skipped;
  if (auto entry = lists.blacklist.find(package); entry != lists.blacklist.end())
    for (const auto &[test, exclusion] : entry->second.tests)
      if (exclusion.appliesTo(platform)) skipped.push_back(test);

  if (const Exclusion *exact = exclusionOf(lists, package, platform)) return {false, package, exact->reason, skipped};
  if (auto entry = lists.whitelist.find(package); entry != lists.whitelist.end())
    return {true, package, entry->second.reason, skipped};
  for (const std::string &pattern : patternsOver(package))
    if (const Exclusion *wide = exclusionOf(lists, pattern, platform)) return {false, pattern, wide->reason, skipped};
  return {false, "", "it is in neither list", skipped};
}

bool narrowedAway(const Lists &lists, const std::string &package, const Platform &platform) {
  const Exclusion *exclusion = exclusionOf(lists, package, platform);
  return exclusion && !exclusion->platforms.empty();
}

bool isPattern(std::string_view name) { return name == "*" || name.ends_with("/..."); }

bool isProgram(std::string_view name) { return name.starts_with("test/") && name.ends_with(".go"); }

std::vector<std::string> patternsOver(std::string path) {
  std::vector<std::string> patterns = {path + "/..."};
  for (size_t slash = 0; (slash = path.rfind('/')) != std::string::npos;)
    patterns.push_back(path.erase(slash) + "/...");
  patterns.emplace_back("*");
  return patterns;
}

bool patternMatches(std::string_view pattern, std::string_view package) {
  if (!isPattern(pattern)) return pattern == package;
  std::vector<std::string> patterns = patternsOver(std::string(package));
  return std::ranges::find(patterns, pattern) != patterns.end();
}

std::optional<std::string> faultInName(std::string_view name) {
  if (name == "*") return std::nullopt;
  if (name.ends_with("/...")) name.remove_suffix(4);
  if (name.size() > 1000) return "is longer than the limit of 1000 bytes";
  if (hasBlank(name)) return "holds white space; check the colon and the indentation";
  if (name.find_first_of("*?[") != std::string::npos || name.find("...") != std::string::npos)
    return R"(is not a pattern that the lists know; write "*" or PATH/...)";
  auto isRelative = [](const std::string &part) { return part.empty() || part[0] == '.' || part[0] == '-'; };
  if (name.empty() || std::ranges::any_of(split(name, '/'), isRelative))
    return "is not an import path; write it as `go list` prints it";
  return std::nullopt;
}

std::optional<std::string> faultInTestName(std::string_view name) {
  if (hasBlank(name)) return "holds white space; write it as `go test -v` prints it, with _ for a space";
  std::string_view top = name.substr(0, name.find('/'));
  if ((!top.starts_with("Test") && !top.starts_with("Example") && !top.starts_with("Fuzz")) ||
      top.find_first_of(".*|$([?+") != std::string::npos)
    return "is not the name of one test, example or fuzz target; write it as `go test -v` prints it";
  return std::nullopt;
}

std::string platformNames(const std::set<Platform> &platforms) {
  std::vector<std::string> names(platforms.size());
  std::ranges::transform(platforms, names.begin(), [](const Platform &platform) { return platform.str(); });
  return join(names, ", ");
}

} // namespace assay
