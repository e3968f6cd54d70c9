// The effects of a release, in an order that lets a second run finish what a failed one began: tag, publish, announce,
// and last of all move the lock. Whether the payload deserves it is the caller's to judge, from run records.
#pragma once

#include "payloads/Sources.h"
#include "payloads/ship/Shipping.h"

namespace assay {

/// Throws a refusal for a payload that no evidence could make releasable.
void requireReleasable(const Payload &payload, const Sources &sources);

/// The lock's text once the payload is released under this name, but for the checksums of its archives.
std::string lockAfterRelease(const Manifest &manifest, const Sources &sources, const std::string &name);

/// Returns the name of the release. `notes` gets that name.
std::string releasePayload(const Store &store, const Payload &payload, const Sources &sources, const Remotes &remotes,
                           const std::function<std::string(const std::string &name)> &notes);

} // namespace assay
