// Decodes just enough UTF-8 to know which bytes may stay.
#include "qualifier/record/Printable.h"

#include <fmt/core.h>

#include <array>
#include <bit>

namespace assay {
namespace {

bool isHarmless(char32_t point) {
  if (point < 0x20) return point == '\t' || point == '\n';
  bool reordersText = (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
  return !(point >= 0x7f && point < 0xa0) && !(point >= 0xd800 && point < 0xe000) && point != 0xfffe &&
         point != 0xffff && point <= 0x10ffff && !reordersText;
}

/// The length of the character that starts the text; 0 if it is damaged or harmful.
size_t harmlessPrefix(std::string_view text) {
  auto lead = static_cast<unsigned char>(text[0]);
  size_t length = std::countl_one(lead);
  if (length == 0) return isHarmless(lead) ? 1 : 0;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  char32_t point = lead & (0x7f >> length);
  for (char next : text.substr(1, length - 1)) {
    if ((next & 0xc0) != 0x80) return 0;
    point = point << 6 | (next & 0x3f);
  }
  constexpr std::array<char32_t, 5> smallest = {0, 0, 0x80, 0x800, 0x10000};
  return point >= smallest[length] && isHarmless(point) ? length : 0;
}

} // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    size_t length = harmlessPrefix(bytes);
    if (length > 0)
      text += bytes.substr(0, length);
    else if (!bytes.starts_with("\r\n"))
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    bytes.remove_prefix(std::max<size_t>(length, 1));
  }
  return text;
}

std::string forTerminal(std::string_view bytes) {
  std::string text;
  bool inIndentation = true;
  for (char c : printable(bytes)) {
    if ((c == '[' && text.ends_with("##")) || (c == ':' && inIndentation)) text += '\\';
    // The runner also trims Unicode's spaces, so any character outside ASCII may be indentation.
    inIndentation = c == '\n' || (inIndentation && (c == ' ' || c == '\t' || (c & 0x80) != 0));
    text += c;
  }
  return text;
}

std::string headline(std::string_view text, size_t limit) {
  text = text.substr(0, text.find('\n'));
  if (text.size() <= limit) return std::string(text);
  while (limit > 0 && (text[limit] & 0xc0) == 0x80) --limit;
  return std::string(text.substr(0, limit)) + "...";
}

} // namespace assay
