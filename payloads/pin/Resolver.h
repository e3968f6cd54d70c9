// Turns a request for an LLVM into an exact revision, by asking GitHub.
#pragma once

#include "payloads/net/GitHub.h"
#include "payloads/pin/Description.h"
#include "payloads/pin/Lock.h"
#include "payloads/pin/Pin.h"

namespace assay {

/// Needs no network.
Pin pinFromLock(const Lock &lock);

class PinResolver {
public:
  PinResolver(Lock lock, const Network &network) : lock(std::move(lock)), github(this->lock.apiUrl, network) {}

  /// The request in a pull request's description as it is now.
  std::optional<LlvmRequest> requestOf(const PullRequestRef &pullRequest) const;
  /// The same for a GitHub event file. Its own copy of the description is frozen at the trigger, and is not used.
  std::optional<LlvmRequest> requestOfEvent(const fs::path &file) const;

  /// A head that has moved from the expected one is a refusal.
  Pin pinPullRequest(const LlvmRequest &request) const;
  Pin pinRevision(const std::string &tagOrSha) const;

  /// Why a change that needs this pull request must not merge yet; nothing once the lock has it.
  std::optional<std::string> whyLockLacks(const PullRequestRef &pullRequest) const;

private:
  struct PullRequest;
  PullRequest allowedPullRequest(const PullRequestRef &reference) const;
  bool contains(const std::string &descendant, const std::string &ancestor) const;

  Lock lock;
  GitHub github;
};

} // namespace assay
