// The time to a verdict on a profile's packages: `assay qualify` beside `go test`, one package after another.
#include "policies/PolicyFolder.h"
#include "qualifier/benchmark/SideBySide.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/record/Json.h"
#include "qualifier/run/Cores.h"
#include "qualifier/run/Executor.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>

namespace assay {
namespace {

constexpr const char *projectLists = ASSAY_SOURCE_DIR "/policies";

/// One fresh Go cache, no function cache, and half as many go commands at once as there are cores.
double timeUsualMethod(benchmark::State &state, const char *profile) {
  TemporaryFolder home;
  const Go go = defaultGoIn(home.path());
  const Policy policy = PolicyFolder(projectLists).load();
  const std::vector<std::string> packages = selectFromWhitelist(policy.lists, policy.profile(profile), go.platform);
  const Executor executor = Executor::detect(go.platform);

  std::vector<ProcessResult> results(packages.size());
  std::atomic<size_t> next = 0;
  auto serve = [&] {
    for (size_t i = 0; (i = next++) < packages.size();) {
      ProcessOptions test = go.command(
          {"test", "-p=1", "-count=1", "-short", "-vet=off",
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
  return elapsed.count();
}

/// No run of these test binaries can be shorter.
double limitOf(const std::string &report) {
  return readDocument(report, "the report", [](const Json &document) {
    double cpuSeconds = 0;
    for (const Json &result : document.at("results")) cpuSeconds += result.at("cpu_seconds").get<double>();
    return cpuSeconds / usableCores();
  });
}

void timeToVerdict(benchmark::State &state, const char *profile) {
  while (state.KeepRunning()) {
    double usual = timeUsualMethod(state, profile);
    TemporaryFolder home;
    ProcessOptions qualify{.argv = {ASSAY_COMMAND, "qualify", "--json", "--policy", projectLists, "--profile", profile,
                                    "--payload", defaultGoIn(home.path()).payload.root},
                           .environment = currentEnvironment()};
    (*qualify.environment)["ASSAY_HOME"] = home.path();
    double cold = secondsOfSuccess(state, runProcess(qualify));
    qualify.argv.emplace_back("--no-cache");
    ProcessResult again = runProcess(qualify);
    double warm = secondsOfSuccess(state, again);
    if (!again.succeeded()) break;
    double limit = limitOf(again.output);
    state.SetIterationTime(cold);
    state.counters = {
        {"cold_speedup", usual / cold}, {"cold_over_limit", cold / limit}, {"warm_over_limit", warm / limit}};
  }
}
BENCHMARK_CAPTURE(timeToVerdict, quick, "quick")->Apply(withSpread);
BENCHMARK_CAPTURE(timeToVerdict, core, "core")->Apply(withSpread);

/// The shards of std run one after another, each as on a machine of its own. It uses the user's caches, which an
/// earlier `assay qualify std --no-cache` must have filled.
void shardBalance(benchmark::State &state) {
  constexpr int shards = 16;
  while (state.KeepRunning()) {
    TemporaryFolder records;
    std::vector<double> seconds;
    for (int shard = 1; shard <= shards; ++shard) {
      // Not all of std's binaries fit there, so some shards would link and others not.
      removeTree(Home::fromEnvironment().cache / "binaries");
      seconds.push_back(secondsOfSuccess(
          state, runProcess({.argv = {ASSAY_COMMAND, "qualify", "std", "--policy", projectLists, "--no-cache",
                                      "--jobs=1", fmt::format("--shard={}/{}", shard, shards), "--out",
                                      records.path() / std::to_string(shard)},
                             .environment = currentEnvironment()})));
    }
    const double total = std::reduce(seconds.begin(), seconds.end());
    const auto [fastest, slowest] = std::ranges::minmax(seconds);
    state.SetIterationTime(total);
    state.counters = {{"slowest_over_fastest", slowest / fastest}, {"slowest_over_mean", slowest * shards / total}};
    state.SetLabel(fmt::format("{:.1f}", fmt::join(seconds, " ")));
  }
}
BENCHMARK(shardBalance)->Apply(withSpread);

} // namespace
} // namespace assay
