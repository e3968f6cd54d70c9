#include "abi/Passes.h"
#include "ir/Compilation.h"

using namespace llvm;

namespace assay {

void importSharedSymbols(Compilation &unit) {
  if (!unit.source.flags.has("dynlink")) return;
  for (GlobalVariable &symbol : unit.module.globals()) {
    unsigned number = 0;
    const bool isExported = !StringRef(unit.symbols.lookup(symbol.getName())).getAsInteger(10, number);
    if (symbol.isDeclaration()) symbol.setDSOLocal(isExported && unit.source.isLocal[number]);
  }
}

} // namespace assay
