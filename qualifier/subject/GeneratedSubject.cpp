#include "qualifier/subject/GeneratedSubject.h"

#include "qualifier/go/Damage.h"
#include "qualifier/go/Packages.h"
#include "qualifier/subject/GoFlags.h"
#include "qualifier/subject/Subjects.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Sha256.h"
#include "support/Text.h"

#include <algorithm>
#include <fstream>

namespace assay {
namespace {

const std::string generatedModule = "generated", uncompiled = "uncompiled";

std::string whyNotRunnable(const Tuning &tuning, const Platform &platform) {
  if (platform != Platform::host()) return {};
  const std::map<std::string, std::string> needs = {{"v2", " sse4_2 "}, {"v3", " avx2 "}, {"v8.1", " atomics "}};
  const auto need = needs.find(tuning.processors.at(platform.arch == "amd64" ? "GOAMD64" : "GOARM64"));
  if (need == needs.end()) return {};
  std::ifstream processors("/proc/cpuinfo");
  for (std::string line; std::getline(processors, line);)
    if (line.find(need->second) != std::string::npos) return {};
  return "this processor lacks" + need->second + "for level " + need->first;
}

/// A function takes about a millisecond, and one that hangs must not cost a package's whole limit.
void setUpLaunch(const Binary &binary, Launch &launch) {
  launch.directory = binary.file.parent_path();
  launch.environment = binary.toolchain.go.environmentFor({});
  launch.environment["GODEBUG"] = "clobberfree=1";
  launch.timeoutSeconds = std::min(launch.timeoutSeconds, launch.isEmulated() ? 300.0 : 30.0);
}

class GeneratedFamily final : public Family {
public:
  GeneratedFamily(const Go &go, const std::vector<std::string> &names) {
    for (const std::string &name : names) {
      std::optional<GeneratedProgram> program = generateProgram(name);
      if (!program) throw badInput("this assay cannot make {}; it makes {} and the like", name, nameOfSeed(1));
      subjects.try_emplace(name, name, std::move(*program), go.platform);
    }
  }

  const Subject &at(const std::string &name) const override { return subjects.at(name); }

