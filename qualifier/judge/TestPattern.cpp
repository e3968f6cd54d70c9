// Top-level names share one group, which the test binary compiles once and not once for each name.
#include "qualifier/judge/TestPattern.h"

#include "support/Text.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace assay {
namespace {

/// The alternatives, each with its levels.
std::vector<std::vector<std::string>> splitPattern(std::string_view pattern) {
  std::vector<std::vector<std::string>> alternatives = {{""}};
  int brackets = 0, parentheses = 0;
  bool escaped = false;
  for (char c : pattern) {
    bool isLiteral = std::exchange(escaped, !escaped && c == '\\');
    if (!isLiteral) brackets = std::max(0, brackets + (c == '[') - (c == ']'));
    if (!isLiteral && brackets == 0) parentheses += (c == '(') - (c == ')');
    bool maySplit = !isLiteral && brackets == 0 && parentheses == 0;
    if (maySplit && c == '|')
      alternatives.push_back({""});
    else if (maySplit && c == '/')
      alternatives.back().emplace_back();
    else
      alternatives.back().back() += c;
  }
  return alternatives;
}

} // namespace

std::string exactPattern(const std::vector<std::string> &names) {
  std::vector<std::string> tops, alternatives;
  for (const std::string &name : names) {
    std::string escaped;
    for (char c : name) {
      if (std::string_view(R"(\.+*?()|[]{}^$)").find(c) != std::string_view::npos) escaped += '\\';
      escaped += c == '/' ? "$/^" : std::string(1, c);
    }
    if (name.find('/') == std::string::npos)
      tops.push_back(escaped);
    else
      alternatives.push_back("^" + escaped + "$");
  }
  if (!tops.empty()) alternatives.insert(alternatives.begin(), "^(" + join(tops, "|") + ")$");
  return join(alternatives, "|");
}

size_t patternDepth(std::string_view pattern) {
  size_t fewest = SIZE_MAX;
  for (const std::vector<std::string> &levels : splitPattern(pattern))
    fewest = std::min(fewest, levels.size() - (levels.size() > 1 && levels.back().empty()));
  return fewest;
}

std::string topLevelPattern(std::string_view pattern) {
  std::vector<std::string> groups;
  for (const std::vector<std::string> &levels : splitPattern(pattern)) groups.push_back("(?:" + levels.front() + ")");
  return join(groups, "|");
}

std::string topLevel(std::string_view name) { return std::string(name.substr(0, name.find('/'))); }

} // namespace assay
