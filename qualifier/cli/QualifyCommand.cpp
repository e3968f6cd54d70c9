// `assay qualify` and `assay plan`: from flags, a profile and the lists to a plan, and from a plan to a verdict.
#include "qualifier/cli/Shared.h"
#include "qualifier/go/LeftOut.h"
#include "qualifier/go/Packages.h"
#include "qualifier/plan/Planner.h"
#include "qualifier/record/Codec.h"
#include "qualifier/record/Json.h"
#include "qualifier/run/ResultCache.h"
#include "support/Progress.h"
#include "support/Text.h"
#include "support/Time.h"

#include <charconv>

#include <random>

namespace assay {
namespace {

constexpr int defaultSlurmShards = 8;

/// What a plan fixes. With --plan or --resume none of it may be given again.
struct PlanSettings {
  std::vector<std::string> packages, environment;
  std::string policy, profile, test, shuffle, timeout, ldflags, buildmode, against;
  std::optional<int> count;
  bool shortTests = false, longTests = false, cgo = false, noSkips = false, noCache = false, allowWeakening = false;

  bool operator==(const PlanSettings &) const = default;
};

struct QualifyOptions {
  PlanSettings settings;
  CompilerOptions compiler;
  std::vector<std::string> platforms;
  std::string planFile, resume, shard, out, keep, function, engine = "local";
  std::optional<int> workers, shards;
};

void addPlanOptions(Command &command, QualifyOptions &options) {
  PlanSettings &settings = options.settings;
  command.argument(
      "PKG", settings.packages, Command::Need::Optional,
      "Anything that `go list` takes, test/PATH.go or test/...; by default the profile's selection of the whitelist");
  command.option("--profile", settings.profile, "NAME", "quick, pr (the default), nightly, release, or your own");
  command.option("--platform", options.platforms, "OS/ARCH", "By default this machine's; for a plan, the rule's");
  addPolicyOption(command, settings.policy);
  options.compiler.addTo(command);
  command.option("--test", settings.test, "REGEX", "Run only these tests, as `go test -run` does");
  command.option("--shuffle", settings.shuffle, "on|SEED", "Run the tests in a random order; the seed is recorded");
  command.option("--count", settings.count, "N", "Require N passes in a row, in fresh processes");
  command.option("--timeout", settings.timeout, "DURATION", "For each package, such as 90s or 10m");
  command.flag("--short", settings.shortTests, "Run the tests in short mode");
  command.flag("--long", settings.longTests, "Run the long tests too");
  command.flag("--cgo", settings.cgo, "Switch cgo on");
  command.option("--ldflags", settings.ldflags, "FLAGS", "For Go's linker");
  command.option("--buildmode", settings.buildmode, "MODE", "As for `go build`");
  command.option("--env", settings.environment, "K=V", "A variable for the tests; it goes into the record");
  command.flag("--no-skips", settings.noSkips, "Also run the tests that the blacklist skips");
  command.flag("--no-cache", settings.noCache, "Use no earlier result, of either compiler");
  command.option("--against", settings.against, "GIT-REF",
                 "Judge the policy's changes by that commit's rule and profile");
  command.flag("--allow-weakening", settings.allowWeakening, "With --against: accept removals and narrowings");
}

Environment parseAssignments(const std::vector<std::string> &assignments) {
  static const std::set<std::string> ofTheBuild = {"GOFLAGS", "GOEXPERIMENT", "GOFIPS140", "GOOS",
                                                   "GOARCH",  "GOAMD64",      "GOARM64",   "CGO_ENABLED"};
  Environment variables;
  for (const std::string &assignment : assignments) {
    size_t equals = assignment.find('=');
    if (equals == 0 || equals == std::string::npos) throw badInput("--env takes NAME=VALUE");
    std::string name = assignment.substr(0, equals);
    if (name.starts_with("ASSAY_")) throw badInput("--env {} would change the compiler unseen; use its option", name);
    if (ofTheBuild.contains(name))
      throw badInput("--env {} would not change how the tests are built, since --env reaches only their processes; "
                     "leave it out, and see --cgo, --ldflags and --platform",
                     name);
    if (toLower(name).ends_with("_token")) throw badInput("--env {} would put a token into the run's record", name);
    variables[name] = assignment.substr(equals + 1);
  }
  return variables;
}

std::string shuffleSeed(const std::string &text) {
  if (text == "on") return std::to_string(std::random_device()());
  if (text == "off") return {};
  if (text.size() > 18 || text.find_first_not_of("0123456789") != std::string::npos)
    throw badInput("--shuffle takes on, off or a seed of up to 18 digits");
  return text;
}

/// A program has no tests to choose from, so with --test it is left out of a selection, and refused by name.
void leaveProgramsOut(PackagesByPlatform &selection, const PlanSettings &settings) {
  for (auto &[platform, names] : selection)
    if (std::erase_if(names, isProgram) > 0 && !settings.packages.empty())
      throw badInput("--test chooses among a package's tests, and a program of test/ has none; leave one of them out");
}

Profile overridden(Profile profile, const PlanSettings &settings) {
  if (settings.shortTests && settings.longTests) throw badInput("give --short or --long, not both");
  profile.shortTests = settings.shortTests || (profile.shortTests && !settings.longTests);
  profile.count = settings.count.value_or(profile.count);
  profile.cache = profile.cache && !settings.noCache && !settings.count;
  if (!settings.timeout.empty()) {
    profile.timeout = parseDuration(settings.timeout);
    profile.emulatorTimeoutScale = 1;
  }
  if (profile.timeout.count() == 0) throw badInput("the timeout must be more than zero");
  return profile;
}

struct Layout {
  /// The platforms default to the rule's and not to this machine's.
  bool joint = false;
  int shards = 1;
  /// By this machine, for what the shared file lacks. Only shards that are dealt once, and not on each machine, may
  /// depend on it.
  Durations measured;
};

/// Goes by the durations.json beside the lists, which every machine with this check-out has.
void spread(Plan &plan, const Layout &layout, const std::optional<PolicyFolder> &folder) {
  Durations durations;
  if (fs::path file = folder ? folder->path() / "durations.json" : fs::path(); layout.shards > 1 && exists(file))
    durations = readDocument(readFile(file), file, durationsIn);
  durations.fillGapsFrom(layout.measured);
  assignShards(plan, layout.shards, durations);
}

Plan makePlan(const QualifyOptions &options, Go go, const Layout &layout) {
  const PlanSettings &settings = options.settings;
  std::optional<PolicyFolder> folder = findPolicyFolder(settings.policy);
  if (settings.packages.empty() || !settings.against.empty()) folder = requirePolicyFolder(settings.policy);
  const Policy policy = folder ? folder->load() : parsePolicy({}, "");
  checkListedNames(go, policy);
  const Policy standard = settings.against.empty() ? policy : folder->loadAt(settings.against);
  const Profile named = standard.profile(settings.profile.empty() ? "pr" : settings.profile);
  const Profile profile = overridden(named, settings);

  Plan plan = emptyPlan(go, standard.rule, profile);
  options.compiler.applyTo(plan.build);
  plan.build.cgo = settings.cgo;
  plan.build.ldflags = settings.ldflags;
  plan.build.buildmode = settings.buildmode;
  plan.tests.filter = settings.test;
  plan.tests.shuffle = shuffleSeed(settings.shuffle);
  plan.tests.environment = parseAssignments(settings.environment);
  go.build = plan.build;
  go.requireUsableOptions();

  std::set<Platform> platforms = parsePlatforms(options.platforms);
  if (platforms.empty()) platforms = layout.joint ? standard.rule.platforms : std::set{Platform::host()};
  PackagesByPlatform required, universe;
  if (settings.packages.empty()) {
    standard.requireEntriesSelect(named);
  } else {
    required = resolvePackages(go, settings.packages, platforms);
    plan.leftOut = packagesLeftOut(go, settings.packages, platforms);
  }
  for (const Platform &platform : settings.packages.empty() ? platforms : std::set<Platform>()) {
    go.platform = platform;
    required[platform] = selectFromWhitelist(policy.lists, profile, platform);
    if (profile.probeBlacklist) universe[platform] = universeOf(go);
  }
  if (!settings.test.empty()) leaveProgramsOut(required, settings);
  addRequiredJobs(plan, required, settings.noSkips ? Lists() : policy.lists, profile);
  watchUnskippedTests(plan, policy.lists);
  if (!settings.against.empty()) {
    plan.against = settings.against;
    plan.demanded = TestDemand::of(named);
    // A joint run goes wherever a lifted narrowing must be proved.
    std::set<Platform> reach = platforms;
    if (layout.joint && options.platforms.empty()) reach.insert(Platform::hosts().begin(), Platform::hosts().end());
    holdToChanges(plan, folder->changesSince(settings.against, standard, policy), policy.lists, reach,
                  settings.allowWeakening);
  }
  if (plan.jobs.empty())
    throw badInput("profile {} selects nothing from {} on {}; name packages, or whitelist some with `assay promote`",
                   profile.name, (folder->path() / whitelistFile).string(), platformNames(platforms));
  if (profile.probeBlacklist) addProbes(plan, universe, policy.lists);
  markStandard(plan, go);
  spread(plan, layout, folder);
  return plan;
}

/// "2/8" as {2, 8}, and nothing as {0, 1}.
std::pair<int, int> parseShard(const std::string &text) {
  if (text.empty()) return {0, 1};
  int shard = 0, shards = 0;
  const char *end = text.data() + text.size(), *slash = std::from_chars(text.data(), end, shard).ptr;
  if (*slash != '/' || std::from_chars(slash + 1, end, shards).ptr != end || shard < 1 || shard > shards ||
      shards > 10'000)
    throw badInput("--shard {} is not I/N with I from 1 to N and N at most 10000, such as 2/8", text);
  return {shard, shards};
}

void refuseNewSettings(const QualifyOptions &options, const char *flag) {
  if (options.settings != PlanSettings() || options.compiler != CompilerOptions{.payload = options.compiler.payload})
    throw badInput("with {} the packages and the settings are already fixed; leave them out", flag);
}

std::pair<StoredRun, Payload> startRun(const QualifyOptions &options) {
  auto [shard, shards] = parseShard(options.shard);
  if (!options.resume.empty()) {
    refuseNewSettings(options, "--resume");
    if (!(options.planFile + options.shard + options.out).empty() || !options.platforms.empty())
      throw badInput("--resume continues a run as it was, without --plan, --platform, --shard or --out");
    StoredRun run = openRun(options.resume);
    return {run, payloadOfPlan(run.record.plan, options.compiler.payload)};
  }
  if (options.planFile.empty()) {
    Go go = openPayload(options.compiler.payload);
    Layout layout{.shards = shards};
    if (options.engine == "slurm")
      layout = {.shards = options.shards.value_or(defaultSlurmShards), .measured = loadDurations(go.home)};
    Plan plan = makePlan(options, go, layout);
    return {newRun(plan, partOf(plan, {}, shard), fs::current_path(), options.out), go.payload};
  }

  refuseNewSettings(options, "--plan");
  Plan plan = decodePlan(readFile(options.planFile), options.planFile);
  if (shard != 0 && shards != plan.shards)
    throw badInput("{} has {} shards, not {}", options.planFile, plan.shards, shards);
  std::set<Platform> platforms = parsePlatforms(options.platforms);
  if (platforms.empty()) platforms = {Platform::host()};
  for (const Platform &platform : platforms)
    if (partOf(plan, {platform}, 0).empty())
      throw badInput("{} plans nothing for {}; choose its platforms with --platform", options.planFile, platform.str());
  Payload payload = payloadOfPlan(plan, options.compiler.payload);
  return {newRun(plan, partOf(plan, platforms, shard), fs::current_path(), options.out), payload};
}

Answer qualify(const QualifyOptions &options, bool json) {
  bool onSlurm = options.engine == "slurm";
  if (!onSlurm && options.engine != "local")
    throw badInput("\"{}\" is not an engine; use local or slurm", options.engine);
  if (onSlurm && !(options.shard + options.keep).empty())
    throw badInput("--engine slurm goes with neither --shard nor --keep");
  if (options.shards && (!onSlurm || !(options.planFile + options.resume).empty() || options.shards > 10'000))
    throw badInput(
        "--shards N, up to 10000, splits a new run for --engine slurm; for one part of a run use --shard I/N");
  if (options.keep.empty() && !options.function.empty()) throw badInput("--function needs --keep DIR");
  auto [run, payload] = startRun(options);
  carryOut(run, payload,
           {.workers = options.workers.value_or(0),
            .keep = options.keep,
            .keepFunction = options.function,
            .onSlurm = onSlurm});
  return showRun(run, json);
}

Answer writePlan(const QualifyOptions &options, bool json) {
  if (options.out.empty()) throw badInput("name the plan's file with -o");
  if (options.shards > 10'000) throw badInput("--shards is at most 10000");
  Go go = openPayload(options.compiler.payload);
  Plan plan =
      makePlan(options, go, {.joint = true, .shards = options.shards.value_or(1), .measured = loadDurations(go.home)});
  writeFileAtomically(options.out, encodePlan(plan));
  std::set<std::string> platforms;
  for (const Job &job : plan.jobs) platforms.insert(job.platform.str());
  if (json) {
    fmt::print("{}", writeDocument({{"plan", options.out},
                                    {"payload", plan.payload.name},
                                    {"identity", plan.payload.identity},
                                    {"platforms", platforms},
                                    {"shards", plan.shards},
                                    {"jobs", plan.jobs.size()},
                                    {"objections", plan.objections}}));
    return Answer::Positive;
  }
  for (const std::string &objection : plan.objections) printLines({"objection: " + objection});
  if (!plan.leftOut.empty()) printLines({fmt::format("{}: {}", leftOutHeading, join(plan.leftOut, ", "))});
  printLines({fmt::format("{}: {} jobs on {}, in {} shards each, with {}", options.out, plan.jobs.size(),
                          join({platforms.begin(), platforms.end()}, ", "), plan.shards, plan.payload.name)});
  return Answer::Positive;
}

void addQualifyCommands(Command &root) {
  Command run = root.subcommand("qualify", "Run packages' tests on LLVM's code, and judge them beside stock Go",
                                "assay qualify compress/... --platform linux/arm64");
  auto &options = run.options<QualifyOptions>();
  addPlanOptions(run, options);
  addKeepOptions(run, options.keep, options.function);
  run.option("-j,--jobs", options.workers, "N",
             "Test binaries at once; by default one on each core, and more while cores are idle");
  run.option("--plan", options.planFile, "FILE", "Run a part of this plan");
  run.option("--shard", options.shard, "I/N", "Run only the Ith of N shards");
  run.option("--engine", options.engine, "NAME", "Where the jobs run: local (the default) or slurm");
  run.option("--shards", options.shards, "N",
             fmt::format("The size of Slurm's job array; by default {}", defaultSlurmShards));
  run.option("--resume", options.resume, "RUN", "Do what an earlier run left undone");
  run.option("-o,--out", options.out, "DIR", "Put the record in this new folder");
  run.action([&options](bool json) { return qualify(options, json); });

  Command plan = root.subcommand("plan", "Fix the payload, packages and shards of a run on several machines",
                                 "assay plan -o plan.json --shards 4 --against origin/main");
  auto &planned = plan.options<QualifyOptions>();
  addPlanOptions(plan, planned);
  plan.option("--shards", planned.shards, "N", "Split each platform's work into N parts");
  plan.option("-o,--out", planned.out, "FILE", "Where the plan goes");
  plan.action([&planned](bool json) { return writePlan(planned, json); });
}

const CommandFile qualifyCommands(50, addQualifyCommands);

} // namespace
} // namespace assay
