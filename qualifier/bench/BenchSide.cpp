#include "qualifier/bench/BenchSide.h"

#include "qualifier/judge/TestPattern.h"
#include "qualifier/record/Printable.h"
#include "support/Error.h"
#include "support/Text.h"

#include <algorithm>
#include <sstream>

namespace assay {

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

BenchSide::BenchSide(const Go &go, const Executor &executor, const std::vector<std::string> &packages)
    : toolchain(go, executor, scratch.path()), subjects(toolchain, packages) {}

void BenchSide::build(const std::string &package, int placement) {
  const Scope scope = toolchain.go.build.scope;
  Binary binary(subjects.at(package), toolchain, scratch.path() / "binaries" / std::to_string(placement) / package);
  if (placement != 0) binary.toolchain.go.build.ldflags += fmt::format(" -randlayout={}", placement);
  const Built built = binary.build();
  if (!built.complaint.empty())
    throw refusal("{} does not build with {}:\n{}", package, name(), forTerminal(built.complaint));
  const std::string gap = built.inspection ? faultInCoverage(*built.inspection, package, scope) : "";
  if (!gap.empty()) throw refusal("{} with {}: {}", package, name(), forTerminal(gap));
  launches.emplace(std::pair(package, placement), binary.launch({.package = package}, {}));
}

double BenchSide::textSize(const std::string &package, const Payload &inspector) const {
  const Inspection inspection =
      inspectFile(inspector, launches.at({package, 0}).file, toolchain.go.build.scope, {package});
  double size = 0;
  for (const Inspection::Symbol &symbol : inspection.symbols) size += symbol.size;
  return size;
}

std::vector<Measurement> BenchSide::run(const std::string &package, const std::string &pattern,
                                        const std::string &length, int placement,
                                        const std::vector<std::string> &arguments) const {
  const Launch &launch = launches.at({package, placement});
  // Without -test.v, what a benchmark prints comes between its name and its result.
  ProcessOptions options{.argv = {launch.file, "-test.run=^$", "-test.cpu=1", "-test.v", "-test.bench=" + pattern,
                                  "-test.benchtime=" + length},
                         .directory = launch.directory,
                         .environment = launch.environment,
                         .silenceTimeout = std::chrono::minutes(10),
                         .mergeErrors = true};
  std::ranges::copy(arguments, std::back_inserter(options.argv));
  const ProcessResult ended = launch.executor.run(options);
  if (ended.output.find("testing: invalid regexp for element") != std::string::npos)
    throw badInput("--bench is not a valid pattern: {}", forTerminal(trim(ended.output)));
  if (!ended.succeeded())
    throw refusal("the benchmarks of {} end with {} under {}:\n{}", package, ended.describe(), name(),
                  forTerminal(lastLines(ended.output, 30)));
  return readBenchmarkLines(ended.output);
}

double BenchSide::time(const Measurement &benchmark, int placement) const {
  for (const Measurement &line :
       run(benchmark.package, exactPattern({benchmark.name}), fmt::format("{}x", benchmark.iterations), placement))
    if (line.name == benchmark.name) return line.timings.base.front();
  throw refusal("{} of {} gives no time under {}", forTerminal(benchmark.name), benchmark.package, name());
}

std::string BenchSide::name() const {
  return toolchain.go.side == Side::Stock ? "stock Go" : toolchain.go.payload.manifest.name;
}

} // namespace assay
