// The time to a verdict on a profile's packages: `assay qualify` beside `go test`, one package after another.
#include "policies/PolicyFolder.h"
#include "qualifier/benchmark/SideBySide.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/run/Executor.h"
#include "qualifier/run/Runner.h"

#include <atomic>
#include <fstream>
#include <future>
#include <iterator>
#include <numeric>

namespace assay {
namespace {

constexpr const char *projectLists = ASSAY_SOURCE_DIR "/policies";

struct UsualMethod {
  double seconds = 0;
  /// Of the test binaries and whatever they start.
  double cpuSeconds = 0;
};

/// One fresh Go cache, no function cache, and half as many go commands at once as there are cores.
UsualMethod timeUsualMethod(benchmark::State &state, const char *profile) {
  TemporaryFolder home;
  const Go go = defaultGoIn(home.path());
  const Policy policy = PolicyFolder(projectLists).load();
  const std::vector<std::string> packages = selectFromWhitelist(policy.lists, policy.profile(profile), go.platform);
  const Executor executor = Executor::detect(go.platform);
  const fs::path timer = home.path() / "timer", times = home.path() / "timer.out";
  writeFileAtomically(timer, R"(TIMEFORMAT='%U %S'; { time "$@" 2>&3; } 3>&2 2>>"$0.out")");

  std::vector<ProcessResult> results(packages.size());
  std::atomic<size_t> next = 0;
  auto serve = [&] {
    for (size_t i = 0; (i = next++) < packages.size();) {
      ProcessOptions test = go.command(
          {"test", "-p=1", "-count=1", "-short", "-vet=off", "-exec=bash " + timer.string(),
           "-skip=" + exactPattern(decide(policy.lists, packages[i], go.platform).skippedTests), packages[i]});
      test.environment->erase("ASSAY_FUNCTION_CACHE");
      results[i] = executor.run(test);
    }
  };
  auto start = std::chrono::steady_clock::now();
  std::vector<std::future<void>> lanes(std::max(1, usableCores() / 2));
  for (std::future<void> &lane : lanes) lane = std::async(std::launch::async, serve);
  for (std::future<void> &lane : lanes) lane.get();
  std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  for (const ProcessResult &ended : results) secondsOfSuccess(state, ended);
  std::ifstream spent(times);
  return {elapsed.count(), std::accumulate(std::istream_iterator<double>(spent), {}, 0.0)};
}

void timeToVerdict(benchmark::State &state, const char *profile) {
  while (state.KeepRunning()) {
    UsualMethod usual = timeUsualMethod(state, profile);
    TemporaryFolder home;
    ProcessOptions qualify{.argv = {ASSAY_COMMAND, "qualify", "--policy", projectLists, "--profile", profile,
                                    "--payload", defaultGoIn(home.path()).payload.root},
                           .environment = currentEnvironment()};
    (*qualify.environment)["ASSAY_HOME"] = home.path();
    double cold = secondsOfSuccess(state, runProcess(qualify));
    qualify.argv.emplace_back("--no-cache");
    double warm = secondsOfSuccess(state, runProcess(qualify)), limit = usual.cpuSeconds / usableCores();
    state.SetIterationTime(cold);
    state.counters = {
        {"cold_speedup", usual.seconds / cold}, {"cold_over_limit", cold / limit}, {"warm_over_limit", warm / limit}};
  }
}
BENCHMARK_CAPTURE(timeToVerdict, quick, "quick")->Apply(withSpread);
BENCHMARK_CAPTURE(timeToVerdict, core, "core")->Apply(withSpread);

} // namespace
} // namespace assay
