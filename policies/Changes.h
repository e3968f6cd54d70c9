// What an edit of the lists does to what must pass, in the terms that a reviewer needs.
#pragma once

#include "policies/Lists.h"

namespace assay {

struct Change {
  enum class Kind {
    Promoted,  // entered the whitelist, with a payload as evidence
    Unproved,  // entered the whitelist without one
    Refreshed, // stays, with other evidence
    Widened,   // a narrowing was lifted
    Narrowed,  // a platform or a test no longer counts
    Removed,   // left the whitelist
    Redefined, // the promotion rule, a profile or another file of policies/ was edited
  };
  Kind kind;
  /// A package, or a file's name.
  std::string subject;
  std::string detail;
  /// Where a narrowing comes or goes, unless it does so as a whole and names no platform. A plan does not keep them.
  std::set<Platform> platforms;

  /// Less may have to pass than before.
  bool weakens() const { return kind == Kind::Narrowed || kind == Kind::Removed || kind == Kind::Redefined; }
  bool needsProof() const {
    return kind == Kind::Promoted || kind == Kind::Unproved || kind == Kind::Refreshed || kind == Kind::Widened;
  }
};

std::string nameOf(Change::Kind kind);

/// Sorted by package. Edits that leave a package blacklisted are no change.
std::vector<Change> compareLists(const Lists &before, const Lists &after);

} // namespace assay
