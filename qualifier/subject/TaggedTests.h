// To the go command, a package whose tests are all behind a build tag has none. It must not be promoted as such.
#pragma once

#include "qualifier/go/Packages.h"

namespace assay {

/// The tags, `cgo` and `race` among them, whose choice keeps tests of the package from being built for this platform.
/// Tests of other platforms, and those marked `ignore`, do not count. Sorted.
std::vector<std::string> tagsThatHideTests(const Package &package, const Platform &platform);

} // namespace assay
