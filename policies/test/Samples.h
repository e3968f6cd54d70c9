// Short ways to state lists in a test.
#pragma once

#include "policies/ListEditor.h"
#include "support/test/Expect.h"

namespace assay {

inline const Platform amd64{"linux", "amd64"}, arm64{"linux", "arm64"};

/// Each argument is what stands below `packages:`, from line 3.
inline ListFiles filesOf(const std::string &whitelist, const std::string &blacklist) {
  return {{"whitelist.yaml", "version: 1\npackages:\n" + whitelist},
          {"blacklist.yaml", "version: 1\npackages:\n" + blacklist}};
}

inline Lists meaningOf(const ListFiles &files) { return parseLists(files.whitelist, files.blacklist).lists; }

inline Lists listsOf(const std::string &whitelist, const std::string &blacklist) {
  return meaningOf(filesOf(whitelist, blacklist));
}

} // namespace assay
