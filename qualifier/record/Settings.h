// How the subjects of a run are built and run. Settings fail closed: each is part of the plan and so of every cache
// key, and a run that uses one is no evidence and reuses nothing, until its row or a predicate here exempts it.
#pragma once

#include "policies/Profile.h"
#include "support/Environment.h"

#include <span>
#include <variant>

namespace assay {

/// Everything that decides which code a test binary holds. Each field but the first two and the last has a row in
/// Settings.cpp.
struct BuildOptions {
  Scope scope = Scope::Closure;
  std::string opt = "O2";
  std::vector<std::string> llvmArgs;
  std::string llvmPlugin;
  /// Symbols left to the native compiler.
  std::vector<std::string> native;
  /// The compiler leaves the known bugs of LLVM and Go exposed.
  bool noWorkarounds = false;
  bool cgo = false;
  std::string ldflags, buildmode;
  /// Packages are found below this folder, and not through modules.
  std::string gopath;
  /// Sorted.
  std::vector<std::string> tags;
  bool race = false;
  bool noWorkspace = false;
  /// A go.work was found, and is followed.
  bool inWorkspace = false;

  static BuildOptions of(const Profile &profile);
  /// With these in place of its own.
  BuildOptions with(const Needs &needs) const;
  /// All but the tests' arguments.
  Needs needs() const { return {tags, cgo, race, noWorkspace}; }
  /// Without what only the compiler under test reads.
  BuildOptions withoutCompilerSettings() const;

  bool operator==(const BuildOptions &) const = default;
  bool usesCgo() const { return cgo || race; }
  /// Some of `llvmArgs` only make LLVM print. The bridge's diagnostics.go has the same list.
  bool asksForDiagnostics() const;
  /// Limits those to one function.
  void diagnoseOnly(const std::string &function);
};

/// One row gives a setting its flag, its place in plans, its words in reports, and its standing as evidence.
struct BuildSetting {
  std::variant<bool BuildOptions::*, std::string BuildOptions::*, std::vector<std::string> BuildOptions::*> member;
  const char *flag, *valueName = "", *help;
  /// Its name in a plan.
  const char *field;
  /// Seals of stored records cover the plan's text, so a setting that version 0.1 lacked is left out while unused.
  bool isAlwaysStored = false;
  /// Every command that starts the compiler takes it, and not only those that make a plan.
  bool isForCompiler = false;
  bool namesAFile = false, namesAFolder = false;
  /// All that it makes a test read is in the cache's keys.
  bool allowsReuse = false;
  /// It is one of the Needs, so the rule says whether evidence must use it or must not.
  bool isInRule = false;

  /// As given: none if it is unused, and one empty value for a flag that takes none.
  std::vector<std::string> valuesIn(const BuildOptions &build) const;
  bool isUsedIn(const BuildOptions &build) const { return !valuesIn(build).empty(); }
};

std::span<const BuildSetting> buildSettings();

/// In words, each that has a part in the build: "scope closure", "O2", "--cgo".
std::vector<std::string> describe(const BuildOptions &build);

/// What a command line says about the build.
struct BuildFlags {
  std::string scope, opt;
  /// The settings that have a row.
  BuildOptions given;

  bool operator==(const BuildFlags &) const = default;
  /// `build` with what was given in place of its own.
  BuildOptions over(BuildOptions build) const;
};

struct TestOptions {
  /// As for `go test -run`; empty for all.
  std::string filter;
  bool shortTests = true;
  /// For each process, on real hardware and under an emulator.
  double timeoutSeconds = 600, emulatedTimeoutSeconds = 6000;
  Environment environment;
  /// The seed that orders the tests; empty for the order of the source.
  std::string shuffle;
  TestArguments arguments;

  bool operator==(const TestOptions &) const = default;
  /// It does more than choose, order and time the tests.
  bool changesWhatTestsSee() const;
};

std::vector<std::string> describe(const TestOptions &tests);

} // namespace assay
