// Edit distance, without regard to letter case. Two letters that changed places are one edit.
#include "support/Spelling.h"

#include "support/Text.h"

#include <algorithm>
#include <numeric>

namespace assay {
namespace {

size_t editDistance(const std::string &from, const std::string &to) {
  std::vector<size_t> row(to.size() + 1), above, twoAbove;
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= from.size(); ++i) {
    twoAbove.swap(above);
    above = row;
    row[0] = i;
    for (size_t j = 1; j < row.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] != to[j - 1])});
      const bool areSwapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (areSwapped) row[j] = std::min(row[j], twoAbove[j - 2] + 1);
    }
  }
  return row.back();
}

} // namespace

std::string didYouMean(const std::string &typed, const std::vector<std::string> &known) {
  size_t best = 3;
  std::string hint;
  for (const std::string &name : known) {
    if (name.size() + best <= typed.size() || typed.size() + best <= name.size()) continue;
    if (size_t distance = editDistance(toLower(typed), toLower(name)); distance < best) {
      best = distance;
      hint = "; did you mean \"" + name + "\"?";
    }
  }
  return hint;
}

} // namespace assay
