// `assay repro`: from a line of a record to the failure on this machine, with its evidence.
#include "qualifier/cli/Reenactment.h"
#include "qualifier/record/Json.h"
#include "qualifier/repro/Debugger.h"
#include "qualifier/repro/EvidenceFolder.h"
#include "qualifier/repro/Likeness.h"
#include "support/Progress.h"

namespace assay {
namespace {

struct ReproOptions : ReenactOptions {
  bool print = false, gdb = false;
};

/// --print and --gdb, which leave the running to the user.
Answer handOver(const ReproOptions &options, const Reenactment &again, bool json) {
  const Job &job = again.job();
  fs::path folder = again.folder(options, "debug"),
           file = folder / (fs::path(job.package).filename().string() + ".test");
  Go go = again.go;
  if (options.gdb) go.build.ldflags += " -w=0";
  Builder builder(go, {job.package}, folder);
  Executor executor = Executor::detect(job.platform);
  TestBinary binary = TestBinary::of(file, builder, executor, job, again.plan.tests);
  if (!again.failedFilter.empty()) binary.filter = again.failedFilter;

  if (options.print) {
    // Whatever it complains of, the printed commands will show.
    if (binary.program) builder.link(job.package, file);
    std::string build = binary.program ? shellLine(builder.programBuild(job.package, file), executor)
                                       : shellLine(builder.linkCommand(job.package, file));
    std::string test = binary.program && !binary.program->recipe.runs ? "true" : shellLine(plainCommand(binary));
    if (json)
      fmt::print("{}", writeDocument({{"build", build}, {"test", test}}));
    else
      printLines({build, test});
    return Answer::Positive;
  }
  if (executor.kind == Executor::Kind::None) throw badInput("this machine cannot run {}", job.platform.str());
  if (std::string complaint = builder.link(job.package, file); !complaint.empty()) throw refusal("{}", complaint);
  becomeDebugger(binary, builder.package(job.package), go.payload.goRoot());
}

/// A fix that was never built would look like one that does not work.
void warnIfStale(const Manifest &payload, const WorkspaceFlags &flags) {
  if (payload.kind != PayloadKind::Dev) return;
  if (Sources sources = Sources::locate(flags.source); sources.compiler().hash != payload.compilerSources)
    note(fmt::format("warning: dev was not built from {} as it is now; run `assay payload build --dev`",
                     (sources.root / "compiler").string()));
}

StoredRun runOnceMore(const ReproOptions &options, const Reenactment &again, const fs::path &keep) {
  auto attempt = [&](const std::string &filter) {
    Plan plan = again.plan;
    if (!filter.empty()) plan.tests.filter = filter;
    StoredRun run = newRun(plan, {0}, again.go.directory, {});
    carryOut(run, again.go.payload, {.keep = keep, .keepFunction = options.function});
    return run;
  };
  StoredRun run = attempt(again.failedFilter);
  if (!run.record.verdict() || again.failedFilter.empty()) return run;
  note("the failing tests pass alone; trying the whole package");
  return attempt({});
}

std::string sayWhetherSame(const Reenactment &again, const Likeness &likeness) {
  const Result &then = again.recorded;
  if (likeness.sameOutcome) return "This is the same as in run " + again.run + ".";
  return fmt::format("This is not the same as in run {}, which had {}{}.{}", again.run, nameOf(then.outcome),
                     then.cause.empty() ? "" : ": " + then.cause,
                     then.outcome == Outcome::Flaky ? " --count N repeats until a rare failure shows." : "");
}

Answer repro(const ReproOptions &options, bool json) {
  if (options.gdb && (json || options.print)) throw badInput("--gdb goes with neither --json nor --print");
  Reenactment again = reenact(options);
  warnIfStale(again.go.payload.manifest, options.workspace);
  if (options.print || options.gdb) return handOver(options, again, json);

  const Job &job = again.job();
  fs::path keep = again.folder(options, "repro"), evidence = keep / job.platform.str('-');
  StoredRun run = runOnceMore(options, again, keep);
  const Result &now = run.record.results.at(0);
  std::optional<fs::path> reproducer =
      now.outcome == Outcome::BuildFail ? keepReproducer(now.excerpt, evidence) : std::nullopt;
  if (!options.function.empty()) keepObjectOf(again.go, job, options.function, evidence);
  size_t functions = writeEvidenceIndex(
      evidence, fmt::format("{} on {}: {}", job.package, job.platform.str(), Summary(run.record).settings()));
  if (functions == 0 && !options.function.empty())
    note("warning: LLVM compiled no function " + options.function + "; `assay inspect` lists those of the executable");

  Likeness likeness = likenessOf(again.recordedPlan, again.recorded, again.plan, now, !options.tests.empty());
  if (json) {
    Json document = Json::parse(renderRun(run, renderJson));
    document.update({{"same", likeness.sameOutcome},
                     {"same_binary", likeness.sameBinary},
                     {"recorded_outcome", nameOf(again.recorded.outcome)},
                     {"differences", likeness.differences},
                     {"evidence", evidence.string()}});
    fmt::print("{}", writeDocument(document));
    return answer(run.record.verdict());
  }
  Answer verdict = showRun(run, false);
  printLines({"", sayWhetherSame(again, likeness)});
  if (likeness.sameBinary) printLines({"The test binary is the recorded one, byte for byte."});
  for (const std::string &difference : likeness.differences) printLines({"Here " + difference + "."});
  if (reproducer) printLines({(*reproducer / "reduce").string() + " shrinks the compiler's failure."});
  printLines({"The evidence is listed in " + (evidence / "index.md").string()});
  return verdict;
}

void addReproCommand(Command &root) {
  Command command = root.subcommand("repro", "Run again what failed in a run, and keep the evidence",
                                    "assay repro compress/flate --run assay-run.tar.zst --payload dev");
  auto &options = command.options<ReproOptions>();
  options.addTo(command);
  command.flag("--print", options.print, "Print the plain commands, and run nothing");
  command.flag("--gdb", options.gdb, "Start gdb on the test binary, through qemu if need be");
  command.action([&options](bool json) { return repro(options, json); });
}

const CommandFile reproCommand(61, addReproCommand);

} // namespace
} // namespace assay
