// `assay doctor`: tries everything that a run depends on, and says how to close each gap.
#include "qualifier/cli/Shared.h"
#include "qualifier/go/Packages.h"
#include "qualifier/record/Json.h"
#include "qualifier/run/Executor.h"
#include "support/Text.h"

namespace assay {
namespace {

struct DoctorOptions {
  std::string policy, payload;
};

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
  Go go = openPayload(flag);
  const Manifest &manifest = go.payload.manifest;
  go.payload.verify();
  runChecked(go.command({"tool", "compile", "-V=full"}));
  std::optional<std::string> limit = manifest.whyNotEvidence();
  return fmt::format("{}: LLVM {}, Go {}{}", manifest.name, manifest.llvm.version, manifest.goVersion,
                     limit ? "; it cannot promote: " + *limit : "");
}

std::string checkLists(const DoctorOptions &options) {
  std::optional<PolicyFolder> folder = findPolicyFolder(options.policy);
  if (!folder) return "none here; name the packages to qualify";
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

Answer doctor(const DoctorOptions &options, bool json) {
  std::vector<Check> checks = {{"home", true, checkHome},
                               {"payload", true, [&] { return checkPayload(options.payload); }},
                               {"lists", true, [&] { return checkLists(options); }}};
  for (const Platform &platform : Platform::hosts())
    checks.push_back({platform.str(), false, [=] { return checkExecutor(platform); }});
  checks.insert(checks.end(), {toolCheck("cmake", "`payload build`"), toolCheck("ninja", "`payload build`"),
                               toolCheck("git", "--against"), toolCheck("gcc", "--cgo")});

  Json findings = Json::array();
  std::vector<std::vector<std::string>> rows;
  std::vector<std::string> gaps;
  for (const Check &check : checks) {
    std::string status = "ok", detail;
    try {
      detail = check.run();
    } catch (const std::runtime_error &gap) {
      status = check.essential ? "failed" : "warning";
      detail = gap.what();
      if (check.essential) gaps.push_back(check.name);
    }
    findings.push_back({{"name", check.name}, {"status", status}, {"detail", detail}});
    rows.push_back({status, check.name, detail});
  }
  if (json)
    fmt::print("{}", writeDocument({{"ready", gaps.empty()}, {"checks", findings}}));
  else
    printLines(alignColumns(rows));
  std::fflush(stdout);
  if (!gaps.empty()) throw environmentError("not ready to qualify; see to: {}", join(gaps, ", "));
  return Answer::Positive;
}

void addDoctorCommand(Command &root) {
  Command command = root.subcommand("doctor", "Check the tools, the payload and the executors", "assay doctor");
  auto &options = command.options<DoctorOptions>();
  addPolicyOption(command, options.policy);
  addPayloadOption(command, options.payload);
  command.action([&options](bool json) { return doctor(options, json); });
}

const CommandFile doctorCommand(10, addDoctorCommand);

} // namespace
} // namespace assay
