// `assay repro` and `assay bisect`: from a line of a record to the failure on this machine, and on to its cause.
#include "payloads/Workspace.h"
#include "payloads/ship/Shipping.h"
#include "qualifier/bisect/Bisection.h"
#include "qualifier/cli/Shared.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/record/Json.h"
#include "qualifier/record/Printable.h"
#include "qualifier/run/TestBinary.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

struct ReproOptions {
  std::string package, run = "last", platform, keep, function;
  std::vector<std::string> tests, remotes;
  CompilerOptions compiler;
  std::optional<int> count;
  bool print = false, gdb = false;
};

/// One job of a record, set up to happen again here.
struct Reenactment {
  std::string run, identity;
  Result recorded;
  /// Of that job alone.
  Plan plan;
  Go go;
  /// The top-level tests that failed.
  std::set<std::string> failed;
};

Payload payloadToReenact(const Plan &plan, const ReproOptions &options) {
  Store store(Home::fromEnvironment());
  if (!options.compiler.payload.empty()) return store.resolve(options.compiler.payload);
  if (!store.find(plan.payload.name) && !store.findByIdentity(plan.payload.identity))
    if (auto fetched = fetchByIdentity(store, Workspace({.remotes = options.remotes}).remotes(), plan.payload.identity))
      return *fetched;
  return payloadOfPlan(plan, "");
}

Reenactment reenact(const ReproOptions &options) {
  const Record record = openRun(options.run).record;
  std::string package = options.package;
  if (package.starts_with('.') || package.starts_with('/'))
    package = resolveOnePackage(package, {}, options.compiler.payload);
  std::optional<Record::Row> chosen;
  for (const Record::Row &row : record.rows()) {
    if (row.job.package != package ||
        (!options.platform.empty() && row.job.platform != Platform::parse(options.platform)))
      continue;
    if (!chosen || (record.isPositive(*chosen) && !record.isPositive(row))) chosen.emplace(row);
  }
  if (!chosen)
    throw badInput("run {} has no job for {}{}; name another with --run, or start with `assay qualify {}`", record.id,
                   package, options.platform.empty() ? "" : " on " + options.platform, package);

  Payload payload = payloadToReenact(record.plan, options);
  const Job &job = chosen->job;
  Plan plan{factsOf(payload), "repro", record.plan.rule, record.plan.build, record.plan.tests};
  options.compiler.applyTo(plan.build);
  plan.jobs = {{package, job.platform, Role::Required, job.listedTests, options.count.value_or(job.count), false}};
  if (job.role == Role::SkippedTests) plan.tests.filter = exactPattern(std::exchange(plan.jobs[0].listedTests, {}));
  if (!options.tests.empty()) plan.tests.filter = exactPattern(options.tests);

  Reenactment again{record.id,
                    record.plan.payload.identity,
                    chosen->result,
                    plan,
                    {payload, Home::fromEnvironment(), job.platform, plan.build, fs::current_path()}};
  for (const std::string &test : plan.tests.filter.empty() ? chosen->result.failedTests : std::vector<std::string>())
    again.failed.insert(topLevel(test));
  return again;
}

/// Under --keep, or else a folder that each call starts afresh.
fs::path evidenceFolder(const ReproOptions &options, const Reenactment &again, const char *kind) {
  if (!options.keep.empty()) return fs::absolute(options.keep);
  std::string name = again.plan.jobs[0].package;
  std::ranges::replace(name, '/', '_');
  fs::path folder = again.go.home.cache / kind / name;
  removeTree(folder);
  return folder;
}

