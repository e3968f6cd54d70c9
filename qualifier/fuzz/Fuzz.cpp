#include "qualifier/fuzz/Fuzz.h"

#include "qualifier/exec/Cores.h"
#include "qualifier/fuzz/Trials.h"
#include "qualifier/judge/Cause.h"
#include "qualifier/record/Printable.h"
#include "qualifier/record/RunStore.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Text.h"
#include "support/Time.h"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <future>
#include <random>

namespace assay {
namespace {

/// The Nth program of seed S has the seed S * programsOfASeed + N.
constexpr uint64_t programsOfASeed = 1'000'000'000, greatestSeed = 9'999'999'999;

uint64_t chosenSeed(const std::string &text) {
  uint64_t seed = std::random_device()();
  const char *end = text.data() + text.size();
  if (const auto read = std::from_chars(text.data(), end, seed);
      !text.empty() && (read.ec != std::errc() || read.ptr != end || seed > greatestSeed))
    throw badInput("--seed is \"{}\"; it must be a number from 0 to {}", text, greatestSeed);
  return seed;
}

std::vector<std::string> optionsOf(const Go &go, const std::string &payloadFlag, const std::string &opt) {
  std::vector<std::string> words = {"--payload", payloadFlag.empty() ? go.payload.manifest.name : payloadFlag,
                                    "--scope",   nameOf(go.build.scope),
                                    "--opt",     opt};
  for (const BuildSetting &setting : buildSettings())
    for (const std::string &value : setting.valuesIn(go.build))
      words.push_back(setting.flag + (value.empty() ? "" : "=" + value));
  return words;
}

/// Selection and InstCombine do so much that only the operators tell their faults apart.
std::string causeOfWrongCode(const std::string &pass, const Code &body) {
  if (pass.empty()) return "wrong code without any optional pass";
  std::vector<std::string> operators, lines = splitLines(body.render());
  std::erase_if(lines, [](const std::string &line) { return line.starts_with("for "); });
  if (pass == "instruction selection" || pass == "InstCombinePass")
    for (const std::string sign : {"*", "/", "%", "<<", ">>", "&", "|", "^"})
      if (join(lines, "\n").find(" " + sign + " ") != std::string::npos) operators.push_back(sign);
  return "wrong code from " + pass + (operators.empty() ? "" : ", with " + join(operators, " "));
}

std::string causeOfCompilersCrash(const std::string &complaint) {
  const std::string cause = causeOfBuildFailure(complaint);
  const bool namesFunction = !crashedFunction(cause).empty();
  return "it does not build: " + (namesFunction ? cause.substr(cause.find(": ", cause.find(' ')) + 2) : cause);
}

/// A finding before it is shrunk.
struct Lead {
  Finding finding;
  const Toolchain *toolchain;
  Tuning tuning;
  /// The level at which its functions were compiled.
  std::string opt;
  bool builds;
  std::string text;
  /// Nothing if no single function is to blame.
  std::optional<Code> body;
};

class Fuzzer {
public:
  Fuzzer(const FuzzRequest &request, Go go)
      : request(request), end(start + parseDuration(request.time)),
        folder(request.out.empty() ? go.home.cache / "fuzz" / RunStore::newId()
                                   : weakly_canonical(fs::absolute(request.out))),
        fuzzed{go.payload.manifest.name, chosenSeed(request.seed)} {
    std::set<Platform> platforms = Platform::parseAll(request.platforms);
    if (platforms.empty()) platforms = {Platform::host()};
    for (const Platform &platform : platforms) {
      go.platform = platform;
      if (toolchains.emplace_back(go, Executor::detect(platform), scratch.path()).executor.kind == Executor::Kind::None)
        throw badInput("this machine cannot run {}", platform.str());
    }
    if (exists(folder) && !is_directory(folder))
      throw badInput("{} is a file; name a folder with --out", folder.string());
    create_directories(folder);
  }

  Fuzzed run() {
    note(fmt::format("seed {}, for {}, with {}", fuzzed.seed, request.time, fuzzed.payload));
    std::vector<std::future<void>> workers(usableCores());
    for (std::future<void> &worker : workers) worker = std::async(std::launch::async, &Fuzzer::work, this);
    for (std::future<void> &worker : workers) worker.get();
    for (auto &[cause, lead] : faultsOfGo) pursue(lead);
    if (fuzzed.programs == 0) throw environmentError("no program could run here; give more --time");
    return fuzzed;
  }

private:
  void work() {
    try {
      // Each platform gets a program, however short the time.
      for (uint64_t item = 0;
           item = next++, !stopped && (item < toolchains.size() || std::chrono::steady_clock::now() < end);)
        tryProgram(nameOfSeed(fuzzed.seed * programsOfASeed + item / toolchains.size()),
                   toolchains[item % toolchains.size()]);
    } catch (...) {
      stopped = true;
      throw;
    }
  }

  void tryProgram(const std::string &name, const Toolchain &toolchain) {
    const GeneratedSubject subject(name, generateProgram(name).value(), toolchain.go.platform);
    if (!subject.traits.notApplicable.empty()) return;
    Faulty faulty = findFaulty(subject, toolchain);
    // A machine that stalls must raise no alarm.
    if (faulty.onlyHangs) faulty = findFaulty(subject, toolchain);
    // A fault of stock Go must neither hide one of LLVM nor end the search for it.
    setAsideFaultsOfGo(faulty, subject, toolchain);
    if (!faulty.isEmpty() && !stopped) examine(subject, toolchain, faulty, !faulty.complaint.empty());
    if (!faulty.underStockGo.empty() && !stopped) examine(subject, toolchain, {.functions = faulty.underStockGo}, true);
    const std::scoped_lock lock(noting);
    fuzzed.functions += subject.program.functions.size();
    auto seconds = [&](auto moment) {
      return std::chrono::duration_cast<std::chrono::seconds>(moment - start).count();
    };
    progress.update(seconds(std::chrono::steady_clock::now()), seconds(end),
                    fmt::format("seconds, {} programs, {} findings", ++fuzzed.programs, fuzzed.findings.size()));
  }

