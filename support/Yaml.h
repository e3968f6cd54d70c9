// People edit these files by hand and pull requests bring them from strangers. yaml-cpp alone accepts duplicate keys,
// lets an open quote swallow a file, and expands aliases without end, so every file is read through this bounded tree.
#pragma once

#include "support/Error.h"
#include "support/Faults.h"

#include <string>
#include <string_view>
#include <vector>

namespace assay {

constexpr size_t yamlSizeLimit = size_t{4} << 20;

struct YamlNode {
  enum class Kind { Null, Text, Sequence, Map };
  Kind kind = Kind::Null;
  /// For a member of a map. The place is then that of the key. Both count from 0.
  std::string key;
  int line = 0, column = 0;
  std::string text;
  /// Written in brackets or braces.
  bool flow = false;
  std::vector<YamlNode> children;
};

/// A parsed file, and the questions that readers ask of it. Every refusal is bad input that names the file and line.
class YamlFile {
public:
  /// Also checks for `version: 1`. Duplicate and unknown keys go to `faults`.
  YamlFile(std::string name, std::string_view bytes, Faults faults = {});

  const YamlNode &root() const { return tree; }

  [[nodiscard]] Error errorAt(const YamlNode &node, const std::string &message) const;
  /// Refuses anything but a map, or nothing, with these keys. Their letter case is free.
  void expectKeys(const YamlNode &map, const std::vector<std::string> &keys) const;
  /// One line of text that is not empty.
  std::string text(const YamlNode &node) const;
  /// The items of a sequence; a lone value is a sequence of one.
  std::vector<const YamlNode *> items(const YamlNode &node) const;
  bool boolean(const YamlNode &node) const;
  int positive(const YamlNode &node) const;

  /// Gives an error from `parse` the node's place.
  template <class Parse> auto parsed(const YamlNode &node, Parse parse) const {
    std::string value = text(node);
    try {
      return parse(value);
    } catch (const Error &error) {
      throw errorAt(node, error.what());
    }
  }

  /// Hands `read` that member of the map, if it has one. What that throws goes to the faults.
  void withField(const YamlNode &map, std::string_view key, const std::function<void(const YamlNode &)> &read) const;
  const Faults &faults() const { return found; }
  /// "FILE:LINE"
  std::string placeOf(const YamlNode &node) const;

private:
  std::string name;
  Faults found;
  YamlNode tree;
};

/// The member with this lower-case key, in any letter case; null if there is none.
const YamlNode *field(const YamlNode &map, std::string_view key);

bool isUtf16(std::string_view bytes);

/// Runs of white space become one space.
std::string oneLine(std::string_view text);

/// The text as one YAML scalar on one line, quoted only where it must be.
std::string yamlScalar(const std::string &text);
std::string yamlInDoubleQuotes(const std::string &text);

} // namespace assay
