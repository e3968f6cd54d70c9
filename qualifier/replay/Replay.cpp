// From a package's name and a record to a plan, a payload and a folder to work in.
#include "qualifier/replay/Replay.h"

#include "policies/Kinds.h"
#include "policies/PolicyFolder.h"
#include "qualifier/go/Recorded.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/plan/Request.h"
#include "qualifier/replay/RecordedJob.h"
#include "qualifier/replay/RecordedPayload.h"
#include "qualifier/subject/Selection.h"

#include <algorithm>

namespace assay {
namespace {

/// A run that has not happened, with the lists' rule and the default profile.
Record recordOfDefaults(const std::string &package, const Platform &platform, const std::string &payload) {
  const Policy policy = policyOrDefaults("");
  Go go = Go::ofPayload(payload);
  Record record{"", emptyPlan(factsOf(go.payload), policy.rule, policy.profile("pr")), {0}, fs::current_path()};
  record.plan.build = go.withBuild(record.plan.build).build;
  record.plan.jobs = {{resolveOnePackage(package, policy, payload), platform}};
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

fs::path Replay::folder(const ReplayRequest &request, const char *kind) const {
  if (!request.keep.empty()) return fs::absolute(request.keep);
  std::string name = job().package;
  std::ranges::replace(name, '/', '_');
  fs::path fresh = go.home.cache / kind / name;
  removeTree(fresh);
  return fresh;
}

Replay setUpReplay(const ReplayRequest &request, WithoutRecord otherwise) {
  Home home = Home::fromEnvironment();
  Store store(home);
  std::optional<Platform> platform;
  if (!request.platform.empty()) platform = Platform::parse(request.platform);
  std::optional<Record> record;
  if (request.run != "last") record = readRecordNamed(RunStore(home), request.run, fs::current_path());

  // Only a go command knows what a folder's name means, and in an empty store the record must first provide one.
  std::optional<Payload> payload;
  auto provide = [&] {
    if (payload) return;
    payload = request.payload.empty() ? recordedPayload(store, record->plan.payload, request.workspace)
                                      : store.resolve(request.payload);
  };
  std::string package = request.package;
  if (package.starts_with('.') || package.starts_with('/')) {
    if (record) provide();
    package = resolveOnePackage(package, {}, payload ? payload->root.string() : request.payload);
  }
  if (!record) record = lastRecordWith(RunStore(home), package, platform);
  if (!record && otherwise == WithoutRecord::UseDefaults)
    record = recordOfDefaults(package, platform.value_or(Platform::host()), request.payload);
  std::optional<Record::Row> row = record ? jobToRepeat(*record, package, platform) : std::nullopt;
  if (!row)
    throw badInput("{} job for {}{}; name a run with --run, or start with `assay qualify {}`",
                   record ? "run " + record->id + " has no" : "no stored run has a", package,
                   platform ? " on " + platform->str() : "", package);
  provide();

  Plan plan{factsOf(*payload), reproProfile, record->plan.rule, request.build.over(record->plan.build),
            record->plan.tests};
  Job &job = plan.jobs.emplace_back(Job{.package = package,
                                        .platform = row->job.platform,
                                        .listedTests = row->job.listedTests,
                                        .count = request.count.value_or(row->job.count),
                                        .cache = false,
                                        .standard = row->job.standard});
  if (row->job.role == Role::SkippedTests) plan.tests.filter = exactPattern(std::exchange(job.listedTests, {}));
  if (const SubjectKind &kind = kindOf(job.package); !kind.isPackage && !request.tests.empty())
    throw badInput("--test chooses among a package's tests, and the {} {} has none; leave it out", kind.noun,
                   job.package);
  if (!request.tests.empty()) plan.tests.filter = exactPattern(request.tests);
  Go go{*payload, home, job.platform, plan.build};
  go.requireUsable();
  go.directory = folderToWorkIn(*record, job, go);
  return {record->id, record->plan, row->result,
          plan,       go,           request.tests.empty() ? filterForFailures(plan.tests.filter, row->result) : ""};
}

} // namespace assay