  /// Each has its own processor, so all is compiled when it is linked.
  CompiledByName compile(const Toolchain &toolchain, const std::vector<std::string> &names, int) const override {
    Compiled shared;
    for (const Package &package : listPackages(toolchain.go, {"-deps", "math/bits", "reflect", "syscall"}))
      shared.closure.push_back(package.path);
    CompiledByName compiled;
    for (const std::string &name : names) compiled[name] = shared;
    return compiled;
  }

private:
  std::map<std::string, GeneratedSubject> subjects;
};

bool canGenerate(const Payload &, const std::string &name) {
  return seedOf(name) || std::ranges::count(regressionSets, name) > 0;
}

} // namespace

extern const FamilyMaker generatedFamily = {generatedKind, openFamily<GeneratedFamily>, nullptr, canGenerate};

std::string functionThatCrashedGo(const std::string &complaint) {
  constexpr std::string_view opening = "internal compiler error: 'f";
  const size_t start = complaint.find(opening);
  if (start == std::string::npos) return {};
  const size_t number = start + opening.size(), end = complaint.find_first_not_of("0123456789", number);
  return end == number ? "" : "f" + complaint.substr(number, end - number);
}

std::optional<Toolchain> stockOfOtherTarget(const Toolchain &stock) {
  Go go = stock.go;
  go.platform = {"linux", go.platform.arch == "amd64" ? "arm64" : "amd64"};
  go.build.cgo = go.build.race = false;
  try {
    return Toolchain(go, Executor::detect(go.platform), go.scratch);
  } catch (const Error &) {
    return std::nullopt;
  }
}

GeneratedSubject::GeneratedSubject(const std::string &name, GeneratedProgram program, const Platform &platform)
    : Subject(name, {.notApplicable = whyNotRunnable(program.tuning, platform)}), program(std::move(program)) {}

ProcessOptions GeneratedSubject::linkCommand(const Binary &binary, const GeneratedProgram &source) const {
  Toolchain toolchain = binary.toolchain;
  toolchain.go.directory = binary.file.parent_path() / "source";
  for (const auto &[path, text] : source.files) writeFileAtomically(toolchain.go.directory / path, text);
  std::vector<std::string> own = {"-env=ASSAY_OPT=" + optUnder(toolchain.go.build)};
  std::ranges::copy(toolchain.flags[name], std::back_inserter(own));
  toolchain.flags.erase(name);
  toolchain.flags[generatedModule] = own;

  ProcessOptions options = toolchain.go.command({"build", "-buildvcs=false", "-o", binary.file});
  std::ranges::copy(flagsForGo(toolchain, generatedModule, {}, true), std::back_inserter(options.argv));
  if (toolchain.go.side == Side::Stock) options.argv.push_back(gcflags(generatedModule, {own.begin() + 1, own.end()}));
  options.environment->merge(variablesForCompiler(toolchain.go));
  options.environment->insert(program.tuning.processors.begin(), program.tuning.processors.end());
  options.mergeErrors = true;
  return options;
}

std::string GeneratedSubject::link(const Binary &binary) const {
  std::string complaint = binary.linkWithGo(linkCommand(binary, program));
  std::set<std::string> leftOut;
  while (binary.toolchain.go.side == Side::Stock) {
    const std::string function = functionThatCrashedGo(complaint);
    if (function.empty() || !leftOut.insert(function).second) break;
    complaint = binary.linkWithGo(linkCommand(binary, programOf(program.bodies, program.tuning, leftOut)));
  }
  return complaint;
}

Inspection GeneratedSubject::inspect(const Binary &binary) const {
  const Go &go = binary.toolchain.go;
  return inspectFile(go.payload, binary.file, go.build.scope, {generatedModule});
}

std::string GeneratedSubject::contentKey(const Binary &binary) const { return sha256OfFile(binary.file); }

GeneratedSubject::Answers GeneratedSubject::answersOfStock(const Toolchain &stock) const {
  const TemporaryFolder folder;
  const Binary binary(*this, stock, folder.path());
  if (const std::string complaint = binary.link(); !complaint.empty()) {
    requireDiskSpace(complaint, {});
    throw OwnLimit("stock Go cannot build it, so there is nothing to compare with:\n" + firstLines(complaint, 10));
  }
  Launch launch{binary.file, stock.executor};
  setUpLaunch(binary, launch);
  Sweep unused;
  return run(launch, unused);
}

void GeneratedSubject::prepare(const Binary &binary, Launch &launch) const {
  setUpLaunch(binary, launch);
  const std::scoped_lock lock(preparing);
  const Toolchain stock = binary.toolchain.asStock();
  const Side side = binary.toolchain.go.side;
  if (references.contains(side) || stock.executor.kind == Executor::Kind::None) return;
  if (!stockGo) stockGo = stock;
  if (side == Side::Llvm) {
    references[side] = {{"stock Go", answersOfStock(stock)}};
    return;
  }
  std::map<std::string, Answers> others = {{"stock Go without optimisation", answersOfStock(unoptimised(stock))}};
  if (!answersOnOtherTarget().empty()) others["stock Go on the other target"] = answersOnOtherTarget();
  references[side] = others;
}

const GeneratedSubject::Answers &GeneratedSubject::answersOnOtherTarget() const {
  const std::scoped_lock lock(preparing);
  if (!onOtherTarget) {
    const std::optional<Toolchain> other = stockOfOtherTarget(*stockGo);
    onOtherTarget =
        other && whyNotRunnable(program.tuning, other->go.platform).empty() ? answersOfStock(*other) : Answers();
  }
  return *onOtherTarget;
}

GeneratedSubject::Answers GeneratedSubject::run(const Launch &launch, Sweep &sweep) const {
  constexpr int mostDeaths = 5;
  Answers answers;
  const TemporaryFolder temporary;
  for (int deaths = 0; answers.size() < program.functions.size() && deaths < mostDeaths && sweep.timeouts == 0;
       ++deaths) {
    ProcessOptions options = launch.process(command(launch), temporary.path());
    (*options.environment)["FROM"] = std::to_string(answers.size());
    std::string output;
    options.onOutput = [&](std::string_view chunk) {
      output += chunk.substr(0, (size_t{1} << 20) - std::min(output.size(), size_t{1} << 20));
    };
    const WardedResult ended = launch.executor.run(options);
    sweep.seconds += std::chrono::duration<double>(ended.elapsed).count();
    sweep.cpuSeconds += ended.cpuSeconds;
    sweep.conduct.add(ended.conduct);
    sweep.timeouts += ended.timedOut;
    std::string rest;
    for (const std::string &line : splitLines(output))
      if (answers.size() < program.functions.size() && line.starts_with(program.functions[answers.size()] + " "))
        answers.emplace(program.functions[answers.size()], Answer{TestStatus::Pass, line.substr(line.find(' ') + 1)});
      else
        rest += line + "\n";
    if (ended.succeeded() && answers.size() == program.functions.size()) break;
    // A death after the last hash is the last function's.
    const std::string &last = program.functions[std::min(answers.size(), program.functions.size() - 1)];
    answers[last] = {ended.timedOut ? TestStatus::Hang : TestStatus::Crash,
                     firstLines(rest, 40) + "[" + ended.describe() + "]\n"};
  }
  return answers;
}

Sweep GeneratedSubject::sweep(const Launch &launch, const SweepRequest &request) const {
  Sweep sweep{.tests = {{theProcess, {}}}, .only = request.only, .limitSeconds = launch.timeoutSeconds};
  const Side side = launch.environment.at("ASSAY_SCOPE") == "stock" ? Side::Stock : Side::Llvm;
  std::string log;
  for (const auto &[function, answer] : run(launch, sweep)) {
    if ((!request.only.empty() && !request.only.contains(function)) || std::ranges::count(launch.skipped, function) > 0)
      continue;
    TestStatus &status = sweep.tests[function].status = answer.status;
    std::string complaint = status == TestStatus::Pass ? "" : answer.text;
    if (answer.text == uncompiled) {
      status = TestStatus::Fail;
      complaint = crashOfStockGo;
    }
    for (const auto &[build, expected] : references.at(side)) {
      const auto found = expected.find(function);
      const bool isKnown = found != expected.end() && found->second.status == TestStatus::Pass;
      const bool isNoOpinion = isKnown && found->second.text == uncompiled && side == Side::Stock;
      if (status != TestStatus::Pass || isNoOpinion || (isKnown && found->second.text == answer.text)) continue;
      status = TestStatus::Fail;
      complaint = fmt::format("main.{} gives the hash {}, and {} gives {}\n", function, answer.text, build,
                              isKnown ? found->second.text : "none");
    }
    if (side == Side::Llvm && status == TestStatus::Fail && answersOnOtherTarget().contains(function) &&
        answersOnOtherTarget().at(function).text == answer.text) {
      status = TestStatus::Skip;
      if (!request.logStem.empty())
        note(fmt::format("{}: stock Go's targets disagree on {}, which is Go's fault; it is skipped", name, function));
    }
    if (!complaint.empty()) log += sweep.output[function] = complaint;
  }
  if (!request.logStem.empty())
    std::ofstream(request.logStem.string() + "-1.log") << "$ " << launch.file.string() << "\n" << log;
  return sweep;
}

} // namespace assay
