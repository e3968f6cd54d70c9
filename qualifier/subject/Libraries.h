// Other people's code, which a profile names and the system's packages install.
#pragma once

#include "qualifier/go/Go.h"
#include "qualifier/plan/Planner.h"

namespace assay {

/// Says what to install if one is absent.
void requireInstalled(const Profile &profile, const std::string &gopath);

/// Each package of the profile's libraries that has tests on the platform.
PackagesByPlatform testedPackagesOfLibraries(const Profile &profile, Go go, const std::set<Platform> &platforms);

/// One for each library.
std::vector<std::string> patternsOfLibraries(const Profile &profile);

} // namespace assay
