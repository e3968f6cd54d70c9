// How fast the lists, the reports, the result cache and a bisection are. The first four need nothing; the others use
// the default payload and its caches, and add runs to the store.
#include "policies/Policy.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/record/Codec.h"
#include "qualifier/record/RunStore.h"
#include "qualifier/report/Formats.h"
#include "qualifier/test/speed/SideBySide.h"
#include "support/Files.h"
#include "support/Process.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <fstream>

namespace assay {
namespace {

std::string provedEntry(const std::string &package) {
  return "  " + package +
         ": # a comment\n    reason: passed 3 times in a row on linux/amd64 at scope closure\n"
         "    payload: assay-llvm22.1.8-20261225T103000Z\n";
}

void checkLists(benchmark::State &state) {
  std::string whitelist = "version: 1\npackages:\n";
  std::vector<std::string> known;
  for (int i = 0; i < state.range(0); ++i) {
    known.push_back(fmt::format("example.com/m/p{:05}", i));
    whitelist += provedEntry(known.back());
  }
  while (state.KeepRunning())
    checkNames(namesIn(parsePolicy({{whitelistFile, whitelist}}, "")), known, "the benchmark");
}
BENCHMARK(checkLists)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);

void refuseYaml(benchmark::State &state, const std::string &start, const std::string &piece, size_t size) {
  std::string text = "version: 1\n" + start;
  while (text.size() < size) text += piece;
  while (state.KeepRunning()) {
    try {
      parsePolicy({{whitelistFile, text}}, "");
      state.SkipWithError("it was accepted");
    } catch (const Error &refusal) {
      state.SetLabel(std::string(refusal.what()).substr(0, 60));
    }
  }
}
BENCHMARK_CAPTURE(refuseYaml, oversized, "", "#", 64 << 20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuseYaml, brackets, "a: ", "[", 99'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuseYaml, dashes, "a:\n", "- ", 4'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuseYaml, items, "a:\n", "- x\n", 4'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuseYaml, aliases, "a: &a [x, x]\nb: [", "*a, ", 300'000)->Unit(benchmark::kMillisecond);

/// Ten megabytes of one piece, in a list.
void readLargeJson(benchmark::State &state, const std::string &piece) {
  std::string text = "[" + piece;
  while (text.size() < 10'000'000) text += "," + piece;
  text += "]";
  while (state.KeepRunning()) benchmark::DoNotOptimize(parseJson(text, "the benchmark", ExitCode::BadInput).size());
}
BENCHMARK_CAPTURE(readLargeJson, numbers, "1")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(readLargeJson, emptyObjects, "{}")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(readLargeJson, objects, R"({"name":"TestA","status":"pass"})")->Unit(benchmark::kMillisecond);

/// 720 results are those of std on two platforms. The memory is the whole process's, so run this benchmark alone.
void mergeAndReport(benchmark::State &state) {
  constexpr int shards = 16;
  Plan plan;
  Result result{.outcome = Outcome::Pass, .tests = std::vector(40, TestResult{"TestSomething"}), .spans = {{"test"}}};
  for (int i = 0; i < state.range(0); ++i) plan.jobs.push_back({fmt::format("p{}", i), Platform::host()});
  while (state.KeepRunning()) {
    assignShards(plan, shards, {});
    std::vector<Record> parts;
    for (int shard = 1; shard <= shards; ++shard) {
      Record &part = parts.emplace_back(Record{"run", decodePlan(encodePlan(plan), "plan"), partOf(plan, {}, shard)});
      for (size_t job : part.part) part.results[job] = result;
    }
    Record merged = mergeRecords("merged", plan, parts);
    for (Renderer render : {renderText, renderJson, renderJunit, renderMarkdown, renderHtml})
      benchmark::DoNotOptimize(render(Summary(merged), {}));
  }
  rusage usage = {};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(mergeAndReport)->Arg(720)->Arg(7'200)->Unit(benchmark::kMillisecond);

/// The seconds that `assay` takes, if it ends as expected and says `words`.
double secondsOf(benchmark::State &state, std::vector<std::string> argv, int exitCode, const std::string &words,
                 const fs::path &directory = fs::temp_directory_path()) {
  argv.insert(argv.begin(), ASSAY_COMMAND);
  ProcessResult ended = runProcess({.argv = argv, .directory = directory, .mergeErrors = true});
  if (ended.exitCode != exitCode || ended.output.find(words) == std::string::npos)
    state.SkipWithError(ended.output.c_str());
  return std::chrono::duration<double>(ended.elapsed).count();
}

/// The command's peak memory, for the last stored run ten times over. Run this benchmark alone, after the whitelist.
void junitOfTenRuns(benchmark::State &state) {
  TemporaryFolder home;
  // A child starts with its parent's peak, so the large record is made in a process of its own.
  auto storeTenfold = [&] {
    const Record once = RunStore().open("last").record;
    Record tenfold{RunStore::newId(), once.plan};
    tenfold.plan.jobs.clear();
    for (int copy = 0; copy < 10; ++copy)
      for (const auto &[job, result] : once.results) {
        tenfold.results[tenfold.part.size()] = result;
        tenfold.part.push_back(tenfold.part.size());
        tenfold.plan.jobs.emplace_back(once.plan.jobs[job]).package += std::to_string(copy);
      }
    tenfold.seal = sealOf(tenfold);
    RunStore(Home::at(home.path())).create(tenfold, home.path() / "run");
    return 0;
  };
  secondsOfSuccess(state, runProcess({.argv = {"store"}, .body = storeTenfold}));
  while (state.KeepRunning()) {
    const ProcessResult report =
        runProcess({.argv = {"time", "--format=%M", ASSAY_COMMAND, "report", home.path() / "run", "--format", "junit",
                             "-o", home.path() / "junit.xml"}});
    state.SetIterationTime(secondsOfSuccess(state, report));
    if (report.succeeded()) state.counters["peak_mb"] = std::stod(report.errors) / 1024;
  }
}
BENCHMARK(junitOfTenRuns)->Apply(withSpread);

/// The whole command, in a module that has every package of the whitelist.
void policyCheck(benchmark::State &state) {
  TemporaryFolder module;
  std::string whitelist = "version: 1\npackages:\n";
  std::ofstream(module.path() / "go.mod") << "module example.com/m\n";
  for (int i = 0; i < state.range(0); ++i) {
    std::string name = fmt::format("p{:05}", i);
    create_directory(module.path() / name);
    std::ofstream(module.path() / name / "p.go") << "package p\n";
    whitelist += provedEntry("example.com/m/" + name);
  }
  std::ofstream(module.path() / whitelistFile) << whitelist;
  std::ofstream(module.path() / blacklistFile) << "version: 1\n";
  while (state.KeepRunning())
    state.SetIterationTime(
        secondsOf(state, {"policy", "check"}, 0, fmt::format("{} whitelisted", state.range(0)), module.path()));
}
BENCHMARK(policyCheck)->Arg(10'000)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

/// Both runs have warm compile caches, so the ratio is that of the result cache alone.
void secondQualify(benchmark::State &state) {
  const std::vector<std::string> command = {"qualify", "archive/...", "compress/..."};
  std::vector<std::string> uncached = command;
  uncached.emplace_back("--no-cache");
  secondsOf(state, command, 0, "verdict: pass");
  std::vector<double> ratios;
  while (state.KeepRunning()) {
    double first = secondsOf(state, uncached, 0, "verdict: pass"),
           second = secondsOf(state, command, 0, "no test binary ran");
    ratios.push_back(first / second);
    state.SetIterationTime(second);
  }
  std::ranges::sort(ratios);
  if (ratios.empty()) return;
  state.counters = {
      {"least_speedup", ratios.front()}, {"speedup", ratios[ratios.size() / 2]}, {"most_speedup", ratios.back()}};
}
BENCHMARK(secondQualify)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

void bisectFlate(benchmark::State &state) {
  secondsOf(state, {"qualify", "compress/flate", "--llvm-plugin", SABOTAGE_PLUGIN}, 1, "verdict: fail");
  auto cpuSeconds = [] {
    rusage spent = usageOfDescendants();
    return static_cast<double>(spent.ru_utime.tv_sec + spent.ru_stime.tv_sec);
  };
  double before = cpuSeconds();
  while (state.KeepRunning())
    state.SetIterationTime(
        secondsOf(state, {"bisect", "compress/flate"}, 0,
                  "functions: bytes.(*Reader).ReadByte\npass:      (anonymous namespace)::SabotagePass\n"));
  state.counters["cpu_seconds"] = cpuSeconds() - before;
}
BENCHMARK(bisectFlate)->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace assay
