// Serves the bridge. Both ways, a message is a line with its number and its size, and then that many bytes.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace assay {

struct Options;

/// Returns when standard input ends.
void serve(const Options &options, llvm::StringRef package, unsigned threads);

} // namespace assay
