// Which tests a package has, on any platform and without building it.
#pragma once

#include "qualifier/go/Go.h"

namespace assay {

/// Bad input unless each name is, or lies below, a function of the package's test files. Only a run can tell which
/// subtests there are.
void requireTestsExist(const Go &go, const std::string &package, const std::vector<std::string> &tests);

} // namespace assay
