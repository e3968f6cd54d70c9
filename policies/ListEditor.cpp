// The old and the wanted lists are each put into one standard shape. Where the shapes differ, the lines that the
// parser found for that key are replaced.
#include "policies/ListEditor.h"

#include "policies/BraceEditor.h"
#include "policies/Shape.h"
#include "support/Text.h"

#include <algorithm>
#include <utility>

namespace assay {
namespace {

/// Where the comment at the end of a line starts, with the blanks before it; the line's end if it has none.
size_t commentStart(std::string_view line) {
  char quote = 0, previous = ':';
  for (size_t i = 0; i < line.size(); ++i) {
    char c = line[i];
    if (quote == '"' && c == '\\')
      ++i;
    else if (quote != 0)
      quote = c == quote ? '\0' : quote;
    else if ((c == '"' || c == '\'') && (previous == ':' || (previous == c && line[i - 1] == c)))
      quote = c;
    else if (c == '#' && i > 0 && (line[i - 1] == ' ' || line[i - 1] == '\t'))
      return line.find_last_not_of(" \t", i - 1) + 1;
    if (c != ' ') previous = c;
  }
  return line.size();
}

class LineEditor {
public:
  explicit LineEditor(std::string_view bytes) {
    if (bytes.starts_with("\xef\xbb\xbf")) byteOrderMark = bytes.substr(0, 3);
    for (size_t start = byteOrderMark.size(); start < bytes.size();) {
      size_t end = std::min(bytes.find_first_of("\r\n", start), bytes.size());
      std::string ending(bytes.substr(end, bytes.compare(end, 2, "\r\n") == 0 ? 2 : 1));
      lines.push_back({std::string(bytes.substr(start, end - start)), ending});
      start = end + ending.size();
    }
    if (!lines.front().ending.empty()) lineEnding = lines.front().ending;
  }

  void editSection(const YamlNode &root, const Shape &before, const Shape &after) {
    const YamlNode *section = field(root, after.key);
    if (!section) return insertAfter(lastLineOf(root.children.back()), after, root.children.back().column);
    if (isBlockMap(*section)) {
      indentStep = section->children.front().column - section->column;
      return editMembers(*section, before, after);
    }
    replace(*section, after);
  }

  std::string text() const {
    std::string text = byteOrderMark, ending;
    auto add = [&](const std::string &line, const std::string &itsEnding) {
      text += std::exchange(ending, itsEnding.empty() ? lineEnding : itsEnding) + line;
    };
    for (const Line &line : lines) {
      if (!line.removed) add(line.text, line.ending);
      for (const std::string &added : line.added) add(added, lineEnding);
    }
    return lines.back().ending.empty() ? text : text + ending;
  }

private:
  struct Line {
    std::string text, ending;
    bool removed = false;
    std::vector<std::string> added;
  };

  static bool isBlockMap(const YamlNode &node) { return node.kind == YamlNode::Kind::Map && !node.flow; }

  void editMembers(const YamlNode &map, const Shape &before, const Shape &after) {
    std::map<std::string, const YamlNode *> nodes;
    for (const YamlNode &node : map.children) nodes[after.hasFields ? toLower(node.key) : node.key] = &node;
    std::map<std::string, const Shape *> old;
    for (const Shape &shape : before.members) old[shape.key] = &shape;

    int previousEnd = map.line;
    for (const Shape &member : after.members) {
      auto node = nodes.extract(member.key);
      if (!node) {
        insertAfter(previousEnd, member, map.children.front().column);
        continue;
      }
      const Shape &was = *old.at(member.key);
      if (was != member && isBlockMap(*node.mapped()))
        editMembers(*node.mapped(), was.spelledOut(), member.spelledOut()); // `reason:` keeps its line
      else if (was != member)
        replace(*node.mapped(), member);
      previousEnd = lastLineOf(*node.mapped());
    }
    for (const auto &[key, node] : nodes) remove(node->line, lastLineOf(*node));
  }

