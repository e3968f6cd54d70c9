#include "qualifier/cli/Shared.h"

#include "payloads/Dev.h"
#include "qualifier/record/Printable.h"
#include "qualifier/runs/Rendering.h"
#include "support/Progress.h"

namespace assay {
namespace {

void addSetting(Command &command, const BuildSetting &setting, BuildOptions &given) {
  auto add = [&]<class Value>(Value BuildOptions::*member) {
    if constexpr (std::same_as<Value, bool>)
      command.flag(setting.flag, given.*member, setting.help);
    else
      command.option(setting.flag, given.*member, setting.valueName, setting.help);
  };
  std::visit(add, setting.member);
}

void addScopeAndLevel(Command &command, BuildFlags &flags) {
  command.option("--scope", flags.scope, "SCOPE", "What LLVM compiles: package, no-runtime or closure");
  command.option("--opt", flags.opt, "LEVEL", "O0, O1, O2 or O3");
}

} // namespace

void addPolicyOption(Command &command, std::string &folder) {
  command.option("--policy", folder, "DIR", "The folder with the two lists; by default the nearest");
}

void addPayloadOption(Command &command, std::string &payload) {
  command.option("--payload", payload, "NAME|PATH", "The compiler; by default the one last built or chosen");
}

void addKeepOptions(Command &command, std::string &folder, std::string &function) {
  command.option("--keep", folder, "DIR", "Keep every stage, from SSA to executable");
  command.option("--function", function, "SYMBOL",
                 "Keep the stages, and print LLVM's diagnostics, of this function only");
}

void addLlvmPrefixOption(Command &command, std::string &prefix) {
  command.option("--llvm-prefix", prefix, "DIR",
                 "Use the payload dev, refreshed from this installation or build tree of LLVM");
}

void followLlvmPrefix(const std::string &prefix, std::string &payload, const WorkspaceFlags &workspace) {
  if (prefix.empty()) return;
  if (!payload.empty() && payload != "dev") throw badInput("--llvm-prefix makes the payload dev; leave out --payload");
  payload = refreshDev(Store(Home::fromEnvironment()), Workspace(workspace), {.llvmPrefix = prefix}).manifest.name;
}

void addCompilerOptions(Command &command, std::string &payload, BuildFlags &flags) {
  addPayloadOption(command, payload);
  addScopeAndLevel(command, flags);
  for (const BuildSetting &setting : buildSettings())
    if (setting.isForCompiler) addSetting(command, setting, flags.given);
}

void addLinkOptions(Command &command, BuildFlags &flags) {
  for (const BuildSetting &setting : buildSettings())
    if (!setting.isForCompiler) addSetting(command, setting, flags.given);
}

void addRuleOptions(Command &command, BuildFlags &flags) {
  addScopeAndLevel(command, flags);
  for (const BuildSetting &setting : buildSettings())
    if (setting.isInRule) addSetting(command, setting, flags.given);
}

Answer showRun(const StoredRun &run, bool json) {
  fmt::print("{}", renderRun(run, json ? renderJson : renderText, wantsColor(STDOUT_FILENO)));
  return answer(run.record.verdict());
}

void printLines(const std::vector<std::string> &lines) {
  for (const std::string &line : lines) fmt::print("{}\n", forTerminal(line));
}

void printAnswer(bool json, const Json &document, const std::vector<std::string> &lines) {
  if (json)
    fmt::print("{}", writeDocument(document));
  else
    printLines(lines);
}

Answer deliver(std::string_view text, const std::string &file) {
  if (file.empty())
    std::fwrite(text.data(), 1, text.size(), stdout);
  else
    writeFileAtomically(file, text);
  return Answer::Positive;
}

} // namespace assay
