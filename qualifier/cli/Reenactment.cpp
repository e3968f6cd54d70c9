// From a package's name and a record to a plan, a payload and a folder to work in.
#include "qualifier/cli/Reenactment.h"

#include "qualifier/cli/WorkspaceOptions.h"
#include "qualifier/go/Packages.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/repro/RecordedJob.h"
#include "qualifier/repro/RecordedPayload.h"

#include <algorithm>

namespace assay {
namespace {

/// A run that has not happened, with the lists' rule and the default profile.
Record recordOfDefaults(const std::string &package, const Platform &platform, const std::string &payload) {
  std::optional<PolicyFolder> folder = findPolicyFolder("");
  Policy policy = folder ? folder->load() : parsePolicy({}, "");
  Go go = openPayload(payload);
  Record record{"", emptyPlan(go, policy.rule, policy.profile("pr")), {0}, fs::current_path()};
  record.plan.jobs = {{resolveOnePackage(package, {}, payload), platform}};
  markStandard(record.plan, go);
  return record;
}

/// The module around the folder gives import paths their meaning, and sets the defaults of GODEBUG even for std.
fs::path folderToWorkIn(const Record &record, const Job &job, Go go) {
  std::error_code elsewhere;
  bool stillThere = fs::is_directory(record.directory, elsewhere);
  if (job.isInPayload() && stillThere) return record.directory;
  if (job.isInPayload()) return std::ranges::all_of(record.plan.jobs, &Job::isInPayload) ? "/" : fs::current_path();
  for (const fs::path &folder : {fs::current_path(), fs::path(stillThere ? record.directory : "")}) {
    go.directory = folder;
    std::vector<Package> found = findPackages(go, {job.package});
    if (!found.empty() && !found[0].directory.empty()) return folder;
  }
  throw badInput("{} cannot be found from this folder; go into its module", job.package);
}

} // namespace

void ReenactOptions::addTo(Command &command) {
  command.argument("PKG", package, Command::Need::Required, "A package of the run");
  command.option("--run", run, "RUN", "A run's id, folder or archive; by default the last that has the package");
  command.option("--platform", platform, "OS/ARCH", "By default the first on which it failed");
  command.option("--test", tests, "NAME", "This test or subtest, in place of those that failed");
  command.option("--count", count, "N", "Repeat until it fails, at most N times");
  compiler.addTo(command);
  addKeepOptions(command, keep, function);
  addRemoteOptions(command, workspace);
  command.flag("--no-remotes", workspace.noRemotes, "Fetch no payload");
}

fs::path Reenactment::folder(const ReenactOptions &options, const char *kind) const {
  if (!options.keep.empty()) return fs::absolute(options.keep);
  std::string name = job().package;
  std::ranges::replace(name, '/', '_');
  fs::path fresh = go.home.cache / kind / name;
  removeTree(fresh);
  return fresh;
}

Reenactment reenact(const ReenactOptions &options, WithoutRecord otherwise) {
  Home home = Home::fromEnvironment();
  Store store(home);
  std::optional<Platform> platform;
  if (!options.platform.empty()) platform = Platform::parse(options.platform);
  std::optional<Record> record;
  if (options.run != "last") record = readRecordNamed(RunStore(home), options.run, fs::current_path());

  // Only a go command knows what a folder's name means, and in an empty store the record must first provide one.
  std::optional<Payload> payload;
  auto provide = [&] {
    if (payload) return;
    payload = options.compiler.payload.empty() ? recordedPayload(store, record->plan.payload, options.workspace)
                                               : store.resolve(options.compiler.payload);
  };
  std::string package = options.package;
  if (package.starts_with('.') || package.starts_with('/')) {
    if (record) provide();
    package = resolveOnePackage(package, {}, payload ? payload->root.string() : options.compiler.payload);
  }
  if (!record) record = lastRecordWith(RunStore(home), package, platform);
  if (!record && otherwise == WithoutRecord::UseDefaults)
    record = recordOfDefaults(package, platform.value_or(Platform::host()), options.compiler.payload);
  std::optional<Record::Row> row = record ? jobToRepeat(*record, package, platform) : std::nullopt;
  if (!row)
    throw badInput("{} job for {}{}; name a run with --run, or start with `assay qualify {}`",
                   record ? "run " + record->id + " has no" : "no stored run has a", package,
                   platform ? " on " + platform->str() : "", package);
  provide();

  Plan plan{factsOf(*payload), reproProfile, record->plan.rule, record->plan.build, record->plan.tests};
  options.compiler.applyTo(plan.build);
  Job &job = plan.jobs.emplace_back(Job{.package = package,
                                        .platform = row->job.platform,
                                        .listedTests = row->job.listedTests,
                                        .count = options.count.value_or(row->job.count),
                                        .cache = false,
                                        .standard = row->job.standard});
  if (row->job.role == Role::SkippedTests) plan.tests.filter = exactPattern(std::exchange(job.listedTests, {}));
  if (!options.tests.empty()) plan.tests.filter = exactPattern(options.tests);
  Go go{*payload, home, job.platform, plan.build};
  go.requireUsableOptions();
  go.directory = folderToWorkIn(*record, job, go);
  return {record->id, record->plan, row->result,
          plan,       go,           options.tests.empty() ? filterForFailures(plan.tests.filter, row->result) : ""};
}

} // namespace assay
