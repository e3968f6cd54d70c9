// assay(1), with a section for each command.
#pragma once

#include "qualifier/cli/Outline.h"

namespace assay {

std::string manPage(const Outline &root, const std::string &version);

} // namespace assay
