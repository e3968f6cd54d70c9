// The thing under test: a package, or a program of Go's test/ folder. It knows how to build itself with either compiler
// and how to run. `qualify`, `repro`, `bisect` and `bench` all get their binaries here, through Binary.h.
#pragma once

#include "qualifier/go/Inspection.h"
#include "qualifier/judge/Sweep.h"
#include "qualifier/subject/Launch.h"

namespace assay {

struct Binary;

/// One command of a build.
struct BuildStep {
  ProcessOptions command;
  bool mayFail = false;
  /// Set for a program of the target, whose output goes to this file.
  fs::path generates;
};

struct SweepRequest {
  /// Top-level tests; empty for all.
  std::set<std::string> only;
  /// Needed with both `only` and a filter: the other top-level tests that the filter selects.
  std::set<std::string> others;
  /// Each process's output goes to this path with "-N.log" added; empty for nowhere.
  fs::path logStem;
  /// What `list` gives, for this binary or for another compiler's.
  Listing listed;
  /// Hears of each test that does not pass, while the sweep goes on.
  std::function<void(const std::string &test, TestStatus status, const std::string &output)> onUnpassed =
      [](const std::string &, TestStatus, const std::string &) {};
};

class Subject {
public:
  struct Traits {
    /// Why it says nothing about LLVM's code here; empty if it does.
    std::string notApplicable;
    /// Otherwise building it is the whole test.
    bool runs = true;
    /// Its binary holds named tests, which a filter chooses among and which may get lost.
    bool hasNamedTests = false;
    /// A binary without a function is then not applicable, and no failure.
    bool mayHoldNoCode = false;
    bool usesCTools = false;
    /// Where a debugger finds the sources that the binary names by import path; empty if it needs no help.
    fs::path sourceFolder;
    /// With another choice of these build tags it would have more tests.
    std::vector<std::string> tagsOfTests;
  };

  Subject(std::string name, Traits traits) : name(std::move(name)), traits(std::move(traits)) {}
  virtual ~Subject() = default;

  const std::string name;
  const Traits traits;

  /// Makes the binary's file. Returns what went wrong; empty on success.
  virtual std::string link(const Binary &binary) const = 0;
  /// The same as commands for a shell, with any files in place that they need.
  virtual std::vector<BuildStep> plainBuild(const Binary &binary) const = 0;
  /// Who compiled what `link` made.
  virtual Inspection inspect(const Binary &binary) const = 0;
  /// A hash of what `link` made, the same wherever it was built.
  virtual std::string contentKey(const Binary &binary) const = 0;

  /// Gives a launch its folder, its environment and any time limit of the subject's own.
  virtual void prepare(const Binary &binary, Launch &launch) const = 0;
  /// The words that start it on all of its tests.
  virtual std::vector<std::string> command(const Launch &launch) const = 0;
  /// The top-level tests that the launch selects.
  virtual Listing list(const Launch &, Conduct &) const { return {}; }
  virtual Sweep sweep(const Launch &launch, const SweepRequest &request) const = 0;
};

} // namespace assay
