// A pattern passes in silence over a folder whose files all need cgo, another platform or a build tag.
#pragma once

#include "qualifier/go/Go.h"

namespace assay {

/// "PACKAGE on OS/ARCH" for each such folder that the arguments cover.
std::vector<std::string> packagesLeftOut(Go go, const std::vector<std::string> &arguments,
                                         const std::set<Platform> &platforms);

} // namespace assay
