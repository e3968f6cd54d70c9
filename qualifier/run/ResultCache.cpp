// One entry for each key.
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
  return Sha256()
      .field(encodePlan(settings))
      .field(contentKey)
      .field(judge)
      .field(fmt::format("{} {} {} {} {} {} {}", go.stock, go.payload.manifest.goVersion, executor.name(),
                         executor.emulator.string(), executor.namespaces.loopbackOnly, executor.namespaces.emulation,
                         executor.runsAsRoot()))
      .finish();
}

std::optional<Result> ResultCache::findResult(const std::string &key, const Job &job) const {
  return readEntry(folder / key, [&](const Json &entry) -> std::optional<Result> {
    if (entry.contains("same_as")) return findResult(entry.at("same_as"), job);
    if ((entry.at("identity") != "" && entry.at("identity") != identity) ||
        !inputsAreUnchanged({entry.at("inputs")}, goRoot))
      return std::nullopt;
    Result known = decodeResult(job, entry.at("result").get<std::string>(), key);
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

void ResultCache::forget(const std::string &key) const { remove(folder / key); }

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
