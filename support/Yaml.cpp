// Builds the tree from yaml-cpp's events, so that limits apply while the file is read and not afterwards.
#include "support/Yaml.h"

#include "support/Spelling.h"
#include "support/Text.h"

#include <iconv.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <sstream>

namespace assay {
namespace {

constexpr size_t nestingLimit = 8, nodeLimit = 150'000;
/// yaml-cpp reads a whole bracketed value before it reports any of it, at some cost for each mark.
constexpr std::ptrdiff_t flowMarkLimit = 100'000;

Error errorAtLine(const std::string &file, int line, const std::string &message) {
  return badInput("{}:{}: {}", file, std::max(line, 0) + 1, message);
}

class TreeBuilder : public YAML::EventHandler {
public:
  TreeBuilder(const std::string &file, Faults faults) : file(file), faults(faults) {}

  YamlNode root;
  int lastLine = 0;

  void OnDocumentStart(const YAML::Mark &mark) override {
    if (std::exchange(started, true))
      throw errorAtLine(file, mark.line, "a second YAML document starts here; remove the `---` or the stray text");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark &mark, YAML::anchor_t) override { add({.line = mark.line}); }
  void OnScalar(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor, const std::string &text) override {
    if (anchor != 0) anchoredText[anchor] = text;
    textSize += text.size();
    if (textSize > 2 * yamlSizeLimit)
      throw errorAtLine(file, mark.line, "the aliases expand to more than twice the size limit; write the text out");
    add({.kind = YamlNode::Kind::Text, .line = mark.line, .column = mark.column, .text = text});
  }
  void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override {
    auto text = anchoredText.find(anchor);
    if (text == anchoredText.end())
      throw errorAtLine(file, mark.line, "an alias may stand only for text, such as a reason; write this value out");
    OnScalar(mark, "", 0, text->second);
  }
  void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t,
                       YAML::EmitterStyle::value style) override {
    begin(YamlNode::Kind::Sequence, mark, style);
  }
  void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t,
                  YAML::EmitterStyle::value style) override {
    begin(YamlNode::Kind::Map, mark, style);
  }
  void OnSequenceEnd() override { end(); }
  void OnMapEnd() override { end(); }

private:
  struct Open {
    YamlNode node;
    std::optional<YamlNode> key;
    std::map<std::string, int> keyLines;
  };

  void begin(YamlNode::Kind kind, const YAML::Mark &mark, YAML::EmitterStyle::value style) {
    if (open.size() == nestingLimit)
      throw errorAtLine(file, mark.line, fmt::format("nested deeper than the limit of {} levels", nestingLimit));
    open.push_back({{.kind = kind, .line = mark.line, .flow = style == YAML::EmitterStyle::Flow}});
  }

  void end() {
    YamlNode node = std::move(open.back().node);
    open.pop_back();
    add(std::move(node));
  }

  void add(YamlNode node) {
    ++nodes;
    if (nodes > nodeLimit)
      throw errorAtLine(file, node.line, fmt::format("more than the limit of {} keys and values", nodeLimit));
    if (open.empty()) {
      root = std::move(node);
      return;
    }
    Open &parent = open.back();
    if (parent.node.kind == YamlNode::Kind::Map && !parent.key) return addKey(parent, std::move(node));
    if (parent.key) {
      node.key = std::move(parent.key->text);
      node.line = parent.key->line;
      node.column = parent.key->column;
      parent.key.reset();
    }
    parent.node.children.push_back(std::move(node));
  }

  void addKey(Open &map, YamlNode key) {
    if (key.kind != YamlNode::Kind::Text) throw errorAtLine(file, key.line, "expected a name before the colon");
    auto [first, isNew] = map.keyLines.emplace(key.text, key.line);
    if (!isNew)
      faults.add(errorAtLine(file, key.line,
                             fmt::format("\"{}\" is a duplicate of line {}; keep one", key.text, first->second + 1)));
    lastLine = key.line;
    map.key = std::move(key);
  }

  const std::string &file;
  Faults faults;
  std::vector<Open> open;
  std::map<YAML::anchor_t, std::string> anchoredText;
  size_t textSize = 0, nodes = 0;
  bool started = false;
};

std::string fromUtf16(const std::string &file, std::string bytes) {
  std::string text(bytes.size() * 2, '\0');
  char *in = bytes.data(), *out = text.data();
  size_t inLeft = bytes.size(), outLeft = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &inLeft, &out, &outLeft);
  iconv_close(converter);
  if (inLeft != 0) throw badInput("{} is damaged UTF-16; save it as UTF-8", file);
  return text.substr(0, text.size() - outLeft);
}

/// UTF-8 with the line breaks that yaml-cpp knows. It notices an open quote only if no white space ends the file.
std::string parserInput(const std::string &file, std::string_view bytes) {
  if (bytes.size() > yamlSizeLimit) throw badInput("{} is larger than the limit of {} bytes", file, yamlSizeLimit);
  std::string text = isUtf16(bytes) ? fromUtf16(file, std::string(bytes)) : std::string(bytes);
  if (text.find('\0') != std::string::npos) throw badInput("{} holds a NUL byte; save it as UTF-8 text", file);
  if (std::ranges::count_if(text, [](char c) { return c == '[' || c == '{' || c == ','; }) > flowMarkLimit)
    throw badInput("{} has more than the limit of {} brackets and commas", file, flowMarkLimit);
  for (size_t i = 0; i < text.size(); ++i)
    if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  return text;
}

