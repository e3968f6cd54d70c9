// `assay pin`: which LLVM, exactly.
#include "payloads/pin/Resolver.h"
#include "qualifier/cli/WorkspaceOptions.h"
#include "support/Progress.h"

#include <nlohmann/json.hpp>

namespace assay {
namespace {

struct PinOptions {
  WorkspaceFlags workspace;
  std::string body, event, pullRequest, llvmPullRequest, revision, output, tested;
  bool checkLock = false;
};

std::optional<LlvmRequest> requestedLlvm(const PinOptions &options, const Lock &lock, const PinResolver &resolver) {
  if (!options.body.empty())
    return parseDescription(readFile(options.body, descriptionSizeLimit), options.body, lock.llvmRepo);
  if (!options.event.empty()) return resolver.requestOfEvent(options.event);
  if (!options.pullRequest.empty()) {
    if (auto reference = PullRequestRef::parse(options.pullRequest, "")) return resolver.requestOf(*reference);
    throw badInput("--pr is \"{}\"; it must be OWNER/REPO#N or the pull request's URL", options.pullRequest);
  }
  if (options.llvmPullRequest.empty()) return std::nullopt;
  if (auto reference = PullRequestRef::parse(options.llvmPullRequest, lock.llvmRepo))
    return LlvmRequest{*reference, ""};
  throw badInput("--llvm-pr is \"{}\"; it must be a pull request's number or URL", options.llvmPullRequest);
}

Answer checkLock(const PinOptions &options, const Lock &lock, const PinResolver &resolver, bool json) {
  std::optional<LlvmRequest> request = requestedLlvm(options, lock, resolver);
  std::optional<std::string> gap = request ? resolver.whyLockLacks(request->pullRequest) : resolver.whyLockStrays();
  if (!gap && !options.tested.empty()) gap = whyLockIsUntested(lock, readPin(options.tested));
  std::string verdict =
      gap.value_or(request ? "the lock contains " + request->pullRequest.str() : "no LLVM pull request is named");
  fmt::print("{}\n", json ? nlohmann::json{{"version", 1}, {"ready", !gap}, {"reason", verdict}}.dump(1) : verdict);
  return answer(!gap);
}

Pin resolvePin(const PinOptions &options, const Lock &lock, const PinResolver &resolver) {
  if (!options.revision.empty()) return resolver.pinRevision(options.revision);
  std::optional<LlvmRequest> request = requestedLlvm(options, lock, resolver);
  if (!request) return pinFromLock(lock);
  if (!options.llvmPullRequest.empty()) return resolver.pinPullRequest(*request);
  Pin pin = resolver.pinForChange(*request);
  if (pin.source == PinSource::Lock) note(request->pullRequest.str() + " is merged, and the lock contains it");
  return pin;
}

Answer runPin(const PinOptions &options, bool json) {
  int sources = 0;
  for (const std::string *given :
       {&options.body, &options.event, &options.pullRequest, &options.llvmPullRequest, &options.revision})
    sources += !given->empty();
  if (sources > 1) throw badInput("give only one of --body, --event, --pr, --llvm-pr and --rev");
  if (options.checkLock && (sources == 0 || !options.revision.empty()))
    throw badInput("--check-lock needs the change to check; add --body, --event, --pr or --llvm-pr");
  if (!options.checkLock && !options.tested.empty()) throw badInput("--tested needs --check-lock");

  Workspace workspace(options.workspace);
  PinResolver resolver(workspace.lock, workspace.network);
  if (options.checkLock) return checkLock(options, workspace.lock, resolver, json);

  Pin pin = resolvePin(options, workspace.lock, resolver);
  if (pin.conflict)
    note(fmt::format("warning: {}#{} has a merge conflict with {}; its head is tested as it stands, and will change "
                     "when that is resolved",
                     pin.repo, pin.number, pin.base));
  if (!options.output.empty()) writeFileAtomically(options.output, toJson(pin));
  fmt::print("{}", json ? toJson(pin) : pin.describe() + "\n");
  return Answer::Positive;
}

void addPinCommand(Command &root) {
  Command pin =
      root.subcommand("pin", "Resolve the exact LLVM revision to test", "assay pin --llvm-pr 12345 -o pin.json");
  auto &options = pin.options<PinOptions>();
  pin.option("--body", options.body, "FILE", "A description with an LLVM-PR line");
  pin.option("--event", options.event, "FILE", "A GitHub event; its pull request's description is read from the API");
  pin.option("--pr", options.pullRequest, "OWNER/REPO#N", "The pull request whose description is read");
  pin.option("--llvm-pr", options.llvmPullRequest, "N", "The LLVM pull request itself");
  pin.option("--rev", options.revision, "TAG|SHA", "A tag or commit of LLVM");
  pin.option("-o,--output", options.output, "FILE", "Write the pin here, for `payload build --pin`");
  pin.flag("--check-lock", options.checkLock,
           "Fail until the named LLVM pull request is merged and the lock contains it");
  pin.option("--tested", options.tested, "FILE", "With --check-lock: also fail unless this pin is the lock's LLVM");
  pin.option("--repo", options.workspace.repo, "OWNER/REPO", "The allowed LLVM repository, in place of the lock's");
  pin.option("--base", options.workspace.base, "BRANCH", "The allowed base branch, in place of the lock's");
  addLockOptions(pin, options.workspace);
  pin.action([&options](bool json) { return runPin(options, json); });
}

const CommandFile pinCommandFile(20, addPinCommand);

} // namespace
} // namespace assay
