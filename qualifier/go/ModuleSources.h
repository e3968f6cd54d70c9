// Says which sources a package outside std was tested with, so that a result cannot speak for other code. Those of std
// are known by the payload's identity.
#pragma once

#include "qualifier/go/Packages.h"
#include "qualifier/record/Result.h"

namespace assay {

class ModuleSources {
public:
  ModuleSources(const Go &go, const std::vector<std::string> &packages);

  /// As they were when this was made. Empty for a package that it was not given.
  SourceHashes hashesOf(const std::string &package) const;
  /// Whether a file that goes into its test binary has since been touched, added or removed.
  bool touchedSince(const std::string &package) const;

private:
  /// Files that are hashed together.
  struct Part {
    fs::path folder;
    std::function<std::vector<std::string>()> files;
    bool isCompiled = true;
    std::string stamp, hash;

    std::string stampNow() const;
  };
  void addPart(const std::string &package, const std::string &name, Part part);

  std::map<std::string, Part> parts;
  std::map<std::string, std::set<std::string>> partsByPackage;
};

} // namespace assay
