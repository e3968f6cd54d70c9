// Top-level names share one group, which the test binary compiles once and not once for each name.
#include "qualifier/judge/TestPattern.h"

#include "support/Text.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace assay {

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
  size_t fewest = SIZE_MAX, levels = 1;
  int brackets = 0, parentheses = 0;
  for (size_t i = 0; i < pattern.size(); ++i) {
    char c = pattern[i];
    i += c == '\\';
    brackets = std::max(0, brackets + (c == '[') - (c == ']'));
    if (brackets == 0) parentheses += (c == '(') - (c == ')');
    if (brackets != 0 || parentheses != 0) continue;
    bool hasPiece = i + 1 < pattern.size() && pattern[i + 1] != '|';
    levels += c == '/' && hasPiece;
    if (c == '|') fewest = std::min(fewest, std::exchange(levels, 1));
  }
  return std::min(fewest, levels);
}

std::string topLevel(std::string_view name) { return std::string(name.substr(0, name.find('/'))); }

} // namespace assay
