// What became of one job.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace assay {

enum class Outcome { Pass, NoTests, NotApplicable, Built, BaselineFail, Flaky, Fail, Timeout, BuildFail, NotRun };

std::string nameOf(Outcome outcome);
/// Its binary ran, and nothing failed.
bool ranClean(Outcome outcome);
/// Something failed or is missing, whether or not the verdict excuses that.
bool wentWrong(Outcome outcome);
/// Of two results for one job, the more severe stands.
int severityOf(Outcome outcome);

enum class TestStatus {
  Pass,
  Skip,
  Fail,
  Crash,  // the process died while it ran
  Hang,   // the time limit came while it ran
  Absent, // stock Go passes it, and here it never started
};

std::string nameOf(TestStatus status);

struct TestResult {
  std::string name;
  TestStatus status = TestStatus::Pass;
  double seconds = 0;
};

/// Subtests count too.
struct TestCounts {
  int passed = 0, failed = 0, skipped = 0;
};

/// Who compiled the functions of the binary that ran.
struct FunctionCounts {
  int llvm = 0, native = 0, nativeInScope = 0, assembly = 0;
};

/// A stretch of one worker's time, for the timeline.
struct Span {
  std::string what;
  int worker = 0;
  /// Seconds since 1970.
  double start = 0, seconds = 0;
};

/// By a name for the files, such as an import path or "the tests of PATH".
using SourceHashes = std::map<std::string, std::string>;

struct Result {
  Outcome outcome = Outcome::NotRun;
  /// The run that produced it, which a merge keeps.
  std::string run;
  /// "native", "qemu" or "none".
  std::string executor = "none";
  /// Whether the tests saw only a loopback network, and whether they ran as root.
  bool isolated = false, root = false;
  bool cached = false;
  /// Stock Go's sweep came from the cache.
  bool baselineCached = false;
  /// Only from assay 0.1: the digest of a list of tests that stood in for stock Go's run.
  std::string roster;
  /// Its job is a slice, and ran all of the package's tests nonetheless.
  bool ranWhole = false;
  /// Fresh processes that passed in a row.
  int passes = 0;
  /// For Outcome::Flaky: stock Go flakes in the same tests.
  bool stockFlakes = false;
  /// For Outcome::Pass: an earlier try ran out of time. A rare deadlock looks the same, so it proves nothing.
  bool ranOutOfTime = false;
  /// Of one pass over the tests. The CPU time includes the programs that they start.
  double seconds = 0, cpuSeconds = 0;
  TestCounts counts;
  FunctionCounts functions;
  std::string binarySha256;
  /// What lies outside the payload. Unknown if it changed during the build, and in results of assay 0.1.
  SourceHashes sources;
  bool sourcesAreKnown = false;
  /// For Outcome::NoTests: the build tags on which it depends whether the package has tests.
  std::vector<std::string> tagsOfTests;
  /// For Outcome::NoTests: the binary exited before the testing package could run any, so it may well have some.
  bool exitedEarly = false;
  /// Every top-level test, and each subtest that went wrong or that the job names.
  std::vector<TestResult> tests;
  std::vector<std::string> failedTests;
  /// One line that packages with the same trouble share.
  std::string cause;
  std::vector<std::string> notes;
  /// The output that shows the failure, and the record's files that hold more.
  std::string excerpt;
  std::vector<std::string> logs;
  std::vector<Span> spans;
};

} // namespace assay
