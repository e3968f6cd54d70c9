#include "qualifier/fuzz/Trials.h"

#include "qualifier/go/Damage.h"
#include "qualifier/judge/Cause.h"
#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace assay {
namespace {

const std::string trialName = "generated/trial";

std::vector<std::string> linesOf(const GeneratedSubject &subject, const Toolchain &toolchain, const TestOptions &test) {
  const TemporaryFolder folder;
  const Binary binary(subject, toolchain, folder.path());
  if (!binary.link().empty()) return {};
  const Launch launch = binary.launch({}, test);
  ProcessOptions options = launch.process(subject.command(launch), folder.path());
  std::string output;
  options.onOutput = [&](std::string_view chunk) { output += chunk; };
  launch.executor.run(options);
  return splitLines(output);
}

/// The harness's line for each call.
std::vector<std::string> callsOf(const GeneratedSubject &subject, const Toolchain &toolchain) {
  return linesOf(subject, toolchain, {.environment = {{"DETAIL", "1"}}});
}

} // namespace

Faulty findFaulty(const GeneratedSubject &subject, const Toolchain &toolchain) {
  const TemporaryFolder folder;
  Binary binary(subject, toolchain, folder.path());
  const Built built = binary.build();
  Faulty faulty{.complaint = built.complaint};
  requireDiskSpace(faulty.complaint, {});
  if (built.inspection) faulty.complaint = faultInCoverage(*built.inspection, subject.name, toolchain.go.build.scope);
  const Sweep sweep = faulty.complaint.empty() ? subject.sweep(binary.launch({}, {}), {}) : Sweep();
  const std::string crashed = crashedFunction(faulty.complaint);
  for (size_t index = 0; const std::string &function : subject.program.functions) {
    if (isFailure(sweep.statusOf(function)) || crashed == "main." + function ||
        crashed.starts_with("main." + function + ".") || functionThatCrashedGo(faulty.complaint) == function)
      faulty.functions.push_back(index);
    if (sweep.statusOf(function) == TestStatus::Skip) faulty.underStockGo.push_back(index);
    ++index;
  }
  faulty.crashesStockGo = std::ranges::count(std::views::values(sweep.output), crashOfStockGo) > 0;
  faulty.onlyHangs = faulty.functions.size() == 1 && sweep.timeouts > 0;
  return faulty;
}

void setAsideFaultsOfGo(Faulty &faulty, const GeneratedSubject &subject, const Toolchain &toolchain) {
  if (faulty.functions.empty() || !faulty.complaint.empty() || faulty.onlyHangs) return;
  const Toolchain plainest = subject.unoptimised(stockOfOtherTarget(toolchain.asStock()).value_or(toolchain));
  const std::vector<std::string> got = linesOf(subject, toolchain, {}), right = linesOf(subject, plainest, {});
  std::erase_if(faulty.functions, [&](size_t index) {
    const bool isRight = index < std::min(got.size(), right.size()) && got[index] == right[index] &&
                         got[index].starts_with(subject.program.functions[index] + " ");
    if (isRight) faulty.underStockGo.push_back(index);
    return isRight;
  });
  std::ranges::sort(faulty.underStockGo);
}

Faulty Trials::faultyAmong(const std::vector<Code> &bodies, const std::vector<std::string> &compilerFlags) const {
  return findFaulty(GeneratedSubject(trialName, programOf(bodies, tuning), toolchain.go.platform),
                    toolchain.withFlags({{trialName, compilerFlags}}));
}

Code Trials::shrink(Code body) const {
  const Faulty first = faultyAmong({body});
  const bool failsToBuild = !first.complaint.empty();
  // A build that fails names only one function, and not the smallest. Stock Go builds again after each crash.
  const long batchSize = failsToBuild || first.crashesStockGo ? 6 : 60;
  std::vector<Code> waiting = smallerBodies(body);
  while (!waiting.empty()) {
    const auto end = waiting.begin() + std::min(batchSize, std::ssize(waiting));
    const Faulty faulty = faultyAmong({waiting.begin(), end});
    if (!faulty.functions.empty() && faulty.complaint.empty() != failsToBuild) {
      body = waiting[faulty.functions.front()];
      waiting = smallerBodies(body);
    } else {
      waiting.erase(waiting.begin(), end);
    }
  }
  return body;
}

size_t Trials::fewestThatGoWrong(const Code &body, const std::string &kind, const std::string &suffix,
                                 size_t all) const {
  // Each copy stops after another count: first every tenth, and then those below the first that goes wrong.
  size_t low = 0, high = all;
  for (const size_t stride : {10, 1}) {
    std::vector<size_t> counts;
    std::vector<std::string> flags;
    for (size_t count = low; count < high; count += stride) {
      flags.push_back(fmt::format("-assay.{}={}:main.f{}{}", kind, count, counts.size(), suffix));
      counts.push_back(count);
    }
    const Faulty faulty = counts.empty() ? Faulty() : faultyAmong(std::vector(counts.size(), body), flags);
    if (!faulty.functions.empty()) high = counts[faulty.functions.front()];
    for (const size_t count : counts)
      if (count < high) low = count + 1;
  }
  return high;
}

std::string Trials::guiltyPass(const Code &body) const {
  const std::string function = "main.f0";
  const TemporaryFolder kept;
  std::vector<std::string> flags = flagsToKeep(trialName, "", kept.path()).at(trialName);
  flags.emplace_back("-assay.core=--keep-passes");
  faultyAmong({body}, flags);
  std::error_code absent;
  // The function comes before its closures. As in a bisection, code generation is asked first.
  for (const fs::path &stages : std::set<fs::path>(fs::directory_iterator(kept.path() / "main", absent), {})) {
    const std::string name = stages.filename();
    for (const std::string kind : {"steps", "passes"}) {
      if (!name.starts_with(function) || !exists(stages / (kind + ".txt"))) continue;
      const std::vector<std::string> names = splitLines(readFile(stages / (kind + ".txt")));
      if (const size_t count = fewestThatGoWrong(body, kind, name.substr(function.size()), names.size()))
        return names[count - 1];
    }
  }
  return {};
}

std::vector<std::string> Trials::argumentsThatShow(const Code &body) const {
  const GeneratedSubject subject(trialName, programOf({body}, tuning), toolchain.go.platform);
  const bool isOfGo = toolchain.go.side == Side::Stock;
  const std::vector<std::string> got = callsOf(subject, toolchain);
  std::vector<std::string> expected = callsOf(subject, isOfGo ? subject.unoptimised(toolchain) : toolchain.asStock());
  if (const std::optional<Toolchain> other = isOfGo && expected == got ? stockOfOtherTarget(toolchain) : std::nullopt)
    expected = callsOf(subject, *other);
  if (expected.empty()) return {};
  const auto differs = std::ranges::mismatch(expected, got).in1;
  const std::vector<std::string> fields = split(differs == expected.end() ? expected.front() : *differs, '\t');
  return {fields.begin() + 1, fields.end()};
}

} // namespace assay