/// yaml-cpp's own texts, such as "illegal map value", do not name the usual causes.
Error explainSyntax(const std::string &file, const std::string &text, const YAML::Exception &error, int lastKeyLine) {
  std::vector<std::string> lines = splitLines(text);
  for (int i = 0; i < std::ssize(lines); ++i) {
    if (lines[i].starts_with("<<<<<<<")) return errorAtLine(file, i, "a merge conflict; resolve it first");
    if (lines[i].starts_with("```")) return errorAtLine(file, i, "a Markdown fence; remove it");
    if (lines[i].starts_with("\u00a0") || lines[i].find(":\u00a0") != std::string::npos)
      return errorAtLine(file, i, "a no-break space; YAML needs plain spaces");
    size_t start = lines[i].find_first_not_of(" \t");
    if (start == std::string::npos || lines[i][start] == '#') continue;
    if (lines[i].find('\t') < start) return errorAtLine(file, i, "indented with a tab; YAML needs spaces");
    if (lines[i].compare(start, 2, "*:") == 0) return errorAtLine(file, i, "write the star in quotes: \"*\"");
  }
  if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) return errorAtLine(file, lastKeyLine, "a quote is never closed");
  return errorAtLine(file, error.mark.line,
                     "not valid YAML (" + error.msg + "); check the indentation, and quote text that holds \": \"");
}

} // namespace

YamlFile::YamlFile(std::string fileName, std::string_view bytes, Faults faults)
    : name(std::move(fileName)), found(faults) {
  std::string input = parserInput(name, bytes);
  std::istringstream stream(input);
  TreeBuilder builder(name, faults);
  try {
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception &error) {
    throw explainSyntax(name, input, error, builder.lastLine);
  }
  tree = std::move(builder.root);
  const YamlNode *version = field(tree, "version");
  if (!version && input.find("\u00a0") != std::string::npos)
    throw errorAt(tree, "the line `version: 1` is missing, or has a no-break space; YAML needs plain spaces");
  if (!version) throw errorAt(tree, "the line `version: 1` is missing");
  if (text(*version) != "1")
    throw errorAt(*version, fmt::format("this assay reads version 1, not {}; update assay", version->text));
}

Error YamlFile::errorAt(const YamlNode &node, const std::string &message) const {
  return errorAtLine(name, node.line, message);
}

void YamlFile::expectKeys(const YamlNode &map, const std::vector<std::string> &keys) const {
  if (map.kind != YamlNode::Kind::Map && map.kind != YamlNode::Kind::Null)
    throw errorAt(map, "expected `key: value` lines with the keys " + join(keys, ", "));
  std::map<std::string, std::string> spellings;
  for (const YamlNode &member : map.children) {
    std::string key = toLower(member.key);
    if (std::ranges::find(keys, key) == keys.end())
      found.add(errorAt(member, fmt::format("unknown key \"{}\" (the keys here are {}){}", member.key, join(keys, ", "),
                                            didYouMean(key, keys))));
    else if (spellings.try_emplace(key, member.key).first->second != member.key)
      found.add(errorAt(member, fmt::format("\"{}\" is a duplicate; keep one", member.key)));
  }
}

void YamlFile::withField(const YamlNode &map, std::string_view key,
                         const std::function<void(const YamlNode &)> &read) const {
  if (const YamlNode *node = field(map, key)) found.attempt([&] { read(*node); });
}

std::string YamlFile::placeOf(const YamlNode &node) const { return fmt::format("{}:{}", name, node.line + 1); }

std::string YamlFile::text(const YamlNode &node) const {
  std::string value = oneLine(node.text);
  if (value.empty())
    throw errorAt(node, node.key.empty() ? "expected text" : "\"" + node.key + "\" needs a text value");
  return value;
}

std::vector<const YamlNode *> YamlFile::items(const YamlNode &node) const {
  if (node.kind == YamlNode::Kind::Text) return {&node};
  if (node.kind != YamlNode::Kind::Sequence || node.children.empty())
    throw errorAt(node, "\"" + node.key + "\" needs a list of one or more values, such as [a, b]");
  std::vector<const YamlNode *> all(node.children.size());
  std::ranges::transform(node.children, all.begin(), [](const YamlNode &item) { return &item; });
  return all;
}

bool YamlFile::boolean(const YamlNode &node) const {
  std::string value = toLower(text(node));
  if (value == "true" || value == "yes" || value == "on") return true;
  if (value == "false" || value == "no" || value == "off") return false;
  throw errorAt(node, fmt::format("\"{}\" must be true or false, not \"{}\"", node.key, node.text));
}

int YamlFile::positive(const YamlNode &node) const {
  std::string digits = text(node);
  int value = 0;
  const char *end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value).ptr != end || value < 1 || value > 1000)
    throw errorAt(node, fmt::format("\"{}\" must be a whole number from 1 to 1000, not \"{}\"", node.key, digits));
  return value;
}

const YamlNode *field(const YamlNode &map, std::string_view key) {
  auto found = std::ranges::find_if(map.children, [&](const YamlNode &member) { return toLower(member.key) == key; });
  return found == map.children.end() ? nullptr : &*found;
}

bool isUtf16(std::string_view bytes) { return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"); }

std::string oneLine(std::string_view text) {
  std::string line;
  for (char c : trim(text)) {
    if (c != ' ' && c != '\t' && c != '\r' && c != '\n')
      line += c;
    else if (!line.ends_with(' '))
      line += ' ';
  }
  return line;
}

std::string yamlScalar(const std::string &text) {
  YAML::Emitter emitter;
  emitter << text;
  return emitter.c_str();
}

std::string yamlInDoubleQuotes(const std::string &text) {
  YAML::Emitter emitter;
  emitter << YAML::DoubleQuoted << text;
  return emitter.c_str();
}

} // namespace assay
