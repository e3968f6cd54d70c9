// Runs a test binary as `go test` would, but owns the process and reads its output itself.
#pragma once

#include "qualifier/go/Builder.h"
#include "qualifier/judge/Sweep.h"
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
    /// Where the testing package lists the files that the tests touch; empty for nowhere.
    fs::path accessLog;
  };
  Sweep sweep(const Request &request) const;

  /// The words that start it, with these further tests left out.
  std::vector<std::string> command(const Request &request, const std::set<std::string> &finished = {}) const;

private:
  ProcessOptions process(const Request &request, const std::set<std::string> &finished,
                         const fs::path &temporary) const;
  Sweep sweepProgram(const Request &request) const;
};

} // namespace assay
