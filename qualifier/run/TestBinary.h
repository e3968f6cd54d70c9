// Runs a test binary as `go test` would, but owns the process and reads its output itself.
#pragma once

#include "qualifier/go/Builder.h"
#include "qualifier/judge/OutputReader.h"
#include "qualifier/run/Executor.h"

namespace assay {

struct TestBinary {
  fs::path file;
  const Executor &executor;
  /// The package's.
  fs::path directory;
  Environment environment;
  /// For -test.run; empty for all.
  std::string filter;
  std::vector<std::string> skipped;
  bool shortTests = true;
  double timeoutSeconds = 600;
  std::string shuffle;
  /// Null for a package's tests.
  const Program *program = nullptr;

  static TestBinary of(const fs::path &file, const Builder &builder, const Executor &executor, const Job &job,
                       const TestOptions &options);

  struct Request {
    /// Top-level tests; empty for all.
    std::set<std::string> only;
    /// Needed with both `only` and a filter: the other top-level tests that the filter selects.
    std::set<std::string> others;
    /// Each process's output goes to this path with "-N.log" added; empty for nowhere.
    fs::path logStem;
    /// What `list` gives, for this binary or for another compiler's.
    Listing listed;
  };
  Sweep sweep(const Request &request) const;

  /// Asks the binary for the top-level tests that the filter selects and that are not skipped.
  Listing list(Conduct &conduct) const;

  /// The words that start it on all of its tests.
  std::vector<std::string> command() const { return command(select({}, {})); }

private:
  /// The tests of one process.
  struct Selection {
    std::string run, skip;
    Listing expected;
    /// More tests are waiting than one command line can name.
    bool isBatch = false;
    bool oneAtATime = false;
  };
  Selection select(const Request &request, const std::set<std::string> &finished) const;
  std::vector<std::string> command(const Selection &selection) const;
  ProcessOptions process(std::vector<std::string> words, const fs::path &temporary) const;
  Sequel runOnce(const Selection &selection, const fs::path &logFile, Sweep &sweep) const;
  Sweep sweepProgram(const Request &request) const;
};

} // namespace assay
