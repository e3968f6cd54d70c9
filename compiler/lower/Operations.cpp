// The table from the names of Go's operations to the code that lowers them.
#include "lower/Lowering.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace assay {

void Operations::add(StringRef pattern, const Handler &handler) {
  for (StringRef name : split(pattern, ' ')) {
    auto [before, rest] = name.split('{');
    auto [choices, after] = rest.split('}');
    if (rest.empty())
      handlers[name] = handler;
    else
      for (StringRef choice : split(choices, ',')) add((before + choice + after).str(), handler);
  }
}

const Handler *Operations::find(StringRef name) const {
  auto found = handlers.find(name);
  return found == handlers.end() ? nullptr : &found->second;
}

} // namespace assay
