// `assay bench`.
#include "qualifier/bench/Bench.h"
#include "qualifier/cli/Shared.h"
#include "support/Progress.h"

namespace assay {
namespace {

Answer bench(const BenchRequest &options, bool json) {
  const auto [report, folder] = compareSpeed(options);
  note("report.html, and base.txt and new.txt for benchstat, are in " + folder.string());
  fmt::print("{}", json ? report.json(folder) : report.text());
  return answer(report.isPositive());
}

void addBenchCommand(Command &root) {
  Command command = root.subcommand("bench", "Time packages' benchmarks, against stock Go or another payload",
                                    "assay bench compress/flate --bench Decode");
  auto &options = command.options<BenchRequest>();
  command.argument("PKG", options.packages, Command::Need::Optional,
                   "By default the benchmarks that the profile lists");
  addCompilerOptions(command, options.payload, options.build);
  command.option("--base", options.base, "NAME|PATH|same",
                 "The payload to compare with, which gets only --scope and --opt; by default stock Go");
  command.option("--bench", options.bench, "REGEX", "Only these benchmarks, as for `go test -bench`");
  command.option("--pairs", options.pairs, "N", "How often each side runs each benchmark; by default 40");
  command.option("--benchtime", options.length, "DURATION", "The length of one run; by default 20ms");
  command.option("--max-slowdown", options.slowdownLimit, "PERCENT", "Exit 1 if a benchmark is slower by more");
  command.flag("--pgo", options.guided, "Profile the base's benchmarks first, and build both sides with that profile");
  command.option("--goamd64", options.amd64Level, "v1|v2|v3|v4", "GOAMD64 for both sides; by default v1");
  command.option("--profile", options.profile, "NAME", "By default bench, or with PKG pr");
  addPolicyOption(command, options.policy);
  command.option("-o,--out", options.out, "DIR", "Where the page and the files for benchstat go");
  command.action([&options](bool json) { return bench(options, json); });
}

const CommandFile benchCommand(58, addBenchCommand);

} // namespace
} // namespace assay
