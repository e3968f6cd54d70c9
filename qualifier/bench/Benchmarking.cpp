// The base's first run finds each benchmark's name and how many iterations fill a run. Both sides then do exactly that
// many. A round goes through all benchmarks, so a slow minute touches few pairs of each.
#include "qualifier/bench/Benchmarking.h"

#include "qualifier/go/Builder.h"
#include "qualifier/go/Inspection.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/record/Printable.h"
#include "qualifier/run/Executor.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>
#include <sstream>

namespace assay {
namespace {

/// One compiler's binaries.
class BenchSide {
public:
  BenchSide(const Go &go, const std::vector<std::string> &packages, const Executor &executor)
      : builder(go, packages, scratch.path()), executor(executor) {}

  /// Returns the size of the machine code.
  double build(const std::string &package, const Payload &inspector) const {
    const Go &go = builder.go();
    std::string complaint = builder.link(package, binaryOf(package));
    if (!complaint.empty()) throw refusal("{} does not build with {}:\n{}", package, name(), forTerminal(complaint));
    Inspection inspection = inspectFile(inspector, binaryOf(package), go.build.scope, {package});
    if (!go.stock && go.payload.manifest.kind != PayloadKind::Adopted)
      complaint = faultInCoverage(inspection, package, go.build.scope);
    if (!complaint.empty()) throw refusal("{} with {}: {}", package, name(), forTerminal(complaint));
    double size = 0;
    for (const Inspection::Symbol &symbol : inspection.symbols) size += symbol.size;
    return size;
  }

  std::vector<Measurement> run(const std::string &package, const std::string &pattern,
                               const std::string &length) const {
    // Without -test.v, what a benchmark prints comes between its name and its result.
    ProcessResult ended = executor.run({.argv = {binaryOf(package), "-test.run=^$", "-test.cpu=1", "-test.v",
                                                 "-test.bench=" + pattern, "-test.benchtime=" + length},
                                        .directory = builder.package(package).directory,
                                        .environment = builder.go().environmentFor({package}),
                                        .silenceTimeout = std::chrono::minutes(10),
                                        .mergeErrors = true});
    if (ended.output.find("testing: invalid regexp for element") != std::string::npos)
      throw badInput("--bench is not a valid pattern: {}", forTerminal(trim(ended.output)));
    if (!ended.succeeded())
      throw refusal("the benchmarks of {} end with {} under {}:\n{}", package, ended.describe(), name(),
                    forTerminal(lastLines(ended.output, 30)));
    return readBenchmarkLines(ended.output);
  }

  double time(const Measurement &benchmark) const {
    for (const Measurement &line :
         run(benchmark.package, exactPattern({benchmark.name}), fmt::format("{}x", benchmark.iterations)))
      if (line.name == benchmark.name) return line.timings.base.front();
    throw refusal("{} of {} gives no time under {}", forTerminal(benchmark.name), benchmark.package, name());
  }

private:
  std::string name() const { return builder.go().stock ? "stock Go" : builder.go().payload.manifest.name; }
  fs::path binaryOf(const std::string &package) const { return scratch.path() / package / "bench.test"; }

  TemporaryFolder scratch;
  Builder builder;
  const Executor &executor;
};

void requireMeasured(const BenchResult &result, const std::string &package, const std::vector<std::string> &names) {
  for (const std::string &name : names)
    if (std::ranges::none_of(result.measurements, [&](const Measurement &found) {
          return found.package == package && (found.name + "/").starts_with(name + "/");
        }))
      throw badInput("the profile lists {} of {}, which gives no time; correct its `benchmarks`", forTerminal(name),
                     package);
}

} // namespace

std::vector<Measurement> readBenchmarkLines(const std::string &output) {
  std::vector<Measurement> found;
  for (const std::string &line : splitLines(output)) {
    Measurement measurement;
    double time = 0;
    std::string unit;
    // The benchmark's own output may lack its last newline.
    if (std::istringstream(line.substr(std::min(line.find("Benchmark"), line.size()))) >> measurement.name >>
            measurement.iterations >> time >> unit &&
        unit == "ns/op" && time >= 0) {
      // Go prints seven decimals, which are all 0 for a billion iterations of a loop that is gone.
      measurement.timings.base = {std::max(time, 1e-7)};
      found.push_back(measurement);
    }
  }
  return found;
}

BenchResult measureBenchmarks(const BenchRequest &request) {
  std::vector<std::string> packages;
  packages.reserve(request.patterns.size());
  for (const auto &[package, pattern] : request.patterns) packages.push_back(package);
  Executor executor = Executor::detect(Platform::host());
  BenchSide base(request.base, packages, executor), subject(request.subject, packages, executor);
  const Payload &inspector =
      (request.subject.payload.manifest.kind == PayloadKind::Adopted ? request.base : request.subject).payload;

  BenchResult result;
  for (Progress bar("building"); const auto &[package, pattern] : request.patterns) {
    bar.update(result.textSizes.size(), packages.size(), package);
    result.textSizes.push_back(subject.build(package, inspector) / base.build(package, inspector));
    for (const Measurement &found : base.run(package, pattern, fmt::format("{}ms", request.length.count())))
      result.measurements.push_back({package, found.name, found.iterations});
  }
  for (const auto &[package, names] : request.required) requireMeasured(result, package, names);
  if (result.measurements.empty()) throw badInput("no benchmark of {} is selected", join(packages, ", "));

  Progress bar("timing pairs");
  for (int pair = 0; pair < request.pairs; ++pair)
    for (Measurement &benchmark : result.measurements) {
      bar.update(pair, request.pairs);
      // Whichever goes second finds the machine warm, so they take turns.
      if (pair % 2 == 0) benchmark.timings.base.push_back(base.time(benchmark));
      benchmark.timings.subject.push_back(subject.time(benchmark));
      if (pair % 2 == 1) benchmark.timings.base.push_back(base.time(benchmark));
    }
  return result;
}

} // namespace assay
