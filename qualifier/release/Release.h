// What `assay release` does: publishes only what passed on every platform, judged from run records alone.
#pragma once

#include "payloads/Workspace.h"

namespace assay {

/// As typed; empty where not given.
struct ReleaseRequest {
  WorkspaceFlags workspace;
  std::string payload, policy;
  std::vector<std::string> from;
  bool dryRun = false;
};

/// How many entries of the whitelist apply to a platform, and how many of those the release profile selects.
struct WhitelistCoverage {
  size_t selected = 0, whitelisted = 0;
};

struct Released {
  std::string name, identity, notes;
  fs::path lockFile;
  /// Where it is published, or would be.
  std::vector<std::string> remotes;
  /// The lines that leave the lock and that enter it, after "-" and "+".
  std::vector<std::string> lockChanges;
  std::map<Platform, WhitelistCoverage> coverage;
};

Released release(const ReleaseRequest &request);

} // namespace assay