  /// Of several faulty functions only the shortest, since later programs will show any other cause.
  void examine(const GeneratedSubject &subject, const Toolchain &toolchain, const Faulty &faulty, bool mayBeOfGo) {
    Lead lead{.finding = {toolchain.go.platform, false, "a fault that needs the whole program", {subject.name}},
              .toolchain = &toolchain,
              .tuning = subject.program.tuning,
              .opt = subject.optUnder(toolchain.go.build),
              .builds = faulty.complaint.empty(),
              .text = subject.program.files.at("main.go")};
    if (!lead.builds) lead.finding.cause = causeOfCompilersCrash(faulty.complaint);
    if (!faulty.functions.empty()) {
      auto lengthOf = [&](size_t index) { return subject.program.bodies[index].render().size(); };
      lead.body = subject.program.bodies[std::ranges::min(faulty.functions, {}, lengthOf)];
    }
    if (lead.body && mayBeOfGo) {
      const Faulty underStock = Trials(toolchain.asStock(), lead.tuning).faultyAmong({*lead.body});
      if (underStock.crashesStockGo || (lead.builds && !underStock.isEmpty())) {
        lead.finding.isOfGo = true;
        lead.finding.cause = underStock.crashesStockGo ? crashOfStockGo : "stock Go disagrees with itself";
        return putOff(lead);
      }
    }
    if (!request.failFast || !stopped.exchange(true)) pursue(lead);
  }

  /// Stock Go's few faults come again and again, and the time is for LLVM's. Only the shortest is shrunk, at the end.
  void putOff(Lead lead) {
    const std::scoped_lock lock(noting);
    const auto [known, isNew] = faultsOfGo.try_emplace({lead.finding.platform, lead.finding.cause}, lead);
    if (isNew) return;
    Lead &kept = known->second;
    if (lead.body->render().size() < kept.body->render().size()) std::swap(kept, lead);
    std::ranges::copy(lead.finding.subjects, std::back_inserter(kept.finding.subjects));
  }

  void pursue(Lead &lead) {
    Finding &finding = lead.finding;
    const Trials trials(finding.isOfGo ? lead.toolchain->asStock() : *lead.toolchain, lead.tuning);
    if (lead.body && !trials.faultyAmong({*lead.body}).isEmpty()) {
      const Code body = request.noShrink ? *lead.body : trials.shrink(*lead.body);
      if (lead.builds && !finding.isOfGo) finding.cause = causeOfWrongCode(trials.guiltyPass(body), body);
      lead.text = standAlone(body, trials.argumentsThatShow(body));
    }
    const Go &go = lead.toolchain->go;
    const std::string name = finding.subjects.front();
    finding.program = fileFor(fs::path(name).filename().string() + "-" + go.platform.arch, lead.text);
    finding.repro = fmt::format("assay qualify {} --platform {} {}", name, go.platform.str(),
                                quoteCommand(optionsOf(go, request.payload, go.build.opt)));
    const std::string level = go.platform.arch == "amd64" ? "GOAMD64" : "GOARM64";
    finding.run = fmt::format("GOARCH={} {}={} assay go {} run {}{}", go.platform.arch, level,
                              lead.tuning.processors.at(level), quoteCommand(optionsOf(go, request.payload, lead.opt)),
                              finding.isOfGo ? "-gcflags=-assay.off " : "", quoteCommand({finding.program}));
    record(finding, lead.text);
  }

  /// An earlier finding of the same program may have been shrunk by hand.
  fs::path fileFor(const std::string &stem, const std::string &text) const {
    fs::path file = folder / (stem + ".go");
    for (int number = 2; exists(file) && readFile(file) != text; ++number)
      file = folder / fmt::format("{}-{}.go", stem, number);
    return file;
  }

  void record(const Finding &finding, const std::string &text) {
    const std::scoped_lock lock(noting);
    for (Finding &known : fuzzed.findings)
      if (known.platform == finding.platform && known.cause == finding.cause)
        return known.subjects.push_back(finding.subjects[0]);
    writeFileAtomically(finding.program, text);
    // The search may be interrupted, and the file alone does not say how to build it.
    note(forTerminal(
        fmt::format("found on {}: {}; see it with {}", finding.platform.str(), finding.cause, finding.run)));
    fuzzed.findings.push_back(finding);
  }

  const FuzzRequest &request;
  const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now(), end;
  const fs::path folder;
  Fuzzed fuzzed;
  TemporaryFolder scratch;
  std::vector<Toolchain> toolchains;
  std::atomic<uint64_t> next = 0;
  std::atomic<bool> stopped = false;
  std::mutex noting;
  std::map<std::pair<Platform, std::string>, Lead> faultsOfGo;
  Progress progress{"fuzzing"};
};

} // namespace

Fuzzed fuzz(const FuzzRequest &request) {
  Go go = Go::ofPayload(request.payload);
  go.build = request.build.over({Scope::Package});
  if (!go.build.native.empty())
    throw badInput("--native names a function, and each generated program has others; leave it out");
  go.requireUsable();
  Fuzzed fuzzed = Fuzzer(request, go).run();
  go.requireUsable();
  return fuzzed;
}

} // namespace assay
