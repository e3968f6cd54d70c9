// A pattern passes in silence over a folder whose files all need cgo, another platform or a build tag.
#pragma once

#include "policies/Lists.h"
#include "qualifier/go/Go.h"

namespace assay {

/// "PACKAGE on OS/ARCH" for each such folder that the arguments cover.
std::vector<std::string> packagesLeftOut(Go go, const std::vector<std::string> &arguments,
                                         const std::set<Platform> &platforms);

/// Of the user's own modules, whatever their build constraints say. A run of the whitelist passes over these too.
std::vector<std::string> packagesInNeitherList(const Go &go, const Lists &lists, const std::set<Platform> &platforms);

} // namespace assay
