// A list as the keys and values that its file should have, whatever its layout. An edit is the difference of two
// shapes.
#pragma once

#include "policies/Lists.h"

#include <string>
#include <vector>

namespace assay {

/// A key with one of: a text, a sequence of texts, or members.
struct Shape {
  std::string key, text;
  std::vector<Shape> members;
  std::vector<std::string> items;
  /// The members' keys are fields, whose letter case is free, and not names.
  bool hasFields = true;

  bool isMap() const { return text.empty() && items.empty(); }
  /// A plain text is short for a map with only `reason`.
  Shape spelledOut() const { return isMap() ? *this : Shape{key, "", {{"reason", text}}}; }
  bool operator==(const Shape &) const = default;
};

/// `packages`, or `programs`.
Shape sectionOf(const Whitelist &list, bool programs);
Shape sectionOf(const Blacklist &list, bool programs);

} // namespace assay
