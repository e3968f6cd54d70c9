// Like is compared with like: a package that Go compiles anew for a test is compared with that same compilation.
#include "qualifier/impact/Changes.h"

#include "qualifier/exec/Cores.h"
#include "qualifier/go/Damage.h"
#include "qualifier/judge/Cause.h"
#include "qualifier/run/Compiling.h"
#include "qualifier/run/Listeners.h"
#include "qualifier/run/Schedule.h"
#include "support/Error.h"
#include "support/Sha256.h"

#include <algorithm>

namespace assay {
namespace {

/// Several packages may compile one function, and every command has a main.main.
using FunctionKey = std::tuple<std::string, bool, std::string>;

class ChangeFinder {
public:
  explicit ChangeFinder(const Platform &platform) : impact{platform} {}

  void add(const std::string &subject, const Compiled &base, const Compiled &now) {
    for (auto [side, compiled] : {std::pair("the base", &base), {"the new compiler", &now}})
      if (!compiled->error.empty()) {
        requireDiskSpace(compiled->error, {});
        impact.gaps.push_back(
            fmt::format("{}: {} does not build it: {}", subject, side, causeOfBuildFailure(compiled->error)));
      }
    for (const auto &[unit, archive] : now.objects) {
      // The main of a test binary is the go command's own work.
      if (unit == subject + ".test" || !base.objects.contains(unit)) continue;
      auto [known, isNew] = changesByArchives.try_emplace({base.objects.at(unit), archive});
      if (isNew) known->second = compare(unit.substr(0, unit.find(' ')), base.objects.at(unit), archive);
      for (ChangedFunction *function : known->second) function->heldBy.insert(subject);
    }
  }

  PlatformImpact finish() {
    impact.functions = seen.size();
    for (auto &[rank, candidate] : sample)
      if (!changed.contains(candidate.first)) impact.sample.push_back(std::move(candidate.second));
    for (auto &[key, function] : changed) impact.changed.push_back(std::move(function));
    std::ranges::stable_sort(impact.changed, {}, &ChangedFunction::package);
    return std::move(impact);
  }

private:
  std::vector<ChangedFunction *> compare(const std::string &package, const fs::path &base, const fs::path &now) {
    std::map<FunctionKey, std::pair<InventoryEntry, InventoryEntry>> pairs;
    auto keyOf = [&](const InventoryEntry &entry) {
      return FunctionKey(entry.name, entry.isWrapper, entry.name.starts_with("main.") ? package : "");
    };
    for (const InventoryEntry &entry : readInventory(base)) pairs[keyOf(entry)].first = entry;
    for (const InventoryEntry &entry : readInventory(now)) pairs[keyOf(entry)].second = entry;

    std::vector<ChangedFunction *> found;
    for (const auto &[key, entries] : pairs) {
      const auto &[name, isWrapper, command] = key;
      const auto &[before, after] = entries;
      const bool isGeneric = name.find('[') != std::string::npos && !name.starts_with("type:") &&
                             !name.starts_with("go:") && command.empty();
      const FunctionPair pair{name,           isGeneric ? packageOfSymbol(name) : package,
                              isWrapper,      before.codeSize,
                              after.codeSize, before.exported,
                              after.exported};
      if (seen.insert(key).second) count(key, pair);
      if (before.hashOfCode != after.hashOfCode)
        found.push_back(&changed.try_emplace(key, ChangedFunction{pair}).first->second);
    }
    return found;
  }

  void count(const FunctionKey &key, const FunctionPair &pair) {
    constexpr size_t sampleSize = 300;
    impact.baseText += pair.baseSize;
    impact.newText += pair.newSize;
    sample.try_emplace(sha256(pair.name), key, pair);
    if (sample.size() > sampleSize) sample.erase(std::prev(sample.end()));
  }

  PlatformImpact impact;
  std::set<FunctionKey> seen;
  std::map<FunctionKey, ChangedFunction> changed;
  std::map<std::string, std::pair<FunctionKey, FunctionPair>> sample;
  std::map<std::pair<fs::path, fs::path>, std::vector<ChangedFunction *>> changesByArchives;
};

/// At scope `package` only a link tells whether a dependency compiles some of the package's generic code.
Toolchain reachingFarEnough(const Toolchain &toolchain, const Subject &subject) {
  if (toolchain.go.build.scope != Scope::Package || !toolchain.compilesTests) return toolchain;
  const TemporaryFolder scratch;
  Binary binary(subject, toolchain, scratch.path());
  binary.build();
  return binary.toolchain;
}

} // namespace

std::string FunctionPair::genericName() const {
  const size_t open = name.find('['), close = name.rfind(']');
  if (open == std::string::npos || close == std::string::npos || name.starts_with("type:")) return name;
  return name.substr(0, open) + "[...]" + name.substr(close + 1);
}

size_t PlatformImpact::executed() const {
  return std::ranges::count_if(changed, [](const ChangedFunction &function) { return !function.executedBy.empty(); });
}

PlatformImpact findChanges(const Subjects &subjects, const std::vector<std::string> &names, const Toolchain &base,
                           const Toolchain &now) {
  // Without tests the go command's answer is small, and one command keeps the cores busiest.
  const bool isOneBatch = !now.compilesTests && now.batchLimit() > 1;
  const std::vector<size_t> sizes = isOneBatch ? std::vector{names.size()} : batchSizes(names.size(), now.batchLimit());
  ChangeFinder finder(now.go.platform);
  auto next = names.begin();
  BuildWatch watch;
  auto watched = [&](Toolchain toolchain) {
    toolchain.go.watch = &watch;
    return toolchain;
  };
  auto compileBatch = [&](size_t batch) {
    const std::vector<std::string> some(next, next + static_cast<long>(sizes[batch]));
    next += std::ssize(some);
    const int lanes = std::ssize(some) >= 16L * usableCores() ? usableCores() : 0;
    const Subject &first = subjects.at(some.front());
    const CompiledByName before = subjects.compile(watched(reachingFarEnough(base, first)), some, lanes),
                         after = subjects.compile(watched(reachingFarEnough(now, first)), some, lanes);
    for (const std::string &name : some) finder.add(name, before.at(name), after.at(name));
  };
  compileInBatches("compiling for " + now.go.platform.str(), sizes, watch, compileBatch, inTurn({progressBar()}));

  PlatformImpact impact = finder.finish();
  if (impact.baseText > 0 && impact.newText > 0) return impact;
  if (!impact.gaps.empty()) throw environmentError("there is nothing to compare; {}", impact.gaps.front());
  throw badInput("{} lists no function that LLVM compiled here. Generic code needs a test that uses it, and a payload "
                 "of assay 0.1 must be built again",
                 (impact.baseText == 0 ? base : now).go.payload.manifest.name);
}

} // namespace assay
