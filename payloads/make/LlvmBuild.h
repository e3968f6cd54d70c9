// Builds a pinned LLVM and stores its prefix, which takes hours and is therefore done once for each revision.
#pragma once

#include "payloads/Sources.h"
#include "payloads/Store.h"
#include "payloads/net/Network.h"
#include "payloads/pin/Pin.h"

namespace assay {

/// Leaves the prefix at store.llvmPrefix(pin.revision). An LLVM that `compiler` does not support is refused first.
void buildLlvm(const Store &store, const Pin &pin, const CompilerSources &compiler, const Network &network);

} // namespace assay
