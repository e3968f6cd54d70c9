// passes/BINARY/KEY holds a result, payloads/KEY names the binary that a payload makes, and baselines/KEY holds a
// sweep. Removing one folder therefore cancels every pass of a binary.
#include "qualifier/run/ResultCache.h"

#include "qualifier/record/CacheEntry.h"
#include "qualifier/record/Codec.h"
#include "support/Progress.h"

#include <algorithm>

namespace assay {
namespace {

fs::path durationsFile(const Home &home) { return home.cache / "durations.json"; }

/// The go.mod around a folder sets the defaults of GODEBUG, even for std.
std::string moduleFileAround(fs::path folder) {
  for (;; folder = folder.parent_path()) {
    if (is_regular_file(folder / "go.mod")) return readFile(folder / "go.mod");
    if (!folder.has_relative_path()) return {};
  }
}

} // namespace

ResultCache::ResultCache(const Go &go, const Plan &plan, const std::vector<size_t> &jobs,
                         const std::map<Platform, Executor> &executors)
    : plan(plan), folder(go.home.cache / "results") {
  if (std::ranges::none_of(jobs, [&](size_t job) { return covers(plan.jobs[job]); })) return;
  payload.emplace(go.payload, go.home);
  compiler = payload->whole + go.compilerIdentity();
  tools = fingerprintOfTools();
  common = Sha256()
               .field(sha256OfFile("/proc/self/exe"))
               .field(payload->stockGo)
               .field(moduleFileAround(go.directory))
               .finish();
  for (const auto &[platform, executor] : executors) machines[platform] = fingerprintOfMachine(executor);
}

/// A variable may name any file, and C's tools read headers and libraries that nothing here lists.
bool ResultCache::covers(const Job &job) const {
  const BuildOptions &build = plan.build;
  return job.isInPayload() && plan.tests.environment.empty() && !build.cgo && build.ldflags.empty() &&
         build.buildmode.empty();
}

std::string ResultCache::keyOfSurroundings(const Job &job, const BuildOptions &build, const TestOptions &tests) const {
  Job work{.package = job.package,
           .platform = job.platform,
           .role = job.role == Role::Candidate ? Role::Required : job.role,
           .listedTests = job.listedTests,
           .watchedTests = job.watchedTests};
  return Sha256()
      .field(encodePlan({.build = build, .tests = tests, .jobs = {work}}))
      .field(common)
      .field(machines.at(job.platform))
      .finish();
}

fs::path ResultCache::entryOfPayload(const Job &job) const {
  return folder / "payloads" / sha256(keyOfSurroundings(job, plan.build, plan.tests) + compiler);
}

fs::path ResultCache::entryOfPass(const Job &job, const std::string &binary, bool startedPrograms) const {
  std::string key = keyOfSurroundings(job, plan.build, plan.tests);
  return folder / "passes" / binary / (startedPrograms ? sha256(key + tools + compiler) : key);
}

fs::path ResultCache::entryOfBaseline(const Job &job, bool startedPrograms) const {
  std::string key = keyOfSurroundings(job, {}, plan.tests);
  return folder / "baselines" / (startedPrograms ? sha256(key + tools) : key);
}

std::optional<Result> ResultCache::findForPayload(const Job &job) const {
  if (!job.cache || !covers(job)) return std::nullopt;
  return readEntry(entryOfPayload(job), [&](const Json &entry) { return findForBinary(job, entry.at("binary")); });
}

std::optional<Result> ResultCache::findForBinary(const Job &job, const std::string &binary) const {
  if (!job.cache || !covers(job)) return std::nullopt;
  for (bool startedPrograms : {false, true}) {
    std::optional<Result> known = readEntry(entryOfPass(job, binary, startedPrograms), [&](const Json &entry) {
      return std::optional(decodeResult(job, entry.at("result").get<std::string>(), "a cached result"));
    });
    if (!known) continue;
    known->cached = true;
    known->passes = 0;
    known->spans.clear();
    return known;
  }
  return std::nullopt;
}

void ResultCache::add(const fs::path &entry, Json content) {
  std::scoped_lock lock(mutex);
  pending[entry] = std::move(content);
}

void ResultCache::remember(const Job &job, const std::string &binary, const Result &result, const Conduct &conduct) {
  if (!covers(job)) return;
  add(entryOfPass(job, binary, conduct.startedPrograms), {{"result", encodeResult(job, result)}});
  rememberBinary(job, binary);
}

void ResultCache::rememberBinary(const Job &job, const std::string &binary) {
  if (covers(job)) add(entryOfPayload(job), {{"binary", binary}});
}

void ResultCache::cancel(const Job &job, const std::string &binary) {
  if (covers(job)) remove(entryOfPayload(job));
  if (binary.empty()) return;
  std::scoped_lock lock(mutex);
  cancelled.insert(folder / "passes" / binary);
  removeTree(folder / "passes" / binary);
}

std::optional<Sweep> ResultCache::findBaseline(const Job &job) const {
  if (!job.cache || !covers(job)) return std::nullopt;
  for (bool startedPrograms : {false, true}) {
    std::optional<Sweep> known = readEntry(entryOfBaseline(job, startedPrograms), [&](const Json &entry) {
      Sweep sweep{.conduct = {.startedPrograms = startedPrograms}};
      for (TestStatus status : {TestStatus::Pass, TestStatus::Skip})
        for (const Json &test : entry.at(nameOf(status)))
          sweep.tests[test.at(0)] = {.status = status, .ends = test.at(1)};
      return std::optional(sweep);
    });
    if (known) return known;
  }
  return std::nullopt;
}

void ResultCache::rememberBaseline(const Job &job, const Sweep &sweep) {
  if (!covers(job)) return;
  Json entry = {{"pass", Json::array()}, {"skip", Json::array()}};
  for (const auto &[name, test] : sweep.tests) {
    if (isFailure(test.status)) return;
    entry[nameOf(test.status)].push_back(Json::array({name, test.ends}));
  }
  add(entryOfBaseline(job, sweep.conduct.startedPrograms), std::move(entry));
}

void ResultCache::commit() {
  std::scoped_lock lock(mutex);
  std::map<fs::path, Json> entries = std::exchange(pending, {});
  if (entries.empty()) return;
  if (std::vector<std::string> changes = payload->changes(); !changes.empty())
    return note("warning: nothing is cached, since the payload was touched during the run (" + changes.front() + ")");
  for (auto &[entry, content] : entries)
    if (!cancelled.contains(entry.parent_path())) writeEntry(entry, std::move(content));
}

Durations loadDurations(const Home &home) { return readEntry(durationsFile(home), durationsIn); }

void rememberDurations(const Home &home, Durations fresh) {
  if (fresh.seconds.empty()) return;
  fresh.fillGapsFrom(loadDurations(home));
  writeEntry(durationsFile(home), documentOf(fresh));
}

} // namespace assay
