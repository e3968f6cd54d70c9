#include "qualifier/subject/Libraries.h"

#include "qualifier/go/Packages.h"
#include "support/Error.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {

void requireInstalled(const Profile &profile, const std::string &gopath) {
  std::vector<std::string> absent;
  for (const auto &library : profile.libraries) {
    auto holdsIt = [&](const fs::path &root) { return is_directory(root / "src" / library.second); };
    if (std::ranges::none_of(split(gopath, ':'), holdsIt)) absent.push_back(library.first);
  }
  if (!absent.empty())
    throw environmentError("{} lacks {} of profile {}'s libraries; run apt-get install --no-install-recommends {}",
                           gopath, absent.size(), profile.name, quoteCommand(absent));
}

std::vector<std::string> patternsOfLibraries(const Profile &profile) {
  std::vector<std::string> patterns;
  patterns.reserve(profile.libraries.size());
  for (const auto &[name, path] : profile.libraries) patterns.push_back(path + "/...");
  return patterns;
}

PackagesByPlatform testedPackagesOfLibraries(const Profile &profile, Go go, const std::set<Platform> &platforms) {
  PackagesByPlatform tested;
  std::set<std::string> withTests;
  for (const Platform &platform : platforms) {
    go.platform = platform;
    std::vector<std::string> &names = tested[platform];
    for (const Package &package : findPackages(go, patternsOfLibraries(profile))) {
      // One that Go cannot read stays in, so that its job says why.
      if (package.isExcludedHere() || (!package.hasTests && package.error.empty())) continue;
      names.push_back(package.path);
      withTests.insert(package.matches.begin(), package.matches.end());
    }
    sortUnique(names);
  }
  for (const auto &[name, path] : profile.libraries)
    if (!withTests.contains(path + "/..."))
      throw badInput("{} has no tests below {}; correct it in profile {}, or remove it", name, path, profile.name);
  return tested;
}

} // namespace assay
