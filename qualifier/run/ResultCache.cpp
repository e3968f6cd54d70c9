// One entry for each key. The entries of a binary's slices share a folder beside that of the whole.
#include "qualifier/run/ResultCache.h"

#include "qualifier/record/Codec.h"
#include "qualifier/run/CacheEntry.h"
#include "support/Sha256.h"

namespace assay {
namespace {

fs::path durationsFile(const Home &home) { return home.cache / "durations.json"; }

} // namespace

ResultCache::ResultCache(const Go &go)
    : folder(go.home.cache / "results"), goRoot(go.payload.goRoot()), identity(go.compilerIdentity()) {}

std::string ResultCache::keyOf(const Go &go, const std::string &contentKey, const Executor &executor, const Job &job,
                               const TestOptions &options) {
  static const std::string judge = sha256OfFile("/proc/self/exe");
  Plan settings{.build = go.build, .tests = options, .jobs = {{job.package, job.platform, job.role, job.listedTests}}};
  settings.jobs[0].role = job.role == Role::Candidate ? Role::Required : job.role;
  if (go.stock) {
    settings.build = {.cgo = go.build.cgo, .ldflags = go.build.ldflags, .buildmode = go.build.buildmode};
    settings.tests.timeoutSeconds = settings.tests.emulatedTimeoutSeconds = 0;
  }
  std::string whole =
      Sha256()
          .field(encodePlan(settings))
          .field(contentKey)
          .field(judge)
          .field(fmt::format("{} {} {} {} {} {} {}", go.stock, go.payload.manifest.goVersion, executor.name(),
                             executor.emulator.string(), executor.namespaces.loopbackOnly,
                             executor.namespaces.emulation, executor.runsAsRoot()))
          .finish();
  if (job.slice.isWhole()) return whole;
  return whole + ".slices/" + sha256(Json{job.slice.isRest(), job.slice.tests}.dump());
}

std::optional<Result> ResultCache::findResult(const std::string &key, const Job &job) const {
  return readEntry(folder / key, [&](const Json &entry) -> std::optional<Result> {
    if (entry.contains("same_as")) return findResult(entry.at("same_as"), job);
    if ((entry.at("identity") != "" && entry.at("identity") != identity) ||
        !inputsAreUnchanged({entry.at("inputs")}, goRoot))
      return std::nullopt;
    Result known = decodeResult(job, entry.at("result").get<std::string>(), key);
    if (!known.roster.empty() && known.roster != job.roster) return std::nullopt;
    known.cached = true;
    known.passes = 0;
    known.spans.clear();
    return known;
  });
}

void ResultCache::storeResult(const std::string &key, const Job &job, const Result &result,
                              const Inputs &inputs) const {
  Json entry = {{"identity", inputs.dependsOnPayload ? identity : ""},
                {"inputs", inputs.states},
                {"result", encodeResult(job, result)}};
  writeEntry(folder / key, entry);
}

void ResultCache::storeAlias(const std::string &key, const std::string &sameAs) const {
  writeEntry(folder / key, {{"same_as", sameAs}});
}

void ResultCache::forget(const std::string &key) const {
  std::string whole = key.substr(0, key.find('.'));
  remove(folder / whole);
  // A name with a dot is the draft of another worker.
  std::error_code absent;
  for (const fs::directory_entry &slice : fs::directory_iterator(folder / (whole + ".slices"), absent))
    if (!slice.path().filename().string().starts_with('.')) remove(slice);
}

std::optional<Sweep> ResultCache::findBaseline(const std::string &key) const {
  return readEntry(folder / key, [&](const Json &entry) -> std::optional<Sweep> {
    if (!inputsAreUnchanged({entry.at("inputs")}, goRoot)) return std::nullopt;
    Sweep sweep;
    for (TestStatus status : {TestStatus::Pass, TestStatus::Skip})
      for (const Json &name : entry.at(nameOf(status))) sweep.tests[name].status = status;
    return sweep;
  });
}

void ResultCache::storeBaseline(const std::string &key, const Sweep &sweep, const Inputs &inputs) const {
  Json entry = {{"inputs", inputs.states}, {"pass", Json::array()}, {"skip", Json::array()}};
  for (const auto &[name, test] : sweep.tests) {
    if (isFailure(test.status)) return;
    entry[nameOf(test.status)].push_back(name);
  }
  writeEntry(folder / key, entry);
}

Durations loadDurations(const Home &home) { return readEntry(durationsFile(home), durationsIn); }

void rememberDurations(const Home &home, Durations fresh) {
  if (fresh.seconds.empty()) return;
  fresh.fillGapsFrom(loadDurations(home));
  writeEntry(durationsFile(home), documentOf(fresh));
}

} // namespace assay
