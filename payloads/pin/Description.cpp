// First removes what a reader of the rendered description would not take as a statement, then reads the rest.
#include "payloads/pin/Description.h"

#include "payloads/Names.h"
#include "support/Error.h"
#include "support/Text.h"

#include <regex>

namespace assay {
namespace {

// Every repetition in these patterns is bounded, because std::regex recurses for each character.
constexpr auto anyCase = std::regex::ECMAScript | std::regex::icase;
const char *const referenceForms = "write `LLVM-PR: OWNER/REPO#N` on a line of its own";

std::string replaceAll(const std::string &text, std::string_view from, std::string_view to) {
  std::string result;
  size_t start = 0;
  for (size_t found = 0; (found = text.find(from, start)) != std::string::npos; start = found + from.size())
    result.append(text, start, found - start).append(to);
  return result.append(text, start);
}

std::vector<std::string> normalLines(std::string text) {
  for (const auto &[from, to] : {std::pair{"\xEF\xBB\xBF", ""},
                                 {"\xE2\x80\x8B", ""}, // byte order mark, zero-width space
                                 {"\xC2\xA0", " "},
                                 {"\xEF\xBC\x9A", ":"}, // no-break space, wide colon
                                 {"\xE2\x80\x91", "-"},
                                 {"\xE2\x80\x93", "-"}, // no-break hyphen, en dash
                                 {"\r\n", "\n"},
                                 {"\r", "\n"}})
    text = replaceAll(text, from, to);
  return splitLines(text);
}

/// The run of three or more ` or ~ that opens a trimmed line.
std::string fenceOf(const std::string &line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
  std::string fence = line.substr(0, line.find_first_not_of(line[0]));
  bool inlineCode = line[0] == '`' && line.find('`', fence.size()) != std::string::npos;
  return inlineCode ? "" : fence;
}

std::string withoutComments(std::string_view line, bool &inComment) {
  std::string visible;
  while (!line.empty()) {
    std::string_view marker = inComment ? "-->" : "<!--";
    size_t length = 1;
    if (line.starts_with(marker)) {
      inComment = !inComment;
      length = marker.size();
    } else if (!inComment) {
      if (size_t close = line[0] == '`' ? line.find('`', 1) : std::string_view::npos; close != std::string_view::npos)
        length = close + 1;
      visible += line.substr(0, length);
    }
    line.remove_prefix(length);
  }
  return visible;
}

/// The same number of lines, with comments and fenced code emptied.
std::vector<std::string> visibleLines(const std::vector<std::string> &lines, const std::string &where) {
  std::vector<std::string> visible;
  std::string openFence;
  bool inComment = false;
  size_t opened = 0;
  for (const std::string &line : lines) {
    std::string trimmed = trim(line), fence = inComment ? "" : fenceOf(trimmed);
    if (openFence.empty() && !inComment) opened = visible.size();
    visible.emplace_back();
    if (!openFence.empty()) {
      if (fence == trimmed && fence.starts_with(openFence)) openFence.clear();
    } else if (!fence.empty()) {
      openFence = fence;
    } else {
      visible.back() = trim(withoutComments(line, inComment));
    }
  }
  for (size_t i = opened + 1; (inComment || !openFence.empty()) && i < lines.size(); ++i)
    if (toLower(lines[i]).find("llvm-pr") != std::string::npos)
      throw badInput("{}:{}: this {} is never closed, and hides the LLVM-PR on line {}; close it", where, opened + 1,
                     inComment ? "comment" : "code fence", i + 1);
  return visible;
}

std::optional<PullRequestRef> referenceOnLine(const std::string &line, const std::string &place,
                                              const std::string &defaultRepo) {
  static const std::regex statement(R"(^(?:[-*+#]{1,6} {1,9})?[*_]{0,2}LLVM[-_ ]PR[*_]{0,2}[ \t]{0,9}:[*_]{0,2})",
                                    anyCase);
  static const std::regex attempt(
      R"(LLVM[-_ ]PRs?[*_`]{0,2}\s{0,9}[:=][*_`\s\[<]{0,9}(#?\d|https?:|[\w.-]{1,99}/)|^LLVM-PR\s{1,9}\S{0,200}\d$)",
      anyCase);
  if (toLower(line).find("llvm") == std::string::npos) return std::nullopt;
  if (std::smatch match; std::regex_search(line, match, statement)) {
    std::string value = trim(match.suffix().str());
    if (auto reference = PullRequestRef::parse(value, defaultRepo)) return reference;
    throw badInput("{}: \"{:.200}\" is not a pull request; {}", place, value, referenceForms);
  }
  if (std::regex_search(line, attempt))
    throw badInput("{}: this looks like an LLVM-PR line but is not one; {}, or put an example in fenced code", place,
                   referenceForms);
  return std::nullopt;
}

/// A claim is about the requested pull request, unless it stands right behind the name of another.
std::string expectedHeadOf(const PullRequestRef &wanted, const std::vector<std::string> &lines,
                           const std::string &where) {
  static const std::regex token(
      R"((?:(https?://[\w./:-]{1,250}/pull/\d{1,9}|(?:[\w.-]{1,99}/[\w.-]{1,99})?#\d{1,9})[`*>,]{0,3} {1,9})?\bat\s{1,9}head(?:\s{1,9}commit)?:?\s{1,9}[`*\[]{0,3}([0-9a-f]{7,40})\b)",
      anyCase);
  std::string text = join(lines, "\n"), head;
  for (std::sregex_iterator match(text.begin(), text.end(), token); match != std::sregex_iterator(); ++match) {
    std::optional<PullRequestRef> named = PullRequestRef::parse(match->str(1), wanted.repo);
    std::string claimed = toLower(match->str(2));
    if ((named && !named->sameAs(wanted)) || head.starts_with(claimed)) continue;
    if (!claimed.starts_with(head))
      throw badInput("{} names two heads of {}, {} and {}; keep one", where, wanted.str(), head, claimed);
    head = claimed;
  }
  return head;
}

} // namespace

std::optional<PullRequestRef> PullRequestRef::parse(const std::string &text, const std::string &defaultRepo) {
  static const std::regex forms(
      R"((?:([^/#]{1,99}/[^/#]{1,99})#|#|https?://[^/]{1,99}/([^/]{1,99}/[^/]{1,99})/pull/)?([1-9]\d{0,8})([/?#]\S{0,200})?)",
      anyCase);
  bool wrapped = text.size() > 2 && ((text[0] == '<' && text.back() == '>') || (text[0] == '`' && text.back() == '`'));
  std::string bare = wrapped ? text.substr(1, text.size() - 2) : text;
  std::smatch match;
  if (!std::regex_match(bare, match, forms) || (match[4].matched && !match[2].matched)) return std::nullopt;
  std::string repo = match[1].matched ? match.str(1) : match[2].matched ? match.str(2) : defaultRepo;
  if (!isRepositoryName(repo)) return std::nullopt;
  return PullRequestRef{repo, std::stoi(match.str(3))};
}

bool PullRequestRef::sameAs(const PullRequestRef &other) const { return toLower(str()) == toLower(other.str()); }

std::optional<LlvmRequest> parseDescription(const std::string &markdown, const std::string &where,
                                            const std::string &defaultRepo) {
  if (markdown.size() > descriptionSizeLimit)
    throw badInput("{} is larger than the limit of {} bytes", where, descriptionSizeLimit);
  if (markdown.find('\0') != std::string::npos)
    throw badInput("{} has NUL bytes, as UTF-16 text does; save it as UTF-8", where);
  std::vector<std::string> lines = visibleLines(normalLines(markdown), where);
  std::optional<PullRequestRef> found;
  for (size_t i = 0; i < lines.size(); ++i) {
    std::string place = fmt::format("{}:{}", where, i + 1);
    std::optional<PullRequestRef> reference = referenceOnLine(lines[i], place, defaultRepo);
    if (reference && found && !reference->sameAs(*found))
      throw badInput("{}: a second LLVM-PR line names {}, and the first {}; keep one", place, reference->str(),
                     found->str());
    if (reference) found = reference;
  }
  if (!found) return std::nullopt;
  return LlvmRequest{*found, expectedHeadOf(*found, lines, where)};
}

} // namespace assay
