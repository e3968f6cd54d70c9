// The options and the steps that several commands have in common, so that each means the same everywhere.
#pragma once

#include "policies/PolicyFolder.h"
#include "qualifier/cli/Command.h"
#include "qualifier/go/Go.h"
#include "qualifier/record/Evidence.h"
#include "qualifier/report/Formats.h"
#include "qualifier/run/Runner.h"

namespace assay {

void addPolicyOption(Command &command, std::string &folder);
void addPayloadOption(Command &command, std::string &payload);

/// What --policy names, or else the nearest folder with the lists.
std::optional<PolicyFolder> findPolicyFolder(const std::string &flag);
PolicyFolder requirePolicyFolder(const std::string &flag);

/// The go command of the payload that --payload names, for this machine and the current folder.
Go openPayload(const std::string &flag);

std::set<Platform> parsePlatforms(const std::vector<std::string> &names);

/// The import path of the one package that an argument means. Go is asked only about what the lists do not name.
std::string resolveOnePackage(const std::string &argument, const Lists &lists, const std::string &payloadFlag);

/// Shared by go, qualify, plan, repro and bisect.
struct CompilerOptions {
  std::string payload, scope, opt, llvmPlugin;
  std::vector<std::string> llvmArgs, native;
  bool noWorkarounds = false;

  bool operator==(const CompilerOptions &) const = default;
  void addTo(Command &command);
  /// Overrides what was given.
  void applyTo(BuildOptions &build) const;
};

void addKeepOptions(Command &command, std::string &folder, std::string &function);

/// A plan with the profile's settings and no jobs yet.
Plan emptyPlan(const Go &go, const Rule &rule, const Profile &profile);
PayloadFacts factsOf(const Payload &payload);
/// Notes which of the plan's jobs belong to std.
void markStandard(Plan &plan, const Go &go);

/// The stored payload with the identity that a plan names, or what --payload names if that has it.
Payload payloadOfPlan(const Plan &plan, const std::string &flag);

/// A go command to ask about these records' packages: that of --payload, else of their own payload, else the default.
Go goForRecords(const std::vector<Record> &records, const std::string &payloadFlag);

/// As they are here and now, for those of `packages` that the records hold and that lie outside the payload.
SourcesByJob currentSources(const std::vector<Record> &records, const std::set<std::string> &packages,
                            const std::string &payloadFlag);

struct StoredRun {
  Record record;
  RecordFolder folder;
  /// This command made it, and so may take it back.
  bool isNew = false;
};

StoredRun openRun(const std::string &run);
StoredRun newRun(const Plan &plan, const std::vector<size_t> &part, const fs::path &directory, const fs::path &out);
/// A whole run in which no test or program applied is bad input.
void requireSomethingSelected(const Record &record);
/// Does what the run still lacks.
void carryOut(StoredRun &run, const Payload &payload, const RunOptions &options);

std::string renderRun(const StoredRun &run, Renderer renderer, bool color = false);
/// Prints the report, and gives the verdict.
Answer showRun(const StoredRun &run, bool json);

/// To stdout, with whatever came from other people made harmless.
void printLines(const std::vector<std::string> &lines);

} // namespace assay
