// Each probe is a link with other flags for some packages, and a run. Go's cache and the function cache make most of a
// probe's compiling free.
#include "qualifier/bisect/Bisection.h"

#include "qualifier/bisect/Search.h"
#include "qualifier/go/Inspection.h"
#include "qualifier/judge/Cause.h"
#include "qualifier/judge/Judge.h"
#include "qualifier/record/Printable.h"
#include "qualifier/run/TestBinary.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

class Bisector {
public:
  Bisector(const Go &go, const Job &job, const TestOptions &options, const fs::path &evidence)
      : job(job), options(options), evidence(evidence), executor(Executor::detect(job.platform)),
        builder(go, {job.package}, scratch.path()), binary(scratch.path() / "probe.test") {}

  Culprit run(const std::set<std::string> &tests) {
    if (executor.kind == Executor::Kind::None) throw badInput("this machine cannot run {}", job.platform.str());
    only = tests;
    culprit.obstacle = reproduce();
    if (!culprit.obstacle.empty()) return culprit;
    if (probe("no package", flagsFor({}))) {
      culprit.obstacle = "it also fails when LLVM compiles nothing, so the fault is not in LLVM's code";
      return culprit;
    }

    Suspects packages, functions;
    for (const auto &[package, names] : functionsByPackage) packages.push_back(package);
    culprit.packages = smallestFailing(packages, [&](const Suspects &some) {
      return probe(fmt::format("{} of {} packages", some.size(), packages.size()), flagsFor(some));
    });
    for (const std::string &package : culprit.packages)
      std::ranges::copy(functionsByPackage[package], std::back_inserter(functions));
    culprit.functions = smallestFailing(functions, [&](const Suspects &some) {
      return probe(fmt::format("{} of {} functions", some.size(), functions.size()), flagsFor(culprit.packages, some));
    });
    findPass();
    culprit.confidence = confidenceAfter(cleared, culprit.failures, culprit.runs);
    return culprit;
  }

private:
  Sweep sweep(const Builder &maker) const {
    return TestBinary::of(binary, maker, executor, job, options).sweep({.only = only});
  }

  bool failsOnce() const { return !faultsOf(sweep(builder), baseline).empty(); }

  /// Learns how often the failure shows. Returns why there is nothing to bisect, if so.
  std::string reproduce() {
    Builder stock = builder.asStock();
    if (std::string complaint = stock.link(job.package, binary); !complaint.empty())
      return "stock Go cannot build it either: " + causeOfBuildFailure(complaint);
    baseline = {sweep(stock)};
    if (std::ranges::any_of(baseline[0].tests, [](const auto &test) { return isFailure(test.second.status); }))
      return "it fails under stock Go too; choose a test that stock Go passes with --test";
    // Every probe that hangs costs the whole limit.
    for (double *limit : {&options.timeoutSeconds, &options.emulatedTimeoutSeconds})
      *limit = std::min(*limit, 3 + 10 * baseline[0].seconds);

    if (std::string complaint = link({}); !complaint.empty())
      return "it does not build, and the error names the cause: " + causeOfBuildFailure(complaint);
    // Seven failures in a row are no accident. Otherwise more runs are needed to know the rate.
    while (culprit.runs < (culprit.failures == culprit.runs ? 7 : 30)) {
      ++culprit.runs;
      culprit.failures += failsOnce();
    }
    if (culprit.failures == 0 && !only.empty()) {
      note("the failing tests pass alone; trying the whole package");
      only.clear();
      culprit.runs = 0;
      return reproduce();
    }
    if (culprit.failures == 0) return fmt::format("it passes here, {} times in a row", culprit.runs);
    note(fmt::format("it fails in {} of {} runs", culprit.failures, culprit.runs));
    return {};
  }

  /// With no flags it links as the run did, and learns which functions LLVM compiled.
  std::string link(const CompilerFlags &flags) {
    ++culprit.builds;
    std::string complaint = builder.withFlags(flags).link(job.package, binary);
    requireDiskSpace(complaint, {});
    if (!complaint.empty() || !flags.empty()) return complaint;
    const Go &go = builder.go();
    for (const Inspection::Symbol &symbol : inspectFile(go.payload, binary, go.build.scope, {job.package}).symbols) {
      // The flags for a package also reach its external tests and the generated main.
      bool isOwn = symbol.package == "main" || symbol.package == job.package + "_test";
      if (symbol.compiler == "llvm") functionsByPackage[isOwn ? job.package : symbol.package].insert(symbol.name);
    }
    return {};
  }