  /// A member owns the lines below its key that are indented further, a sequence's dashes, and a closing bracket.
  int lastLineOf(const YamlNode &node) const {
    int last = node.line;
    bool ownsComments = true;
    for (int i = node.line + 1; i < std::ssize(lines); ++i) {
      size_t start = lines[i].text.find_first_not_of(" \t");
      if (start == std::string::npos) continue;
      char first = lines[i].text[start];
      bool dash = node.kind == YamlNode::Kind::Sequence && lines[i].text.compare(start, 2, "- ") == 0;
      bool inside = static_cast<int>(start) > node.column || dash || (node.flow && (first == '}' || first == ']'));
      if (!inside && first != '#') break;
      ownsComments = first != '#' || (ownsComments && inside);
      if (ownsComments) last = i;
    }
    return last;
  }

  void remove(int first, int last) {
    for (int i = first; i <= last; ++i) lines[i].removed = true;
  }

  void replace(const YamlNode &node, const Shape &shape) {
    std::vector<std::string> fresh;
    render(shape, node.column, fresh);
    Line &keyLine = lines[node.line];
    size_t comment = commentStart(keyLine.text);
    if (shape.isMap() && trim(keyLine.text.substr(0, comment)).ends_with(':') && node.text.empty())
      fresh.front() = keyLine.text;
    else
      fresh.front() += keyLine.text.substr(comment);
    for (int i = node.line + 1, last = lastLineOf(node); i <= last; ++i)
      lines[i].removed = !trim(lines[i].text).starts_with('#') && (node.kind != YamlNode::Kind::Null);
    keyLine.text = fresh.front();
    keyLine.added.insert(keyLine.added.begin(), fresh.begin() + 1, fresh.end());
  }

  void insertAfter(int line, const Shape &shape, int column) { render(shape, column, lines[line].added); }

  void render(const Shape &shape, int column, std::vector<std::string> &out) const {
    std::string &line = out.emplace_back(std::string(column, ' ') + yamlScalar(shape.key) + ":");
    if (!shape.text.empty()) line += " " + yamlScalar(shape.text);
    if (!shape.items.empty()) line += " [" + join(shape.items, ", ") + "]";
    for (const Shape &member : shape.members) render(member, column + indentStep, out);
  }

  std::vector<Line> lines;
  std::string byteOrderMark, lineEnding = "\n";
  int indentStep = 2;
};

std::string withSectionEdited(const ListFile &file, const Shape &before, const Shape &after) {
  const YamlFile parsed(file.name, file.bytes);
  const YamlNode &root = parsed.root(), *section = field(root, after.key);
  if (root.flow || (section && section->flow && !section->children.empty()))
    return editInBraces(file.bytes, root, before, after);
  LineEditor editor(file.bytes);
  editor.editSection(root, before, after);
  return editor.text();
}

template <class List> ListFile rewriteList(ListFile file, const List &before, const List &after) {
  for (bool programs : {false, true})
    if (const Shape old = sectionOf(before, programs), wanted = sectionOf(after, programs); old != wanted)
      file.bytes = withSectionEdited(file, old, wanted);
  return file;
}

} // namespace

ListFiles rewriteLists(const ListFiles &files, const Lists &wanted) {
  Lists before = parseLists(files.whitelist, files.blacklist).lists;
  for (const ListFile *file : {before.whitelist == wanted.whitelist ? nullptr : &files.whitelist,
                               before.blacklist == wanted.blacklist ? nullptr : &files.blacklist})
    if (file && isUtf16(file->bytes))
      throw badInput("{} is UTF-16, which assay reads but does not edit; save it as UTF-8", file->name);
  std::string obstacle;
  try {
    ListFiles edited = {rewriteList(files.whitelist, before.whitelist, wanted.whitelist),
                        rewriteList(files.blacklist, before.blacklist, wanted.blacklist)};
    if (parseLists(edited.whitelist, edited.blacklist).lists == wanted) return edited;
  } catch (const Error &error) {
    obstacle = fmt::format("\nThe edited text gave: {}", error.what());
  }
  throw badInput("cannot edit {} and {} line by line, so nothing was changed. Write each entry as `name: reason`, "
                 "with no anchor on an entry that moves.{}",
                 files.whitelist.name, files.blacklist.name, obstacle);
}

} // namespace assay
