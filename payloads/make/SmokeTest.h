// A payload enters the store only after it has compiled and run a program.
#pragma once

#include "payloads/Payload.h"

namespace assay {

/// Unless the payload is adopted, its core must also attest that LLVM compiled the program.
void smokeTest(const Payload &payload, const Home &home);

} // namespace assay
