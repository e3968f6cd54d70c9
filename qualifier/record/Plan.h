// What a run is to do, fixed before it starts. A verdict is given against the plan, so work that never happened cannot
// go unnoticed. A plan names nothing of the machine that made it, and any number of machines may each run a part.
#pragma once

#include "policies/Changes.h"
#include "policies/Kinds.h"
#include "qualifier/record/Settings.h"

namespace assay {

/// How a profile wants tests to have run, if they are to be evidence for it.
struct TestDemand {
  bool longTests = false;
  /// For each process; 0 for no limit.
  double timeoutSeconds = 0, emulatedTimeoutSeconds = 0;

  static TestDemand of(const Profile &profile);
  bool operator==(const TestDemand &) const = default;
};

enum class Role {
  Required,     // counts towards the verdict
  Candidate,    // blacklisted; tried in order to learn whether it passes now
  SkippedTests, // the tests that the blacklist skips, tried for the same reason
};

std::string nameOf(Role role);

/// Only in plans of assay 0.1, which split a slow package's tests over neighbouring jobs. Such a job now runs them all.
struct Slice {
  int number = 1, of = 1;
  /// The tests to run, or for the last slice the tests to leave out.
  std::set<std::string> tests;
  /// How long one pass is expected to take.
  double seconds = 0;

  bool isRest() const { return number == of; }
  bool isWhole() const { return of == 1; }
  bool operator==(const Slice &) const = default;
};

struct Job {
  std::string package;
  Platform platform;
  Role role = Role::Required;
  /// The tests that the blacklist names: left out, or for Role::SkippedTests the only ones run.
  std::vector<std::string> listedTests;
  /// Fresh processes that must pass in a row.
  int count = 1;
  bool cache = true;
  /// It is new to the whitelist, so only a result that meets the promotion rule will do.
  bool mustProve = false;
  /// It belongs to the standard library.
  bool standard = false;
  /// From 1.
  int shard = 1;
  /// Tests that the blacklist names and that run all the same. The result lists each, even a subtest that passes.
  /// Sorted.
  std::vector<std::string> watchedTests;
  Slice slice;

  /// All of its sources and files lie in the payload.
  bool isInPayload() const { return standard || kindOf(package).isAlwaysInPayload; }
  /// "PACKAGE on OS/ARCH"
  std::string label() const { return package + " on " + platform.str(); }
};

/// The payload, as far as a record needs to know it.
struct PayloadFacts {
  std::string name, identity, goVersion;
  std::string llvmVersion, llvmRepo, llvmRevision, assayRevision;
  /// Why its runs can neither promote nor release; empty if they can.
  std::string notEvidence;
  /// Empty for a payload of assay 0.1.
  std::string goSources;
};

struct Plan {
  PayloadFacts payload;
  std::string profile;
  Rule rule;
  BuildOptions build;
  TestOptions tests;
  bool allowBaselineFail = false;
  int shards = 1;
  std::vector<Job> jobs;
  /// How many packages std has, to give a share of.
  int standardPackages = 0;
  /// With --against: the commit's name, what differs from it, and what makes the verdict negative whatever passes.
  std::string against;
  std::vector<Change> changes;
  std::vector<std::string> objections;
  /// With --against: what that commit's profile asks of a proof, whatever the flags say.
  TestDemand demanded;
  /// "PACKAGE on OS/ARCH", for what the arguments cover and cgo or build constraints exclude.
  std::vector<std::string> leftOut;
  /// In a run of the whitelist: the packages of the module or the workspace about which neither list decides.
  std::vector<std::string> unlisted;
};

} // namespace assay