std::vector<std::string> differencesFrom(const Reenactment &again, const Result &now) {
  const Result &then = again.recorded;
  std::vector<std::string> differences;
  if (again.plan.payload.identity != again.identity)
    differences.push_back("the compiler is " + again.plan.payload.name);
  if (then.outcome == Outcome::NotRun) return differences;
  if (now.executor != then.executor)
    differences.push_back("the executor is " + now.executor + ", and was " + then.executor);
  if (now.isolated != then.isolated)
    differences.emplace_back(now.isolated ? "the network is only loopback" : "the network is open");
  if (now.root != then.root)
    differences.emplace_back(now.root ? "the tests run as root" : "the tests do not run as root");
  if (now.functions.llvm != then.functions.llvm)
    differences.push_back(
        fmt::format("LLVM compiled {} functions, and not {}", now.functions.llvm, then.functions.llvm));
  return differences;
}

std::string shellLine(const fs::path &directory, const Environment &environment, const std::vector<std::string> &argv) {
  std::vector<std::string> words = {"env", "-i"};
  for (const auto &[name, value] : environment) words.push_back(name + "=" + value);
  words.insert(words.end(), argv.begin(), argv.end());
  return "(" + quoteCommand({"cd", directory}) + " && " + quoteCommand(words) + ")";
}

/// --print and --gdb, which leave the running to the user.
Answer handOver(const ReproOptions &options, const Reenactment &again, bool json) {
  const Job &job = again.plan.jobs[0];
  fs::path folder = evidenceFolder(options, again, "repro"), file = folder / "package.test";
  Go go = again.go;
  if (options.gdb) go.build.ldflags += " -w=0";
  Builder builder(go, {job.package}, folder);
  Executor executor = Executor::detect(job.platform);
  TestBinary binary = TestBinary::of(file, builder, executor, job, again.plan.tests);
  std::vector<std::string> argv = binary.command({.only = again.failed});
  std::ranges::replace(argv, std::string("-test.v=test2json"), "-test.v");
  if (executor.kind == Executor::Kind::Qemu) argv.insert(argv.begin(), executor.emulator);

  if (options.print) {
    ProcessOptions link = builder.linkCommand(job.package, file);
    std::vector<std::string> lines = {shellLine(link.directory, *link.environment, link.argv),
                                      shellLine(binary.directory, binary.environment, argv)};
    if (json)
      fmt::print("{}", writeDocument({{"build", lines[0]}, {"test", lines[1]}}));
    else
      printLines(lines);
    return Answer::Positive;
  }
  if (executor.kind != Executor::Kind::Native)
    throw badInput("--gdb needs a binary that this machine runs itself; add `-g PORT` to qemu's line from --print");
  if (std::string complaint = builder.link(job.package, file); !complaint.empty()) throw refusal("{}", complaint);
  std::erase_if(argv, [](const std::string &word) { return word.starts_with("-test.timeout="); });
  argv.insert(argv.begin(), {"gdb", "-q", "--cd", binary.directory, "--args"});
  if (auto terminal = environmentVariable("TERM")) binary.environment["TERM"] = *terminal;
  replaceProcess(argv, binary.environment);
}

Answer repro(const ReproOptions &options, bool json) {
  Reenactment again = reenact(options);
  if (options.print || options.gdb) return handOver(options, again, json);

  fs::path evidence = evidenceFolder(options, again, "repro");
  auto attempt = [&](const std::set<std::string> &tests) {
    Plan plan = again.plan;
    if (!tests.empty()) plan.tests.filter = exactPattern({tests.begin(), tests.end()});
    StoredRun run = newRun(plan, {0}, again.go.directory, {});
    carryOut(run, again.go.payload, {.keep = evidence, .keepFunction = options.function});
    return run;
  };
  StoredRun run = attempt(again.failed);
  if (run.record.verdict() && !again.failed.empty()) {
    note("the failing tests pass alone; trying the whole package");
    run = attempt({});
  }

  const Result &now = run.record.results.at(0), &then = again.recorded;
  bool same = now.outcome == then.outcome && now.cause == then.cause;
  std::vector<std::string> differences = differencesFrom(again, now);
  if (json) {
    Json document = Json::parse(renderRun(run, renderJson));
    document.update({{"same", same},
                     {"recorded_outcome", nameOf(then.outcome)},
                     {"differences", differences},
                     {"evidence", evidence.string()}});
    fmt::print("{}", writeDocument(document));
    return answer(run.record.verdict());
  }
  Answer verdict = showRun(run, false);
  printLines({same ? "This is the same as in run " + again.run + "."
                   : fmt::format("This is not the same as in run {}, which had {} {}", again.run, nameOf(then.outcome),
                                 then.cause)});
  for (const std::string &difference : differences) printLines({"Here " + difference + "."});
  printLines({"The stages and the binary are in " + evidence.string()});
  return verdict;
}

