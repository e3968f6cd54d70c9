// The options that `pin`, `payload` and `release` share.
#pragma once

#include "payloads/Workspace.h"
#include "qualifier/cli/Command.h"

namespace assay {

inline void addLockOptions(Command &command, WorkspaceFlags &flags) {
  command.option("--source", flags.source, "DIR",
                 "The checkout with compiler/ and the lock (default: this one, else the installed copy)");
  command.option("--against", flags.against, "GIT-REF",
                 "Take the lock's repository, branch, API and remotes from this commit");
  command.option("--api-url", flags.apiUrl, "URL", "GitHub's API, in place of the lock's");
}

inline void addRemoteOptions(Command &command, WorkspaceFlags &flags) {
  addLockOptions(command, flags);
  command.option("--remote", flags.remotes, "URL|DIR",
                 "github:OWNER/REPO, a mirror or a folder, in place of the lock's remotes");
}

} // namespace assay
