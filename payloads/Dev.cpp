#include "payloads/Dev.h"

#include "payloads/make/LlvmInstall.h"
#include "support/Error.h"
#include "support/Progress.h"

namespace assay {

Payload refreshDev(const Store &store, const Workspace &workspace, RecipeFlags flags) {
  flags.dev = true;
  if (std::optional<Payload> before = store.find("dev"); before && flags.llvmPrefix.empty() && flags.pinFile.empty()) {
    flags.llvmPrefix = before->manifest.llvmPrefix;
    if (!flags.llvmPrefix.empty() && !fs::exists(flags.llvmPrefix))
      throw badInput("dev's LLVM, {}, is gone; name another with --llvm-prefix", flags.llvmPrefix);
  }
  Payload dev = buildPayload(store, workspace.recipe(flags), workspace.remotes(), workspace.network);
  note(fmt::format("dev has LLVM {} from {}", dev.manifest.llvm.version, dev.manifest.llvmPrefix));
  return dev;
}

void requireCurrentLlvm(const Payload &payload) {
  const Manifest &manifest = payload.manifest;
  const fs::path prefix = manifest.llvmPrefix;
  if (prefix.empty()) return;
  if (!exists(prefix / "lib"))
    throw environmentError("dev's LLVM, {}, is gone; name another with `assay payload build --dev --llvm-prefix DIR`",
                           prefix.string());
  if (stampOfLlvm(prefix) == manifest.llvmStamp) return;
  const LlvmOrigin now = LlvmInstall::inspect(prefix).origin;
  if (now.key() != manifest.llvm.key() || now.build != manifest.llvm.build)
    throw environmentError("dev is older than its LLVM, {}, and would answer for the old one; run `assay payload build "
                           "--dev`",
                           prefix.string());
}

} // namespace assay
