// A plan's settings in words, the same in every report.
#include "qualifier/record/Plan.h"

#include <fmt/core.h>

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

std::vector<std::string> describe(const TestOptions &tests) {
  std::vector<std::string> words = {tests.shortTests ? "--short" : "--long",
                                    fmt::format("--timeout {}s", tests.timeoutSeconds)};
  if (!tests.filter.empty()) words.push_back("only tests that match " + tests.filter);
  if (!tests.shuffle.empty()) words.push_back("shuffled with seed " + tests.shuffle);
  // A report travels further than its record, which has the values.
  for (const auto &[name, value] : tests.environment) words.push_back(name + " set");
  return words;
}

TestDemand TestDemand::of(const Profile &profile) {
  double seconds = std::chrono::duration<double>(profile.timeout).count();
  return {!profile.shortTests, seconds, seconds * profile.emulatorTimeoutScale};
}

} // namespace assay
