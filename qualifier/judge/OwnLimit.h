// A job that reaches a limit of assay's own has no outcome: neither compiler is to blame, and neither is cleared.
#pragma once

#include "support/Error.h"

namespace assay {

struct OwnLimit : Error {
  explicit OwnLimit(const std::string &message) : Error(ExitCode::Environment, message) {}
};

} // namespace assay
