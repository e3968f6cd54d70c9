// Names only label things in an export; numbers identify them.
#include "ssa/Function.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace assay::ssa {

static bool endsWord(char c) { return c == ' ' || c == '\n'; }

StringRef nameIn(StringRef text) { return text.split("\nfunc ").second.take_until(endsWord); }

std::string withoutNames(StringRef text) {
  const StringRef declarations = text.take_front(text.find("\nblock "));
  std::string result;
  raw_string_ostream out(result);
  for (ListSeparator newline("\n"); StringRef line : split(declarations, '\n')) {
    auto [keyword, rest] = line.split(' ');
    auto [label, named] = rest.split(' ');
    out << newline;
    if (keyword == "func")
      out << "func f" << rest.drop_until(endsWord);
    else if (keyword == "sym" || keyword == "var")
      out << keyword << " " << label << " " << label << named.drop_until(endsWord);
    else
      out << line;
  }
  out << text.drop_front(declarations.size());
  return result;
}

} // namespace assay::ssa
