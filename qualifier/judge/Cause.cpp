// Picks one line, and blanks what differs from run to run.
#include "qualifier/judge/Cause.h"

#include "qualifier/record/Printable.h"
#include "support/Text.h"

#include <algorithm>
#include <cctype>

namespace assay {
namespace {

std::string withoutNumbers(std::string_view line) {
  auto inWord = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; };
  std::string text;
  for (size_t i = 0; i < line.size();) {
    bool startsNumber = std::isdigit(static_cast<unsigned char>(line[i])) != 0 && (i == 0 || !inWord(line[i - 1]));
    text += startsNumber ? 'N' : line[i];
    for (++i; startsNumber && i < line.size() && inWord(line[i]);) ++i;
  }
  return text;
}

} // namespace

std::string causeOfCrash(std::string_view output) {
  for (const std::string &line : splitLines(output))
    for (const char *start : {"panic: ", "fatal error: ", "SIG", "unexpected fault address"})
      if (line.starts_with(start)) return withoutNumbers(line.substr(0, line.find(" [recovered")));
  return {};
}

std::string causeOfBuildFailure(std::string_view output) {
  // LLVM's diagnostics may come first.
  if (const size_t ofCore = output.find("\nassay-core: "); ofCore != std::string_view::npos)
    output.remove_prefix(ofCore);
  for (std::string line : splitLines(output)) {
    if (line.starts_with("# ") || trim(line).empty()) continue;
    if (size_t position = line.find(": "); position != std::string::npos && line.find(".go:") < position)
      line.erase(0, position + 2);
    return headline(printable(line));
  }
  return "the build failed without a message";
}

std::string crashedFunction(std::string_view output) {
  constexpr std::string_view opening = "assay-core: cannot compile ";
  const size_t start = output.find(opening);
  if (start == std::string_view::npos) return {};
  output.remove_prefix(start + opening.size());
  return std::string(output.substr(0, output.find(": ")));
}

} // namespace assay