Answer bisectFailure(const ReproOptions &options, bool json) {
  Reenactment again = reenact(options);
  if (again.go.payload.manifest.kind == PayloadKind::Adopted)
    throw badInput("an adopted payload cannot switch functions");
  fs::path evidence = evidenceFolder(options, again, "bisect") / "culprit";
  Culprit found = bisect(again.go, again.plan.jobs[0], again.plan.tests, again.failed, evidence);
  bool succeeded = found.obstacle.empty();
  if (json) {
    fmt::print("{}", writeDocument({{"package", succeeded ? Json(found.packages.front()) : Json()},
                                    {"packages", found.packages},
                                    {"functions", found.functions},
                                    {"pass", found.pass.empty() ? Json() : Json(found.pass)},
                                    {"diff", found.difference},
                                    {"obstacle", found.obstacle},
                                    {"confidence", found.confidence},
                                    {"builds", found.builds},
                                    {"evidence", succeeded ? evidence.string() : ""}}));
  } else if (!succeeded) {
    printLines({"no culprit: " + found.obstacle});
  } else {
    printLines(
        {found.difference, "package:   " + join(found.packages, ", "), "functions: " + join(found.functions, ", "),
         "pass:      " + (found.pass.empty()
                              ? "none; it fails with no optional pass too, so look at lowering and code generation"
                              : found.pass),
         "stages:    " + evidence.string()});
    if (found.failures < found.runs)
      printLines({fmt::format("It failed in {} of {} runs, so probes were repeated; this is about {:.0f}% sure.",
                              found.failures, found.runs, 100 * found.confidence)});
  }
  return answer(succeeded);
}

void addReproCommands(Command &root) {
  auto &options = root.options<ReproOptions>();
  auto add = [&](const char *name, const char *summary, const char *example,
                 Answer (*run)(const ReproOptions &, bool)) {
    Command command = root.subcommand(name, summary, example);
    command.argument("PKG", options.package, Command::Need::Required, "A package of the run");
    command.option("--run", options.run, "RUN", "A run's id, folder or archive; by default the last");
    command.option("--platform", options.platform, "OS/ARCH", "By default the first on which it failed");
    command.option("--test", options.tests, "NAME", "This test or subtest, in place of those that failed");
    options.compiler.addTo(command);
    command.option("--remote", options.remotes, "URL|DIR",
                   "Where to fetch the run's payload, in place of the lock's remotes");
    command.action([&options, run](bool json) { return run(options, json); });
    return command;
  };
  Command again = add("repro", "Run again what failed in a run, and keep the evidence",
                      "assay repro compress/flate --run assay-run.tar.zst --payload dev", repro);
  addKeepOptions(again, options.keep, options.function);
  again.option("--count", options.count, "N", "Repeat until it fails, at most N times");
  again.flag("--print", options.print, "Print the plain commands, and run nothing");
  again.flag("--gdb", options.gdb, "Start gdb on the test binary");
  add("bisect", "Narrow a failure to a package, a function and an LLVM pass", "assay bisect compress/flate",
      bisectFailure)
      .option("--keep", options.keep, "DIR", "Where the culprit's stages go");
}

const CommandFile reproCommands(61, addReproCommands);

} // namespace
} // namespace assay