  /// LLVM compiles these packages, and of them these functions, or all.
  CompilerFlags flagsFor(const Suspects &packages, const Suspects &functions = {}) const {
    CompilerFlags flags;
    for (const auto &[package, names] : functionsByPackage) {
      std::vector<std::string> &own = flags[package];
      bool chosen = std::ranges::find(packages, package) != packages.end();
      for (const std::string &function : functions)
        if (chosen && names.contains(function)) own.push_back("-assay.only=" + function);
      if (!chosen || (!functions.empty() && own.empty())) own = {"-assay.off"};
      if (own.empty()) flags.erase(package);
    }
    return flags;
  }

  void linkOrThrow(const CompilerFlags &flags) {
    if (std::string complaint = link(flags); !complaint.empty())
      throw environmentError("a mixed build failed, so the bisection cannot go on:\n{}", lastLines(complaint, 20));
  }

  bool probe(const std::string &what, const CompilerFlags &flags) {
    linkOrThrow(flags);
    bool fails = false;
    for (int i = runsToClear(culprit.failures, culprit.runs); i > 0 && !fails; --i) fails = failsOnce();
    cleared += !fails;
    note(fmt::format("{} with {} through LLVM", fails ? "fails " : "passes", what));
    return fails;
  }

  CompilerFlags culpritFlags(std::optional<int> passLimit, bool keep) const {
    CompilerFlags flags = flagsFor(culprit.packages, culprit.functions);
    for (const std::string &package : culprit.packages) {
      if (passLimit) flags[package].push_back(fmt::format("-assay.passes={}", *passLimit));
      if (!keep) continue;
      flags[package].emplace_back("-assay.core=--keep-passes");
      std::ranges::copy(flagsToKeep(package, "", evidence).at(package), std::back_inserter(flags[package]));
    }
    return flags;
  }

  /// The passes that ran on each culprit, by the folder of its stages.
  std::map<fs::path, std::vector<std::string>> keepStages(std::optional<int> passLimit) {
    removeTree(evidence);
    create_directories(evidence);
    linkOrThrow(culpritFlags(passLimit, true));
    std::map<fs::path, std::vector<std::string>> passes;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(evidence))
      if (entry.path().filename() == "passes.txt") passes[entry.path().parent_path()] = splitLines(readFile(entry));
    return passes;
  }

  void findPass() {
    size_t most = 0;
    for (const auto &[folder, passes] : keepStages(std::nullopt)) most = std::max(most, passes.size());
    auto failsWith = [&](int limit) {
      return probe(fmt::format("{} of {} passes", limit, most), culpritFlags(limit, false));
    };
    if (most == 0 || failsWith(0)) return;
    size_t guilty = firstFailing(0, static_cast<int>(most), failsWith);
    // Each function has its own sequence of passes. The guilty one is in a function that it changed.
    for (const auto &[folder, passes] : keepStages(guilty)) {
      if (passes.size() < guilty) continue;
      ProcessResult compared =
          runProcess({.argv = {"diff", "-u", folder / "pass-before.ll", folder / "pass-after.ll"}});
      if (culprit.pass.empty() || (culprit.difference.empty() && compared.exitCode == 1))
        culprit.pass = passes[guilty - 1];
      culprit.difference += printable(compared.output);
    }
  }

  const Job &job;
  TestOptions options;
  fs::path evidence;
  Executor executor;
  TemporaryFolder scratch;
  Builder builder;
  fs::path binary;
  std::set<std::string> only;
  std::vector<Sweep> baseline;
  std::map<std::string, std::set<std::string>> functionsByPackage;
  Culprit culprit;
  int cleared = 0;
};

} // namespace

Culprit bisect(const Go &go, const Job &job, const TestOptions &options, const std::set<std::string> &tests,
               const fs::path &evidence) {
  return Bisector(go, job, options, evidence).run(tests);
}

} // namespace assay
