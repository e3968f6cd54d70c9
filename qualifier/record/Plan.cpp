// A plan's settings in words, the same in every report.
#include "qualifier/record/Plan.h"

namespace assay {

std::vector<std::string> describe(const BuildOptions &build) {
  std::vector<std::string> words = {"scope " + nameOf(build.scope), build.opt};
  for (const std::string &argument : build.llvmArgs) words.push_back("--llvm-arg=" + argument);
  if (!build.llvmPlugin.empty()) words.push_back("--llvm-plugin " + build.llvmPlugin);
  for (const std::string &symbol : build.native) words.push_back("--native " + symbol);
  if (build.noWorkarounds) words.emplace_back("--no-workarounds");
  if (build.cgo) words.emplace_back("--cgo");
  if (!build.ldflags.empty()) words.push_back("--ldflags=" + build.ldflags);
  if (!build.buildmode.empty()) words.push_back("--buildmode " + build.buildmode);
  return words;
}

} // namespace assay
