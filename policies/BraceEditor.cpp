// The parser says where each member starts. Where it ends, and what lies between two, is found here.
#include "policies/BraceEditor.h"

#include "support/Text.h"

#include <algorithm>
#include <map>
#include <utility>

namespace assay {
namespace {

constexpr size_t nowhere = std::string::npos;
constexpr const char *lineBreaks = "\r\n";

bool isYamlBlank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
bool breaksLine(std::string_view space) { return space.find_first_of(lineBreaks) != nowhere; }

/// What stands between two members, or between a member and a brace.
struct Gap {
  explicit Gap(std::string space) {
    for (size_t i = 0; i < space.size() && !hasComma; ++i) {
      if (space[i] == '#') i = std::min(space.find_first_of(lineBreaks, i), space.size() - 1);
      hasComma = space[i] == ',';
      if (hasComma) space.erase(i, 1);
    }
    const size_t lineEnd = breaksLine(space) ? space.find_first_of(lineBreaks) : 0;
    trail = space.substr(0, lineEnd);
    lead = space.substr(lineEnd);
  }

  /// The rest of the earlier one's line, and all that goes before the later one.
  std::string trail, lead;
  bool hasComma = false;
};

struct BracedMember {
  std::string lead, body, trail;
  bool isRemoved = false;
  /// New members that follow it.
  std::vector<std::string> added;
};

/// A map's text, taken apart.
struct Braces {
  size_t open = 0, close = 0;
  /// The first stands for the opening brace.
  std::vector<BracedMember> members;
  std::string closing;
  bool endsInComma = false;

  std::string text() const;
  std::string usualLead() const;
  std::vector<BracedMember> survivors(std::string &leftOver) const;
};

/// The comments of a lead, without the blanks after them.
std::string commentsIn(const std::string &lead) { return lead.substr(0, lead.find_last_not_of(" \t\r\n") + 1); }

/// New members stand as the last does: on a line of their own, or in a row.
std::string Braces::usualLead() const {
  const std::string &lead = members.back().lead;
  const size_t lastBreak = lead.find_last_of(lineBreaks);
  if (lastBreak == nowhere) return " ";
  return lead.substr(lastBreak > 0 && lead[lastBreak - 1] == '\r' ? lastBreak - 1 : lastBreak);
}

/// The comments above a removed member stay, and so does the line break before it. `leftOver` gets any of the last.
std::vector<BracedMember> Braces::survivors(std::string &leftOver) const {
  std::vector<BracedMember> kept;
  auto keep = [&](BracedMember member) {
    if (breaksLine(leftOver)) member.lead = breaksLine(member.lead) ? commentsIn(leftOver) + member.lead : leftOver;
    leftOver.clear();
    kept.push_back(std::move(member));
  };
  for (const BracedMember &member : members) {
    if (!member.isRemoved)
      keep(member);
    else if (breaksLine(member.lead))
      leftOver = commentsIn(leftOver) + member.lead;
    for (const std::string &body : member.added) keep({usualLead(), body});
  }
  return kept;
}

std::string Braces::text() const {
  std::string leftOver;
  std::vector<BracedMember> kept = survivors(leftOver);
  // In a row, the first has the space that followed the brace, and each other at least one.
  const std::string afterBrace = members.size() > 1 && !breaksLine(members[1].lead) ? members[1].lead : "";
  for (size_t i = 1; i < kept.size(); ++i)
    if (!breaksLine(kept[i].lead)) kept[i].lead = i == 1 ? afterBrace : kept[i].lead.empty() ? " " : kept[i].lead;
  kept.back().trail += commentsIn(leftOver);
  kept.push_back({closing, "}"});

  std::string text = "{" + kept.front().trail;
  for (size_t i = 1; i < kept.size(); ++i) {
    const bool wouldJoinComment = kept[i - 1].trail.find('#') != nowhere && !breaksLine(kept[i].lead);
    const bool needsComma = i + 2 < kept.size() || (i + 2 == kept.size() && endsInComma);
    text += wouldJoinComment ? (breaksLine(usualLead()) ? usualLead() : "\n  ") : kept[i].lead;
    text += kept[i].body + (needsComma ? "," : "") + kept[i].trail;
  }
  return text;
}

class BraceEditor {
public:
  BraceEditor(std::string_view text, const YamlNode &root) : text(text) {
    for (size_t i = 0; i < text.size(); ++i)
      if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n")) lineStarts.push_back(i + 1);
    quotesAll = root.flow && text[startOf(root.children.front())] == '"';
  }

  std::string withSection(const YamlNode &root, const Shape &before, const Shape &after) const {
    const YamlNode *section = field(root, after.key);
    if (section && isInBraces(*section)) return spliced(0, text.size(), edited(*section, before, after));
    Braces whole = takeApart(root, 0);
    if (section)
      whole.members[section - root.children.data() + 1].body = rendered(after);
    else
      whole.members.back().added.push_back(rendered(after));
    return spliced(0, text.size(), whole);
  }

private:
  static bool isInBraces(const YamlNode &node) { return node.kind == YamlNode::Kind::Map && node.flow; }
  size_t startOf(const YamlNode &member) const { return lineStarts.at(member.line) + member.column; }

