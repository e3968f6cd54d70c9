// The base's first run finds each benchmark's name and how many iterations fill a run. Both sides then do exactly that
// many. A round goes through all benchmarks, so a slow minute touches few pairs of each.
#include "qualifier/bench/Benchmarking.h"

#include "qualifier/bench/BenchSide.h"
#include "qualifier/record/Printable.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

constexpr int randomPlacements = 8;

std::vector<std::string> packagesOf(const BenchPlan &plan) {
  std::vector<std::string> packages;
  packages.reserve(plan.patterns.size());
  for (const auto &[package, pattern] : plan.patterns) packages.push_back(package);
  return packages;
}

const Payload &inspectorOf(const BenchPlan &plan) {
  return (plan.subject.payload.manifest.kind == PayloadKind::Adopted ? plan.base : plan.subject).payload;
}

void requireMeasured(const BenchResult &result, const std::string &package, const std::vector<std::string> &names) {
  for (const std::string &name : names)
    if (std::ranges::none_of(result.measurements, [&](const Measurement &found) {
          return found.package == package && (found.name + "/").starts_with(name + "/");
        }))
      throw badInput("the profile lists {} of {}, which gives no time; correct its `benchmarks`", forTerminal(name),
                     package);
}

void timePairs(const BenchSide &base, const BenchSide &subject, const std::vector<Measurement *> &benchmarks,
               int pairs) {
  Progress bar("timing pairs");
  for (int pair = 0; pair < pairs; ++pair)
    for (Measurement *benchmark : benchmarks) {
      bar.update(pair, pairs);
      const int placement = benchmark->placements == 1 ? 0 : 1 + pair % benchmark->placements;
      // Whichever goes second finds the machine warm, so they take turns.
      if (pair % 2 == 0) benchmark->timings.base.push_back(base.time(*benchmark, placement));
      benchmark->timings.subject.push_back(subject.time(*benchmark, placement));
      if (pair % 2 == 1) benchmark->timings.base.push_back(base.time(*benchmark, placement));
    }
}

/// Where a function lies is luck, and can cost a tenth of its speed. Slower code is slower wherever it lies.
void timeSlowOnesElsewhere(const BenchPlan &plan, BenchSide &base, BenchSide &subject, BenchResult &result) {
  std::vector<Measurement *> slow;
  std::set<std::string> packages;
  for (Measurement &benchmark : result.measurements) {
    if (!benchmark.timings.isTooSlow(plan.slowdownLimit)) continue;
    benchmark.timings = {};
    benchmark.placements = randomPlacements;
    slow.push_back(&benchmark);
    packages.insert(benchmark.package);
  }
  if (slow.empty()) return;
  for (const std::string &package : packages)
    for (int placement = 1; placement <= randomPlacements; ++placement)
      for (BenchSide *side : {&base, &subject}) side->build(package, placement);
  timePairs(base, subject, slow, plan.pairs);
}

} // namespace

void recordProfile(const BenchPlan &plan, const fs::path &file) {
  const TemporaryFolder parts;
  BenchSide base(plan.base, plan.executor, packagesOf(plan));
  std::vector<std::string> merge = {"tool", "pprof", "-proto", "-output=" + file.string()};
  size_t done = 0;
  for (Progress bar("profiling"); const auto &[package, pattern] : plan.patterns) {
    bar.update(done++, plan.patterns.size(), package);
    base.build(package);
    merge.push_back(parts.path() / std::to_string(done));
    // Go takes 100 samples a second.
    base.run(package, pattern, "2s", 0, {"-test.cpuprofile=" + merge.back()});
  }
  create_directories(file.parent_path());
  runChecked(plan.base.asStock().command(merge));
}

BenchResult measureBenchmarks(const BenchPlan &plan) {
  const std::vector<std::string> packages = packagesOf(plan);
  BenchSide base(plan.base, plan.executor, packages), subject(plan.subject, plan.executor, packages);

  BenchResult result;
  for (Progress bar("building"); const auto &[package, pattern] : plan.patterns) {
    bar.update(result.textSizes.size(), packages.size(), package);
    subject.build(package);
    base.build(package);
    result.textSizes.push_back(subject.textSize(package, inspectorOf(plan)) /
                               base.textSize(package, inspectorOf(plan)));
    for (const Measurement &found : base.run(package, pattern, fmt::format("{}ms", plan.length.count())))
      result.measurements.push_back({package, found.name, found.iterations});
  }
  for (const auto &[package, names] : plan.required) requireMeasured(result, package, names);
  if (result.measurements.empty()) throw badInput("no benchmark of {} is selected", join(packages, ", "));

  std::vector<Measurement *> all;
  all.reserve(result.measurements.size());
  for (Measurement &benchmark : result.measurements) all.push_back(&benchmark);
  timePairs(base, subject, all, plan.pairs);
  timeSlowOnesElsewhere(plan, base, subject, result);
  return result;
}

} // namespace assay
