// The table of build settings.
#include "qualifier/record/Settings.h"

#include "support/Error.h"
#include "support/Process.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

const BuildSetting settingTable[] = {
    {.member = &BuildOptions::llvmArgs,
     .flag = "--llvm-arg",
     .valueName = "ARG",
     .help = "An option for LLVM, as in --llvm-arg=-unroll-threshold=0",
     .field = "llvm_args",
     .isAlwaysStored = true,
     .isForCompiler = true,
     .allowsReuse = true},
    {.member = &BuildOptions::llvmPlugin,
     .flag = "--llvm-plugin",
     .valueName = "FILE",
     .help = "A pass plugin",
     .field = "llvm_plugin",
     .isAlwaysStored = true,
     .isForCompiler = true,
     .namesAFile = true,
     .allowsReuse = true},
    {.member = &BuildOptions::native,
     .flag = "--native",
     .valueName = "SYMBOL",
     .help = "Leave this function to the native compiler; no such build qualifies",
     .field = "native",
     .isAlwaysStored = true,
     .isForCompiler = true,
     .allowsReuse = true},
    {.member = &BuildOptions::noWorkarounds,
     .flag = "--no-workarounds",
     .help = "Do not work around the known bugs of LLVM and Go; such a run is no evidence",
     .field = "no_workarounds",
     .isForCompiler = true,
     .allowsReuse = true},
    {.member = &BuildOptions::cgo,
     .flag = "--cgo",
     .help = "Switch cgo on",
     .field = "cgo",
     .isAlwaysStored = true,
     .isInRule = true},
    {.member = &BuildOptions::race,
     .flag = "--race",
     .help = "Build with the race detector, and so with cgo",
     .field = "race",
     .isInRule = true},
    {.member = &BuildOptions::tags,
     .flag = "--tags",
     .valueName = "LIST",
     .help = "Build tags, with commas between them",
     .field = "tags",
     .isInRule = true},
    {.member = &BuildOptions::noWorkspace,
     .flag = "--no-workspace",
     .help = "Do not follow go.work",
     .field = "no_workspace",
     .allowsReuse = true,
     .isInRule = true},
    {.member = &BuildOptions::ldflags,
     .flag = "--ldflags",
     .valueName = "FLAGS",
     .help = "For Go's linker",
     .field = "ldflags",
     .isAlwaysStored = true},
    {.member = &BuildOptions::buildmode,
     .flag = "--buildmode",
     .valueName = "MODE",
     .help = "As for `go build`",
     .field = "buildmode",
     .isAlwaysStored = true},
    {.member = &BuildOptions::gopath,
     .flag = "--gopath",
     .valueName = "DIR",
     .help = "Find packages below DIR/src, without modules; colons separate several",
     .field = "gopath",
     .namesAFolder = true},
};

using Values = std::vector<std::string>;
Values asValues(bool isSet) { return isSet ? Values{""} : Values(); }
Values asValues(const std::string &text) { return text.empty() ? Values() : Values{text}; }
Values asValues(const Values &values) { return values; }

} // namespace

std::span<const BuildSetting> buildSettings() { return settingTable; }

std::vector<std::string> BuildSetting::valuesIn(const BuildOptions &build) const {
  return std::visit([&](auto place) { return asValues(build.*place); }, member);
}

BuildOptions BuildOptions::of(const Profile &profile) {
  return BuildOptions{.scope = profile.scope, .opt = profile.opt, .gopath = profile.gopath}.with(profile.needs);
}

BuildOptions BuildOptions::with(const Needs &needs) const {
  BuildOptions other = *this;
  other.tags = needs.tags;
  other.cgo = needs.cgo;
  other.race = needs.race;
  other.noWorkspace = needs.noWorkspace;
  return other;
}

BuildOptions BuildOptions::withoutCompilerSettings() const {
  BuildOptions plain = *this;
  for (const BuildSetting &setting : settingTable)
    if (setting.isForCompiler) std::visit([&](auto place) { plain.*place = BuildOptions().*place; }, setting.member);
  return plain;
}

bool BuildOptions::asksForDiagnostics() const {
  return std::ranges::any_of(llvmArgs, [](std::string_view argument) {
    argument.remove_prefix(std::min(argument.find_first_not_of('-'), argument.size()));
    const std::string_view name = argument.substr(0, argument.find('='));
    for (const char *start : {"print-", "filter-passes", "pass-remarks", "time-passes", "stats"})
      if (name.starts_with(start)) return true;
    return name == "debug" || name == "debug-only" || name == "debug-pass";
  });
}

void BuildOptions::diagnoseOnly(const std::string &function) {
  // -gcflags cannot hold both kinds of quote, and the compiler reads this kind as an underscore anyway.
  if (!function.empty() && asksForDiagnostics())
    llvmArgs.push_back("-filter-print-funcs=" + join(split(function, '"'), "_"));
}

std::vector<std::string> describe(const BuildOptions &build) {
  std::vector<std::string> words = {"scope " + nameOf(build.scope), build.opt};
  for (const BuildSetting &setting : settingTable)
    for (const std::string &value : setting.valuesIn(build)) {
      const char *separator = value.empty() ? "" : value.starts_with('-') ? "=" : " ";
      words.push_back(setting.flag + (separator + value));
    }
  if (build.inWorkspace) words.emplace_back("go.work");
  return words;
}

BuildOptions BuildFlags::over(BuildOptions build) const {
  if (!scope.empty()) build.scope = parseScope(scope);
  if (!opt.empty()) build.opt = parseOptLevel(opt);
  for (const BuildSetting &setting : settingTable) {
    if (setting.isUsedIn(given)) std::visit([&](auto place) { build.*place = given.*place; }, setting.member);
    if (!(setting.namesAFile || setting.namesAFolder) || !setting.isUsedIn(build)) continue;
    std::string &value = build.*std::get<std::string BuildOptions::*>(setting.member);
    std::vector<std::string> paths = setting.namesAFile ? std::vector{value} : split(value, ':');
    for (std::string &path : paths) {
      if (setting.namesAFile ? !std::filesystem::is_regular_file(path) : !std::filesystem::is_directory(path))
        throw badInput("{} is not a {}; name one with {}", path, setting.namesAFile ? "file" : "folder", setting.flag);
      path = std::filesystem::absolute(path);
    }
    value = join(paths, ":");
  }
  build.tags = parseTags(build.tags);
  return build;
}

bool TestOptions::changesWhatTestsSee() const {
  const TestOptions harmless{.filter = filter,
                             .shortTests = shortTests,
                             .timeoutSeconds = timeoutSeconds,
                             .emulatedTimeoutSeconds = emulatedTimeoutSeconds,
                             .shuffle = shuffle};
  return *this != harmless;
}

std::vector<std::string> describe(const TestOptions &tests) {
  std::vector<std::string> words = {tests.shortTests ? "--short" : "--long",
                                    fmt::format("--timeout {}s", tests.timeoutSeconds)};
  if (!tests.filter.empty()) words.push_back("only tests that match " + tests.filter);
  if (!tests.shuffle.empty()) words.push_back("shuffled with seed " + tests.shuffle);
  for (const auto &[pattern, arguments] : tests.arguments)
    words.push_back(fmt::format("arguments{}: {}", pattern == "*" ? "" : " of " + pattern,
                                arguments.empty() ? "none" : quoteCommand(arguments)));
  // A report travels further than its record, which has the values.
  for (const auto &[name, value] : tests.environment) words.push_back(name + " set");
  return words;
}

} // namespace assay
