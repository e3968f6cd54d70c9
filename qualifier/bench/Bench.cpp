#include "qualifier/bench/Bench.h"

#include "policies/PolicyFolder.h"
#include "qualifier/judge/TestPattern.h"
#include "qualifier/record/Printable.h"
#include "qualifier/record/RunStore.h"
#include "qualifier/subject/Libraries.h"
#include "qualifier/subject/Selection.h"
#include "support/Text.h"
#include "support/Time.h"

namespace assay {
namespace {

std::map<std::string, std::string> benchPatterns(const BenchRequest &request, const Profile &profile, const Go &go) {
  std::map<std::string, std::string> patterns;
  if (request.packages.empty())
    for (const auto &[package, names] : profile.benchmarks)
      patterns[package] = request.bench.empty() ? exactPattern(names) : request.bench;
  else
    for (auto found = resolvePackages(go, request.packages, {go.platform});
         const std::string &package : found[go.platform])
      patterns[package] = request.bench.empty() ? "." : request.bench;
  if (patterns.empty()) throw badInput("profile {} lists no `benchmarks`; name packages", profile.name);
  for (const auto &[package, pattern] : patterns)
    if (const SubjectKind &kind = kindOf(package); !kind.isPackage)
      throw badInput("{} is a {}, and has no benchmarks; name packages", package, kind.noun);
  return patterns;
}

std::string checkedLevel(const std::string &level) {
  if (level.empty()) return level;
  if (Platform::host().arch != "amd64")
    throw badInput("--goamd64 is for amd64, and this machine is {}; drop it", Platform::host().arch);
  if (!std::set<std::string>{"v1", "v2", "v3", "v4"}.contains(level))
    throw badInput("--goamd64 is \"{}\"; use v1, v2, v3 or v4", forTerminal(level));
  return level;
}

std::vector<std::string> settingsOf(const Go &go) {
  std::vector<std::string> settings = go.side == Side::Stock ? std::vector<std::string>() : describe(go.build);
  if (!go.amd64Level.empty()) settings.push_back("GOAMD64=" + go.amd64Level);
  if (!go.guidingProfile.empty()) settings.emplace_back("PGO");
  return settings;
}

} // namespace

Benched compareSpeed(const BenchRequest &request) {
  std::string usual = request.packages.empty() ? "bench" : "pr";
  Profile profile = policyOrDefaults(request.policy).profile(request.profile.empty() ? usual : request.profile);
  requireInstalled(profile, request.build.given.gopath.empty() ? profile.gopath : request.build.given.gopath);
  Go subject = Go::ofPayload(request.payload);
  subject = subject.withBuild(request.build.over(BuildOptions::of(profile)));
  subject.requireUsable();
  Go base = subject.asStock();
  if (!request.base.empty()) {
    base = request.base == "same" ? subject : Go::ofPayload(request.base);
    base.build = subject.build.withoutCompilerSettings();
    base.requireUsable();
  }
  std::chrono::milliseconds length = parseDuration(request.length);
  if (length.count() == 0) throw badInput("--benchtime must be at least 1ms");
  fs::path folder = request.out.empty() ? subject.home.benchmarks() / RunStore::newId() : fs::absolute(request.out);
  if (exists(folder) && !is_directory(folder))
    throw badInput("{} is not a folder; give another to --out", folder.string());

  BenchPlan plan{subject,
                 base,
                 Executor::detect(Platform::host()),
                 benchPatterns(request, profile, subject),
                 request.pairs.value_or(40),
                 length};
  if (request.packages.empty() && request.bench.empty()) plan.required = profile.benchmarks;
  plan.slowdownLimit = request.slowdownLimit ? request.slowdownLimit : profile.slowdownLimit;
  if (plan.slowdownLimit && plan.pairs < fewestSignificantPairs)
    throw badInput("no slowdown can be significant in {} pairs; give --pairs {} or more", plan.pairs,
                   fewestSignificantPairs);
  plan.subject.amd64Level = plan.base.amd64Level = checkedLevel(request.amd64Level);
  if (request.guided) {
    recordProfile(plan, folder / "default.pgo");
    plan.subject.guidingProfile = plan.base.guidingProfile = folder / "default.pgo";
  }

  BenchReport report{measureBenchmarks(plan),
                     subject.payload.manifest.name,
                     base.side == Side::Stock ? "stock Go " + base.payload.manifest.goVersion
                                              : base.payload.manifest.name,
                     settingsOf(plan.subject),
                     settingsOf(plan.base),
                     plan.slowdownLimit};
  writeFileAtomically(folder / "base.txt", report.samples(&Timings::base));
  writeFileAtomically(folder / "new.txt", report.samples(&Timings::subject));
  writeFileAtomically(folder / "report.html", report.html());
  return {report, folder};
}

} // namespace assay
