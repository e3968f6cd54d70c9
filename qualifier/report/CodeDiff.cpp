#include "qualifier/report/CodeDiff.h"

#include "payloads/LineDiff.h"
#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace assay {
namespace {

bool startsWithAny(std::string_view text, std::initializer_list<const char *> starts) {
  return std::ranges::any_of(starts, [&](const char *start) { return text.starts_with(start); });
}

std::vector<std::string> linesOfCode(std::string_view listing, Language language) {
  std::vector<std::string> lines;
  for (std::string &line : splitLines(listing)) {
    if (language == Language::Ir) {
      if (const size_t start = line.find(", !dbg !"); start != std::string::npos)
        line.erase(start, line.find(',', start + 1) - start);
      line.resize(std::min(line.size(), line.find("  ; preds = ")));
    }
    const std::string bare = trim(line);
    const bool isNoise = language == Language::Ir
                             ? startsWithAny(bare, {";", "!", "#dbg_", "source_filename"})
                             : startsWithAny(bare, {"#", "//", ".loc\t", ".file\t", ".cfi_", ".Ltmp", ".Lfunc_",
                                                    ".size\t", ".type\t", ".section\t\".note", "go.note."});
    if (language == Language::Assembly && startsWithAny(bare, {".section\t.debug", ".section\t.llvm_stackmaps"})) break;
    if (!bare.empty() && !isNoise) lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

/// A line without its serial numbers, and those with what marks them: "%12", ".LBB0_3".
struct Skeleton {
  std::string text;
  std::vector<std::string> serials;
};

Skeleton skeletonOf(const std::string &line, Language language) {
  constexpr std::string_view digits = "0123456789";
  Skeleton skeleton;
  size_t done = 0;
  for (size_t start = 0; (start = line.find_first_of(digits, done)) != std::string::npos;) {
    const size_t end = std::min(line.find_first_not_of(digits, start), line.size());
    skeleton.text += line.substr(done, start - done);
    std::string mark = language == Language::Ir && start == 0 ? "%" : ""; // a block's label
    for (const char *known :
         language == Language::Ir ? std::vector{"%", "!", "#"} : std::vector{".LBB0_", ".LCPI0_", ".Ltmp"})
      if (skeleton.text.ends_with(known)) mark = known;
    if (mark.empty())
      skeleton.text += line.substr(start, end - start);
    else
      skeleton.serials.push_back(mark + line.substr(start, end - start));
    done = end;
  }
  skeleton.text += line.substr(done);
  return skeleton;
}

/// A number stands for the one that it is first seen beside.
class Renumbering {
public:
  bool explains(const Skeleton &before, const Skeleton &after) {
    bool holds = before.serials.size() == after.serials.size();
    for (size_t i = 0; i < std::min(before.serials.size(), after.serials.size()); ++i) {
      const std::string &old = before.serials[i], &now = after.serials[i];
      if (!forward.contains(old) && taken.emplace(now, old).second) forward[old] = now;
      holds &= forward.contains(old) && forward[old] == now;
    }
    return holds;
  }

private:
  std::map<std::string, std::string> forward, taken;
};

/// Empty for a label, a directive or a heading.
std::string instructionIn(const std::string &line) {
  if (line[0] != ' ' && line[0] != '\t') return {};
  std::string rest = trim(line);
  if (rest.starts_with('%') && rest.find(" = ") != std::string::npos) rest.erase(0, rest.find(" = ") + 3);
  const std::string word = rest.substr(0, rest.find_first_of(" \t"));
  if (word == "tail" || word == "call") {
    const size_t intrinsic = rest.find("@llvm.");
    return intrinsic == std::string::npos
               ? "call"
               : rest.substr(intrinsic + 1, rest.find_first_of(".(", intrinsic + 6) - intrinsic - 1);
  }
  return word.starts_with('.') ? "" : word;
}

} // namespace

CodeDiff::CodeDiff(std::string_view beforeText, std::string_view afterText, Language language)
    : before(linesOfCode(beforeText, language)), after(linesOfCode(afterText, language)) {
  auto strip = [&](const std::vector<std::string> &lines, std::vector<Skeleton> &skeletons) {
    std::string text;
    for (const std::string &line : lines) text += skeletons.emplace_back(skeletonOf(line, language)).text + "\n";
    return text;
  };
  std::vector<Skeleton> old, now;
  std::vector<Edit> edits = editsBetween(strip(before, old), strip(after, now));
  edits.push_back({before.size(), 0, after.size(), 0});
  Renumbering renumbering;
  size_t left = 0, right = 0;
  for (const Edit &edit : edits) {
    for (; left < edit.before; ++left, ++right)
      rows.push_back({left, right, !renumbering.explains(old[left], now[right])});
    for (size_t i = 0; i < std::max(edit.removed, edit.added); ++i)
      rows.push_back({i < edit.removed ? std::optional(left++) : std::nullopt,
                      i < edit.added ? std::optional(right++) : std::nullopt, true});
  }
}

bool CodeDiff::isEmpty() const { return std::ranges::none_of(rows, &Row::isChanged); }

std::vector<std::vector<CodeDiff::Row>> CodeDiff::hunks() const {
  constexpr size_t context = 3;
  std::vector<std::vector<Row>> found;
  size_t shown = 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    if (!rows[i].isChanged) continue;
    if (found.empty() || i > shown + context) {
      found.emplace_back();
      shown = i - std::min(i, context);
    }
    for (; shown < std::min(rows.size(), i + context + 1); ++shown) found.back().push_back(rows[shown]);
  }
  return found;
}

std::string CodeDiff::unified(const std::string &beforeName, const std::string &afterName) const {
  if (isEmpty()) return {};
  std::string text = "--- " + beforeName + "\n+++ " + afterName + "\n";
  for (const std::vector<Row> &hunk : hunks()) {
    auto range = [&](std::optional<size_t> Row::*side) {
      auto has = [&](const Row &row) { return (row.*side).has_value(); };
      const auto first = std::ranges::find_if(hunk, has);
      return fmt::format("{},{}", first == hunk.end() ? 0 : *((*first).*side) + 1, std::ranges::count_if(hunk, has));
    };
    text += fmt::format("@@ -{} +{} @@\n", range(&Row::before), range(&Row::after));
    std::string added;
    for (const Row &row : hunk) {
      if (!row.isChanged) text += std::exchange(added, {}) + " " + after[*row.after] + "\n";
      if (row.isChanged && row.before) text += "-" + before[*row.before] + "\n";
      if (row.isChanged && row.after) added += "+" + after[*row.after] + "\n";
    }
    text += added;
  }
  return text;
}

std::map<std::string, int> CodeDiff::netInstructions() const {
  std::map<std::string, int> net;
  for (const std::string &line : before) --net[instructionIn(line)];
  for (const std::string &line : after) ++net[instructionIn(line)];
  std::erase_if(net, [](const auto &entry) { return entry.first.empty() || entry.second == 0; });
  return net;
}

} // namespace assay