  std::string spliced(size_t start, size_t end, const Braces &map) const {
    return std::string(text.substr(start, map.open - start)) + map.text() +
           std::string(text.substr(map.close + 1, end - map.close - 1));
  }

  /// Of the text in quotes that starts at `start`: the place of its closing quote.
  size_t endOfQuote(size_t start) const {
    for (size_t i = start + 1; i < text.size(); ++i) {
      const bool isEscape = text[start] == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
      if (isEscape)
        ++i;
      else if (text[i] == text[start])
        return i;
    }
    return text.size();
  }

  /// The first of `marks` from `start` on that is in no quote, comment or inner bracket, and where the words before it
  /// end.
  std::pair<size_t, size_t> findMark(size_t start, std::string_view marks) const {
    size_t end = start;
    bool valueMayStart = true;
    for (size_t i = start, depth = 0; i < text.size(); ++i) {
      const char c = text[i];
      if (isYamlBlank(c)) continue;
      if (c == '#' && (valueMayStart || isYamlBlank(text[i - 1]))) {
        i = std::min(text.find_first_of(lineBreaks, i), text.size());
        continue;
      }
      if (depth == 0 && marks.find(c) != nowhere) return {i, end};
      depth += (c == '{' || c == '[') - (c == '}' || c == ']');
      if (valueMayStart && (c == '"' || c == '\'')) i = endOfQuote(i);
      if (valueMayStart && (c == '&' || c == '!')) { // an anchor or a tag, which a value follows
        i = std::min(text.find_first_of(" \t\r\n,]}", i), text.size()) - 1;
      } else {
        const bool endsKey = c == ':' && (text[end - 1] == '"' || text[end - 1] == '\'' ||
                                          (i + 1 < text.size() && isYamlBlank(text[i + 1])));
        valueMayStart = endsKey || c == '{' || c == '[' || c == ',';
      }
      end = i + 1;
    }
    throw badInput("a brace is never closed");
  }

  /// The map whose brace is the first from `start` on.
  Braces takeApart(const YamlNode &map, size_t start) const {
    Braces braces{.open = findMark(start, "{").first, .members = {{}}};
    size_t end = braces.open + 1;
    auto gapUpTo = [&](size_t next) {
      Gap gap(std::string(text.substr(end, next - end)));
      braces.members.back().trail = gap.trail;
      return gap;
    };
    for (const YamlNode &member : map.children) {
      const size_t begin = startOf(member);
      const Gap gap = gapUpTo(begin);
      end = findMark(begin, ",}").second;
      braces.members.push_back({gap.lead, std::string(text.substr(begin, end - begin))});
    }
    braces.close = findMark(end, "}").first;
    const Gap last = gapUpTo(braces.close);
    braces.closing = last.lead;
    braces.endsInComma = last.hasComma;
    return braces;
  }

  Braces edited(const YamlNode &map, const Shape &before, const Shape &after) const {
    Braces braces = takeApart(map, startOf(map));
    std::map<std::string, size_t> places;
    for (size_t i = 0; i < map.children.size(); ++i)
      places[after.hasFields ? toLower(map.children[i].key) : map.children[i].key] = i;
    std::map<std::string, const Shape *> old;
    for (const Shape &shape : before.members) old[shape.key] = &shape;

    BracedMember *previous = &braces.members.front();
    for (const Shape &wanted : after.members) {
      const auto place = places.extract(wanted.key);
      if (!place) {
        previous->added.push_back(rendered(wanted));
        continue;
      }
      const YamlNode &node = map.children[place.mapped()];
      const Shape &was = *old.at(wanted.key);
      previous = &braces.members[place.mapped() + 1];
      if (was == wanted) continue;
      previous->body = isInBraces(node) ? spliced(startOf(node), startOf(node) + previous->body.size(),
                                                  edited(node, was.spelledOut(), wanted.spelledOut()))
                                        : rendered(wanted);
    }
    for (const auto &[key, place] : places) braces.members[place + 1].isRemoved = true;
    return braces;
  }

  std::string scalar(const std::string &value) const {
    const bool needsQuotes = quotesAll || value.find_first_of(",[]{}:?") != nowhere;
    return needsQuotes ? yamlInDoubleQuotes(value) : yamlScalar(value);
  }

  std::string rendered(const Shape &shape) const {
    std::vector<std::string> parts;
    parts.reserve(shape.items.size() + shape.members.size());
    for (const std::string &item : shape.items) parts.push_back(scalar(item));
    for (const Shape &member : shape.members) parts.push_back(rendered(member));
    const std::string key = scalar(shape.key) + ": ";
    if (!shape.text.empty()) return key + scalar(shape.text);
    return shape.isMap() ? key + "{" + join(parts, ", ") + "}" : key + "[" + join(parts, ", ") + "]";
  }

  std::string_view text;
  std::vector<size_t> lineStarts = {0};
  /// A file that is JSON stays JSON.
  bool quotesAll = false;
};

} // namespace

std::string editInBraces(std::string_view bytes, const YamlNode &root, const Shape &before, const Shape &after) {
  const std::string byteOrderMark(bytes.substr(0, bytes.starts_with("\xef\xbb\xbf") ? 3 : 0));
  return byteOrderMark + BraceEditor(bytes.substr(byteOrderMark.size()), root).withSection(root, before, after);
}

} // namespace assay
