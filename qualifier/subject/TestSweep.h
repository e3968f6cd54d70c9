// Runs a package's test binary as `go test` would, but owns the process and reads its output itself.
#pragma once

#include "qualifier/judge/OutputReader.h"
#include "qualifier/subject/Subject.h"

namespace assay {

class TestSweep {
public:
  explicit TestSweep(const Launch &launch) : launch(launch) {}

  Sweep sweep(const SweepRequest &request) const;
  /// Asks the binary for the top-level tests that the filter selects and that are not skipped.
  Listing list(Conduct &conduct) const;
  std::vector<std::string> command() const { return command(select({}, {})); }

private:
  /// The tests of one process.
  struct Selection {
    std::string run, skip;
    Listing expected;
    /// More tests are waiting than one command line can name.
    bool isBatch = false;
    bool oneAtATime = false;
    /// For -test.list; the process then runs none.
    std::optional<std::string> listed;
  };
  Selection select(const SweepRequest &request, const std::set<std::string> &finished) const;
  std::vector<std::string> command(const Selection &selection) const;
  Sequel runOnce(const SweepRequest &request, const Selection &selection, const fs::path &logFile, Sweep &sweep) const;

  const Launch &launch;
};

} // namespace assay
