// Reading, checking and editing the lists without running a test.
#pragma once

#include "policies/Import.h"
#include "policies/Policy.h"
#include "qualifier/record/Settings.h"

#include <filesystem>

namespace assay {

/// As typed; empty where not given. Each function reads the fields that its command has.
struct ListRequest {
  std::string policy, payload, reason, against, file, platform, status;
  std::vector<std::string> packages, platforms, tests, testArguments;
  /// For a new rule.
  BuildFlags build;
};

struct NewLists {
  std::vector<std::filesystem::path> files;
  Rule rule;
};

NewLists startLists(const ListRequest &request);

struct Demotion {
  std::set<std::string> packages;
  std::vector<Change> changes;
};

/// All of them, or none.
Demotion demotePackages(const ListRequest &request);

struct PolicyCheck {
  std::filesystem::path folder;
  std::vector<Change> changes;
  long whitelisted = 0, unproved = 0, blacklisted = 0;
  /// Since the commit of --against.
  long arrivedWithoutEvidence = 0;

  bool isPositive() const { return arrivedWithoutEvidence == 0; }
};

/// Bad input names every fault of the policy.
PolicyCheck checkPolicy(const ListRequest &request);

struct Standing {
  std::string package;
  Platform platform;
  Decision decision;
  /// "FILE:LINE" of the entry that decides, and the payload that proved it; empty if there is none.
  std::string place, payload;
  /// The reason for each.
  std::map<std::string, std::string> skippedTests;
  /// Where the other list has it.
  std::map<Platform, Decision> otherwiseOn;
};

std::vector<Standing> standingsOf(const ListRequest &request);

struct ImportedList {
  Imported entries;
  std::string goVersion;
};

ImportedList importList(const ListRequest &request);

} // namespace assay
