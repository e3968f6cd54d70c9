// What `repro` and `bisect` share: their options, and one job of a record, set up to happen again here.
#pragma once

#include "payloads/Workspace.h"
#include "qualifier/cli/Shared.h"

namespace assay {

struct ReenactOptions {
  std::string package, run = "last", platform, keep, function;
  std::vector<std::string> tests;
  std::optional<int> count;
  CompilerOptions compiler;
  WorkspaceFlags workspace;

  void addTo(Command &command);
};

struct Reenactment {
  /// The record's; empty when there is none.
  std::string run;
  Plan recordedPlan;
  Result recorded;
  /// Of that job alone, with the options laid over it.
  Plan plan;
  Go go;
  /// Selects the tests that failed; empty if the plan's filter is as narrow as can be.
  std::string failedFilter;

  const Job &job() const { return plan.jobs[0]; }
  /// --keep, or else a folder of the cache that each call starts afresh.
  fs::path folder(const ReenactOptions &options, const char *kind) const;
};

/// What to do about a package that no stored run has.
enum class WithoutRecord { Refuse, UseDefaults };

Reenactment reenact(const ReenactOptions &options, WithoutRecord otherwise = WithoutRecord::Refuse);

} // namespace assay
