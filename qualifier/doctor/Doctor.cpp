#include "qualifier/doctor/Doctor.h"

#include "policies/PolicyFolder.h"
#include "qualifier/exec/Executor.h"
#include "qualifier/go/Go.h"
#include "support/Text.h"

namespace assay {
namespace {

struct Check {
  std::string name;
  /// A gap in it stops `qualify` on this machine's own platform.
  bool essential;
  /// Returns what was found, or throws an Error that says what to do.
  std::function<std::string()> run;
};

std::string checkHome() {
  Home home = Home::fromEnvironment();
  for (const fs::path &place : {home.cache, home.state, fs::temp_directory_path()})
    writeFileAtomically(TemporaryFolder(place).path() / "probe", "probe");
  return fmt::format("{}, with {} GiB free", home.state.string(), fs::space(home.cache).available >> 30);
}

std::string checkPayload(const std::string &flag) {
  Go go = Go::ofPayload(flag);
  const Manifest &manifest = go.payload.manifest;
  go.payload.verify();
  runChecked(go.command({"tool", "compile", "-V=full"}));
  std::optional<std::string> limit = manifest.whyNotEvidence();
  return fmt::format("{}: LLVM {}, Go {}{}", manifest.name, manifest.llvm.version, manifest.goVersion,
                     limit ? "; it cannot promote: " + *limit : "");
}

std::string checkLists(const std::string &flag) {
  std::optional<PolicyFolder> folder = PolicyFolder::findToRead(flag);
  if (!folder) return "none here; name the packages to qualify, or start them with `assay policy init`";
  Policy policy = folder->load();
  return fmt::format("{}: {} whitelisted", folder->path().string(), policy.lists.whitelist.size());
}

std::string checkExecutor(const Platform &platform) {
  Executor executor = Executor::detect(platform);
  if (executor.kind == Executor::Kind::None) return "builds only; its tests cannot run on this machine";
  if (!executor.shortcomings.empty())
    throw environmentError("{}; allow user namespaces on this host", join(executor.shortcomings, "; "));
  return executor.name() + ", with only a loopback network";
}

Check toolCheck(const std::string &tool, const std::string &purpose) {
  return {tool, false, [=]() -> std::string {
            if (auto found = findProgram(tool)) return *found;
            throw environmentError("not on PATH; install it for {}", purpose);
          }};
}

} // namespace

std::string nameOf(Diagnosis::Status status) {
  switch (status) {
  case Diagnosis::Status::Ok: return "ok";
  case Diagnosis::Status::Warning: return "warning";
  case Diagnosis::Status::Failed: return "failed";
  }
  return {};
}

std::vector<Diagnosis> diagnose(const std::string &policyFlag, const std::string &payloadFlag) {
  std::vector<Check> checks = {{"home", true, checkHome},
                               {"payload", true, [&] { return checkPayload(payloadFlag); }},
                               {"lists", true, [&] { return checkLists(policyFlag); }}};
  for (const Platform &platform : Platform::hosts())
    checks.push_back({platform.str(), false, [=] { return checkExecutor(platform); }});
  checks.insert(checks.end(), {toolCheck("cmake", "`payload build`"), toolCheck("ninja", "`payload build`"),
                               toolCheck("git", "--against"), toolCheck("gcc", "--cgo and --race")});

  std::vector<Diagnosis> found;
  for (const Check &check : checks) {
    try {
      found.push_back({check.name, Diagnosis::Status::Ok, check.run()});
    } catch (const std::runtime_error &gap) {
      found.push_back(
          {check.name, check.essential ? Diagnosis::Status::Failed : Diagnosis::Status::Warning, gap.what()});
    }
  }
  return found;
}

} // namespace assay
