// From flags to values.
#include "qualifier/cli/Shared.h"

#include "payloads/Store.h"
#include "qualifier/go/ModuleSources.h"
#include "qualifier/record/Codec.h"
#include "qualifier/record/Printable.h"
#include "qualifier/run/Slurm.h"
#include "support/Interrupt.h"
#include "support/Progress.h"

#include <algorithm>

namespace assay {

void addPolicyOption(Command &command, std::string &folder) {
  command.option("--policy", folder, "DIR", "The folder with the two lists; by default the nearest");
}

void addPayloadOption(Command &command, std::string &payload) {
  command.option("--payload", payload, "NAME|PATH", "The compiler; by default the one last built or chosen");
}

std::optional<PolicyFolder> findPolicyFolder(const std::string &flag) {
  return flag.empty() ? PolicyFolder::nearest(fs::current_path()) : PolicyFolder(flag);
}

PolicyFolder requirePolicyFolder(const std::string &flag) {
  if (std::optional<PolicyFolder> folder = findPolicyFolder(flag)) return *folder;
  throw badInput("there is no whitelist.yaml in or above this folder; name the lists' folder with --policy, or start "
                 "whitelist.yaml and blacklist.yaml with the line `version: 1`");
}

Go openPayload(const std::string &flag) {
  Home home = Home::fromEnvironment();
  return {Store(home).resolve(flag), home};
}

std::set<Platform> parsePlatforms(const std::vector<std::string> &names) {
  std::set<Platform> platforms;
  for (const std::string &name : names) platforms.insert(Platform::parse(name));
  return platforms;
}

std::string resolveOnePackage(const std::string &argument, const Lists &lists, const std::string &payloadFlag) {
  if (!isPattern(argument) && (lists.whitelist.contains(argument) || lists.blacklist.contains(argument)))
    return argument;
  std::set<std::string> found;
  for (const auto &[platform, names] :
       resolvePackages(openPayload(payloadFlag), {argument}, {Platform::targets().begin(), Platform::targets().end()}))
    found.insert(names.begin(), names.end());
  if (found.size() != 1) throw badInput("\"{}\" matches {} packages; name one", argument, found.size());
  return *found.begin();
}

void CompilerOptions::addTo(Command &command) {
  addPayloadOption(command, payload);
  command.option("--scope", scope, "SCOPE", "What LLVM compiles: package, no-runtime or closure");
  command.option("--opt", opt, "LEVEL", "O0, O1, O2 or O3");
  command.option("--llvm-arg", llvmArgs, "ARG", "An option for LLVM, as in --llvm-arg=-unroll-threshold=0");
  command.option("--llvm-plugin", llvmPlugin, "FILE", "A pass plugin");
  command.option("--native", native, "SYMBOL", "Leave this function to the native compiler; no such build qualifies");
  command.flag("--no-workarounds", noWorkarounds, "Do not work around LLVM's known bugs; such a run is no evidence");
}

void CompilerOptions::applyTo(BuildOptions &build) const {
  if (!scope.empty()) build.scope = parseScope(scope);
  if (!opt.empty()) build.opt = parseOptLevel(opt);
  if (!llvmArgs.empty()) build.llvmArgs = llvmArgs;
  if (!native.empty()) build.native = native;
  if (noWorkarounds) build.noWorkarounds = true;
  if (!llvmPlugin.empty()) build.llvmPlugin = fs::absolute(llvmPlugin);
  if (!build.llvmPlugin.empty() && !fs::is_regular_file(build.llvmPlugin))
    throw badInput("the plugin {} is not a file; name it with --llvm-plugin", build.llvmPlugin);
}

void addKeepOptions(Command &command, std::string &folder, std::string &function) {
  command.option("--keep", folder, "DIR", "Keep every stage, from SSA to executable");
  command.option("--function", function, "SYMBOL", "Keep the stages of this function only");
}

PayloadFacts factsOf(const Payload &payload) {
  const Manifest &manifest = payload.manifest;
  return {manifest.name,      manifest.identity,      manifest.goVersion,     manifest.llvm.version,
          manifest.llvm.repo, manifest.llvm.revision, manifest.assayRevision, manifest.whyNotEvidence().value_or(""),
          manifest.goSources};
}

Plan emptyPlan(const Go &go, const Rule &rule, const Profile &profile) {
  const TestDemand limits = TestDemand::of(profile);
  return {.payload = factsOf(go.payload),
          .profile = profile.name,
          .rule = rule,
          .build = {profile.scope, profile.opt},
          .tests = {.shortTests = profile.shortTests,
                    .timeoutSeconds = limits.timeoutSeconds,
                    .emulatedTimeoutSeconds = limits.emulatedTimeoutSeconds},
          .allowBaselineFail = profile.allowBaselineFail};
}

void markStandard(Plan &plan, const Go &go) {
  std::set<std::string> standard;
  Go target = go;
  target.build.cgo = plan.build.cgo;
  for (std::set<Platform> seen; Job &job : plan.jobs) {
    if (target.platform = job.platform; seen.insert(job.platform).second)
      std::ranges::copy(standardPackages(target), std::inserter(standard, standard.end()));
    job.standard = standard.contains(job.package);
  }
  plan.standardPackages = static_cast<int>(standard.size());
}

Payload payloadOfPlan(const Plan &plan, const std::string &flag) {
  Store store(Home::fromEnvironment());
  std::optional<Payload> payload = flag.empty() ? store.find(plan.payload.name) : store.resolve(flag);
  if (payload && payload->manifest.identity == plan.payload.identity) return *payload;
  if (!flag.empty())
    throw badInput("{} is not the compiler that was planned, {}: their identities differ", flag, plan.payload.name);
  if (std::optional<Payload> twin = store.findByIdentity(plan.payload.identity)) return *twin;
  throw environmentError("no stored payload has the identity of {0}; run `assay payload fetch {0}`, or name its folder "
                         "with --payload",
                         plan.payload.name);
}

Go goForRecords(const std::vector<Record> &records, const std::string &payloadFlag) {
  Home home = Home::fromEnvironment();
  if (payloadFlag.empty() && !records.empty())
    if (std::optional<Payload> own = Store(home).findByIdentity(records.front().plan.payload.identity))
      return {*own, home};
  return openPayload(payloadFlag);
}

SourcesByJob currentSources(const std::vector<Record> &records, const std::set<std::string> &packages,
                            const std::string &payloadFlag) {
  std::map<Platform, std::set<std::string>> wanted;
  for (const Record &record : records)
    for (const Job &job : record.plan.jobs)
      if (!job.isInPayload() && packages.contains(job.package)) wanted[job.platform].insert(job.package);
  SourcesByJob current;
  for (const auto &[platform, names] : wanted) {
    Go go = goForRecords(records, payloadFlag);
    go.platform = platform;
    const ModuleSources sources(go, {names.begin(), names.end()});
    for (const std::string &name : names) current[{name, platform}] = sources.hashesOf(name);
  }
  return current;
}

StoredRun openRun(const std::string &run) {
  RecordFolder folder = RunStore(Home::fromEnvironment()).find(run);
  return {folder.read(), folder};
}

StoredRun newRun(const Plan &plan, const std::vector<size_t> &part, const fs::path &directory, const fs::path &out) {
  Record record{RunStore::newId(), plan, part, directory};
  record.seal = sealOf(record);
  return {record, RunStore(Home::fromEnvironment()).create(record, out), true};
}

void requireSomethingSelected(const Record &record) {
  if (record.appliesToNothing())
    throw badInput("nothing that was selected is applicable; of {}, {}", record.plan.jobs.front().package,
                   record.results.at(0).cause);
  if (record.filterSelectsNothing()) throw badInput("--test {} selects no test", record.plan.tests.filter);
}

void carryOut(StoredRun &run, const Payload &payload, const RunOptions &options) {
  Home home = Home::fromEnvironment();
  FileLock claim = run.folder.claim();
  TemporaryFolder::removeAbandoned();
  run.record = run.folder.read();
  gatherShards(run.record, run.folder);
  if (!fs::is_directory(run.record.directory)) run.record.directory = fs::current_path();
  // An uncached run can become evidence for this identity, so the payload must still be what was built.
  if (!payload.manifest.whyNotEvidence() &&
      std::ranges::any_of(run.record.plan.jobs, [](const Job &job) { return !job.cache || job.count > 1; }))
    payload.verify();
  note(forTerminal(fmt::format("run {}: {} of {} jobs to do, with {}", run.record.id,
                               run.record.part.size() - run.record.results.size(), run.record.part.size(),
                               payload.manifest.name)));
  try {
    if (options.onSlurm)
      runOnSlurm(payload, options, run.record, run.folder);
    else
      runJobs(payload, home, options, run.record, run.folder);
    requireSomethingSelected(run.record);
  } catch (const Interrupted &) {
    note(fmt::format("interrupted; `assay qualify {}--resume {}` does what is left",
                     options.onSlurm ? "--engine slurm " : "", run.record.id));
    throw;
  } catch (const Error &error) {
    auto foundSomething = [&](size_t job) {
      auto done = run.record.results.find(job);
      if (done == run.record.results.end()) return run.folder.readSuspicion(run.record, job).has_value();
      return done->second.outcome != Outcome::NoTests && done->second.outcome != Outcome::NotApplicable;
    };
    if (error.code() == ExitCode::BadInput && run.isNew && std::ranges::none_of(run.record.part, foundSomething))
      RunStore(home).discard(run.record.id, run.folder);
    throw;
  }
}

std::string renderRun(const StoredRun &run, Renderer renderer, bool color) {
  auto history = [&] {
    constexpr size_t pointLimit = 30;
    std::vector<RecordFolder> all = RunStore(Home::fromEnvironment()).list();
    std::vector<HistoryPoint> points;
    for (; !all.empty() && points.size() < pointLimit; all.pop_back()) {
      if (all.back().path().filename() >= run.record.id) continue;
      try {
        if (HistoryPoint point = historyPointOf(all.back().read()); point.qualified > 0)
          points.insert(points.begin(), point);
      } catch (const Error &damaged) {
        note(forTerminal(std::string("left out of the chart: ") + damaged.what()));
      }
    }
    return points;
  };
  return renderer(Summary(run.record), {color, canonical(run.folder.path()), history});
}

Answer showRun(const StoredRun &run, bool json) {
  fmt::print("{}", renderRun(run, json ? renderJson : renderText, wantsColor(STDOUT_FILENO)));
  return answer(run.record.verdict());
}

void printLines(const std::vector<std::string> &lines) {
  for (const std::string &line : lines) fmt::print("{}\n", forTerminal(line));
}

} // namespace assay
