// From final machine code to the reply that the bridge installs.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace llvm {
class MachineFunction;
class raw_ostream;
} // namespace llvm

namespace assay {

struct Compilation;

/// Adds the prologue, the epilogues and the call that grows the stack, and labels each fact that Go's tables need.
void annotate(Compilation &unit, llvm::MachineFunction &function);

/// Writes the pointer maps and the stack objects. Returns each call site's map number.
std::vector<unsigned> writePointerMaps(const Compilation &unit, llvm::raw_ostream &reply);

/// `object` is the ELF file that LLVM wrote for the function.
std::string makeReply(const Compilation &unit, llvm::StringRef object);

} // namespace assay
