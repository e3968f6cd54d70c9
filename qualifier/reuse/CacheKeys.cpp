#include "qualifier/reuse/CacheKeys.h"

#include "qualifier/go/Modules.h"
#include "qualifier/record/Codec.h"
#include "support/NearestFile.h"
#include "support/Sha256.h"

namespace assay {
namespace {

/// The go.work or the go.mod around a folder sets the defaults of GODEBUG, even for std.
std::string moduleFileOf(const Go &go) {
  std::optional<fs::path> file = workspaceOf(go);
  if (!file) file = nearestFile(go.folder(), "go.mod");
  return file ? file->filename().string() + readFile(*file) : "";
}

} // namespace

CacheKeys::CacheKeys(const Go &go, const Plan &plan, const std::map<Platform, Executor> &executors)
    : payload(go.payload, go.home), plan(plan), compiler(payload.whole + go.compilerIdentity()),
      tools(fingerprintOfTools()), assay(sha256OfFile("/proc/self/exe")), moduleFile(sha256(moduleFileOf(go))) {
  for (const auto &[platform, executor] : executors) machines[platform] = fingerprintOfMachine(executor);
}

std::string CacheKeys::ofSurroundings(const Job &job, const BuildOptions &build) const {
  Job work{.package = job.package,
           .platform = job.platform,
           .role = job.role == Role::Candidate ? Role::Required : job.role,
           .listedTests = job.listedTests,
           .watchedTests = job.watchedTests};
  return Sha256()
      .field(encodePlan({.build = build, .tests = plan.tests, .jobs = {work}}))
      .field(assay)
      .field(payload.stockGo)
      .field(moduleFile)
      .field(machines.at(job.platform))
      .finish();
}

std::string CacheKeys::ofPayload(const Job &job) const { return sha256(ofSurroundings(job, plan.build) + compiler); }

std::string CacheKeys::ofPass(const Job &job, bool startedPrograms) const {
  const std::string key = ofSurroundings(job, plan.build);
  return startedPrograms ? sha256(key + tools + compiler) : key;
}

std::string CacheKeys::ofBaseline(const Job &job, bool startedPrograms) const {
  const std::string key = ofSurroundings(job, BuildOptions().with(plan.build.needs()));
  return startedPrograms ? sha256(key + tools) : key;
}

KeyParts CacheKeys::partsOf(const Job &job, bool startedPrograms) const {
  KeyParts parts = {{"the settings", sha256(encodePlan({.build = plan.build, .tests = plan.tests}))},
                    {"the tests that the blacklist names", sha256(Json{job.listedTests, job.watchedTests}.dump())},
                    {"assay", assay},
                    {"stock Go", payload.stockGo},
                    {"the compiler", compiler},
                    {plan.build.inWorkspace ? "go.work" : "go.mod", moduleFile},
                    {"the machine", machines.at(job.platform)}};
  if (startedPrograms) parts["a program on PATH"] = tools;
  return parts;
}

} // namespace assay
