// Scripts that teach a shell assay's commands, their options, and the values of those.
#pragma once

#include "qualifier/cli/Outline.h"

namespace assay {

/// An unknown shell is bad input.
std::string completionScript(const Outline &root, const std::string &shell);

} // namespace assay
