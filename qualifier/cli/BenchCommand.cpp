// `assay bench`: how fast a payload's code is, against stock Go's or another payload's.
#include "qualifier/bench/BenchReport.h"
#include "qualifier/cli/Shared.h"
#include "qualifier/go/Packages.h"
#include "qualifier/judge/TestPattern.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Text.h"
#include "support/Time.h"

namespace assay {
namespace {

struct BenchOptions {
  std::vector<std::string> packages;
  CompilerOptions compiler;
  std::string base, bench, length = "20ms", profile, policy, out;
  std::optional<int> pairs, slowdownLimit;
};

std::map<std::string, std::string> benchPatterns(const BenchOptions &options, const Profile &profile, const Go &go) {
  std::map<std::string, std::string> patterns;
  if (options.packages.empty())
    for (const auto &[package, names] : profile.benchmarks)
      patterns[package] = options.bench.empty() ? exactPattern(names) : options.bench;
  else
    for (auto found = resolvePackages(go, options.packages, {go.platform});
         const std::string &package : found[go.platform])
      patterns[package] = options.bench.empty() ? "." : options.bench;
  if (patterns.empty()) throw badInput("profile {} lists no `benchmarks`; name packages", profile.name);
  for (const auto &[package, pattern] : patterns)
    if (isProgram(package)) throw badInput("{} is a test program, and has no benchmarks; name packages", package);
  return patterns;
}

Answer bench(const BenchOptions &options, bool json) {
  std::optional<PolicyFolder> lists = findPolicyFolder(options.policy);
  std::string usual = options.packages.empty() ? "bench" : "pr";
  Profile profile =
      (lists ? lists->load() : parsePolicy({}, "")).profile(options.profile.empty() ? usual : options.profile);
  Go subject = openPayload(options.compiler.payload);
  subject.build = {profile.scope, profile.opt};
  options.compiler.applyTo(subject.build);
  subject.requireUsableOptions();
  Go base = subject.asStock();
  if (!options.base.empty()) {
    base = openPayload(options.base);
    base.build = {subject.build.scope, subject.build.opt};
  }
  std::chrono::milliseconds length = parseDuration(options.length);
  if (length.count() == 0) throw badInput("--benchtime must be at least 1ms");
  fs::path folder =
      options.out.empty() ? subject.home.state / "benchmarks" / RunStore::newId() : fs::absolute(options.out);

  BenchRequest request{subject, base, benchPatterns(options, profile, subject), options.pairs.value_or(40), length};
  if (options.packages.empty() && options.bench.empty()) request.required = profile.benchmarks;
  std::optional<int> slowdownLimit = options.slowdownLimit ? options.slowdownLimit : profile.slowdownLimit;
  if (slowdownLimit && request.pairs < fewestSignificantPairs)
    throw badInput("no slowdown can be significant in {} pairs; give --pairs {} or more", request.pairs,
                   fewestSignificantPairs);

  BenchReport report{measureBenchmarks(request), subject.payload.manifest.name,
                     base.stock ? "stock Go " + base.payload.manifest.goVersion : base.payload.manifest.name,
                     join(describe(subject.build), ", "), slowdownLimit};
  writeFileAtomically(folder / "base.txt", report.samples(&Timings::base));
  writeFileAtomically(folder / "new.txt", report.samples(&Timings::subject));
  writeFileAtomically(folder / "report.html", report.html());
  note("report.html, and base.txt and new.txt for benchstat, are in " + folder.string());
  fmt::print("{}", json ? report.json(folder) : report.text());
  return answer(report.isPositive());
}

void addBenchCommand(Command &root) {
  Command command = root.subcommand("bench", "Time packages' benchmarks, against stock Go or another payload",
                                    "assay bench compress/flate --bench Decode");
  auto &options = command.options<BenchOptions>();
  command.argument("PKG", options.packages, Command::Need::Optional,
                   "By default the benchmarks that the profile lists");
  options.compiler.addTo(command);
  command.option("--base", options.base, "NAME|PATH", "The payload to compare with; by default stock Go");
  command.option("--bench", options.bench, "REGEX", "Only these benchmarks, as for `go test -bench`");
  command.option("--pairs", options.pairs, "N", "How often each side runs each benchmark; by default 40");
  command.option("--benchtime", options.length, "DURATION", "The length of one run; by default 20ms");
  command.option("--max-slowdown", options.slowdownLimit, "PERCENT", "Exit 1 if a benchmark is slower by more");
  command.option("--profile", options.profile, "NAME", "By default bench, or with PKG pr");
  addPolicyOption(command, options.policy);
  command.option("-o,--out", options.out, "DIR", "Where the page and the files for benchstat go");
  command.action([&options](bool json) { return bench(options, json); });
}

const CommandFile benchCommand(58, addBenchCommand);

} // namespace
} // namespace assay
