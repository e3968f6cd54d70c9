// The whitelist and the blacklist as plain values, and the one question asked of them: must this package pass here?
#pragma once

#include "support/Platform.h"

#include <map>
#include <optional>
#include <set>

namespace assay {

/// Keeps a package or a test from counting.
struct Exclusion {
  std::string reason;
  /// Empty for every platform.
  std::set<Platform> platforms;

  bool appliesTo(const Platform &platform) const { return platforms.empty() || platforms.contains(platform); }
  bool operator==(const Exclusion &) const = default;
};

struct WhitelistEntry {
  std::string reason;
  /// The payload that proved it; empty when it is not yet proved.
  std::string payload;

  bool operator==(const WhitelistEntry &) const = default;
};

struct BlacklistEntry {
  std::optional<Exclusion> package;
  /// By the name that `go test -v` prints.
  std::map<std::string, Exclusion> tests;

  bool excludesWholly() const { return package && package->platforms.empty(); }
  bool operator==(const BlacklistEntry &) const = default;
};

/// Keyed by import path, by pattern (blacklist only), or by "test/PATH.go" for an entry under `programs`.
using Whitelist = std::map<std::string, WhitelistEntry>;
using Blacklist = std::map<std::string, BlacklistEntry>;

struct Lists {
  Whitelist whitelist;
  Blacklist blacklist;

  bool operator==(const Lists &) const = default;
};

struct Decision {
  bool whitelisted = false;
  /// The key of the entry that decides; empty when the package is in neither list.
  std::string entry;
  std::string reason;
  /// Sorted.
  std::vector<std::string> skippedTests;
};

/// The most specific entry wins: an exact name, then the longest `PATH/...`, then `*`.
Decision decide(const Lists &lists, const std::string &package, const Platform &platform);

/// Whether the blacklist names this very package for this platform, but not for all.
bool narrowedAway(const Lists &lists, const std::string &package, const Platform &platform);

bool isPattern(std::string_view name);
bool isProgram(std::string_view name);
/// The patterns that cover a package, the most specific first.
std::vector<std::string> patternsOver(std::string path);
/// `pattern` is an exact name, `PATH/...` or `*`.
bool patternMatches(std::string_view pattern, std::string_view package);

/// Why a text cannot be a name in the lists, or the name of a test; nothing if it can.
std::optional<std::string> faultInName(std::string_view name);
std::optional<std::string> faultInTestName(std::string_view name);

/// "linux/amd64, linux/arm64"
std::string platformNames(const std::set<Platform> &platforms);

} // namespace assay
