// `assay qualify` and `assay plan`.
#include "qualifier/cli/Shared.h"
#include "qualifier/qualify/Qualify.h"
#include "qualifier/report/Summary.h"
#include "support/Text.h"

namespace assay {
namespace {

void addPlanOptions(Command &command, QualifyRequest &options) {
  PlanRequest &settings = options.plan;
  command.argument(
      "PKG", settings.packages, Command::Need::Optional,
      "Anything that `go list` takes, test/PATH.go or test/...; by default the profile's selection of the whitelist");
  command.option("--profile", settings.profile, "NAME", "quick, pr (the default), nightly, release, or your own");
  command.option("--platform", options.platforms, "OS/ARCH", "By default this machine's; for a plan, the rule's");
  addPolicyOption(command, settings.policy);
  addCompilerOptions(command, options.payload, settings.build);
  addLinkOptions(command, settings.build);
  command.option("--test", settings.test, "REGEX", "Run only these tests, as `go test -run` does");
  command.option("--shuffle", settings.shuffle, "on|SEED", "Run the tests in a random order; the seed is recorded");
  command.option("--count", settings.count, "N", "Require N passes in a row, in fresh processes");
  command.option("--timeout", settings.timeout, "DURATION", "For each package, such as 90s or 10m");
  command.flag("--short", settings.shortTests, "Run the tests in short mode");
  command.flag("--long", settings.longTests, "Run the long tests too");
  command.option("--env", settings.environment, "K=V", "A variable for the tests; it goes into the record");
  command.flag("--no-skips", settings.noSkips, "Also run the tests that the blacklist skips");
  command.flag("--no-cache", settings.noCache, "Use no earlier result, of either compiler");
  command.option("--against", settings.against, "GIT-REF",
                 "Judge the policy's changes by that commit's rule and profile");
  command.flag("--allow-weakening", settings.allowWeakening, "With --against: accept removals and narrowings");
  command.afterDashes(settings.testArguments, "Arguments after -- go to the tests, in place of the profile's.");
}

Answer writePlan(const QualifyRequest &options, bool json) {
  const Plan plan = writeJointPlan(options);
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
                                "assay qualify compress/... --platform linux/arm64\n  assay qualify ./... --tags "
                                "integration --cgo -- -db=memory");
  auto &options = run.options<QualifyRequest>();
  addPlanOptions(run, options);
  addKeepOptions(run, options.keep, options.function);
  run.option("-j,--jobs", options.workers, "N",
             "Test binaries at once; by default one on each core, and more while cores are idle");
  run.option("--plan", options.planFile, "FILE", "Run a part of this plan");
  run.option("--shard", options.shard, "I/N", "Run only the Ith of N shards");
  run.option("--engine", options.engine, "local|slurm", "Where the jobs run: local (the default) or slurm");
  run.option("--shards", options.shards, "N",
             fmt::format("The size of Slurm's job array; by default {}", defaultSlurmShards));
  run.flag("--explain", options.explains, "Say on stderr why each job ran, or did not");
  run.option("--resume", options.resume, "RUN", "Do what an earlier run left undone");
  run.option("-o,--out", options.out, "DIR", "Put the record in this new folder");
  auto &llvmPrefix = run.options<std::string>();
  addLlvmPrefixOption(run, llvmPrefix);
  run.action([&options, &llvmPrefix](bool json) {
    followLlvmPrefix(llvmPrefix, options.payload);
    return showRun(qualify(options), json);
  });

  Command plan = root.subcommand("plan", "Fix the payload, packages and shards of a run on several machines",
                                 "assay plan -o plan.json --shards 4 --against origin/main");
  auto &planned = plan.options<QualifyRequest>();
  addPlanOptions(plan, planned);
  plan.option("--shards", planned.shards, "N", "Split each platform's work into N parts");
  plan.option("-o,--out", planned.out, "FILE", "Where the plan goes");
  plan.action([&planned](bool json) { return writePlan(planned, json); });
}

const CommandFile qualifyCommands(50, addQualifyCommands);

} // namespace
} // namespace assay
