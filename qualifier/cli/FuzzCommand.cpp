// `assay fuzz`.
#include "qualifier/cli/Shared.h"
#include "qualifier/fuzz/Fuzz.h"

namespace assay {
namespace {

struct FuzzOptions : FuzzRequest {
  std::string llvmPrefix;
};

Answer showFuzzed(const Fuzzed &fuzzed, bool json) {
  Json findings = Json::array();
  std::vector<std::string> lines;
  for (const Finding &finding : fuzzed.findings) {
    findings.push_back({{"program", finding.program.string()},
                        {"platform", finding.platform.str()},
                        {"blame", finding.isOfGo ? "go" : "llvm"},
                        {"cause", finding.cause},
                        {"subjects", finding.subjects},
                        {"repro", finding.repro},
                        {"run", finding.run}});
    lines.insert(
        lines.end(),
        {fmt::format("{}: {} (in {} programs)", finding.platform.str(), finding.cause, finding.subjects.size()),
         "  program: " + finding.program.string(), "  run it:  " + finding.run, "  repro:   " + finding.repro, ""});
  }
  lines.push_back(fmt::format("seed {}: {} findings in {} programs with {} functions", fuzzed.seed, findings.size(),
                              fuzzed.programs, fuzzed.functions));
  printAnswer(json,
              {{"payload", fuzzed.payload},
               {"seed", fuzzed.seed},
               {"programs", fuzzed.programs},
               {"functions", fuzzed.functions},
               {"findings", findings}},
              lines);
  return answer(findings.empty());
}

void addFuzzCommand(Command &root) {
  Command command = root.subcommand("fuzz", "Look for wrong code with generated programs, and shrink what goes wrong",
                                    "assay fuzz --time 10m -o findings");
  auto &options = command.options<FuzzOptions>();
  command.option("--time", options.time, "DURATION", "Start no program after this; by default 1m");
  command.option("--seed", options.seed, "N", "Fixes the programs and their order; by default a fresh one");
  command.flag("--no-shrink", options.noShrink, "Keep a faulty function as it was generated");
  command.flag("--fail-fast", options.failFast, "Stop at the first finding that is not stock Go's");
  addCompilerOptions(command, options.payload, options.build);
  addLlvmPrefixOption(command, options.llvmPrefix);
  command.option("--platform", options.platforms, "OS/ARCH", "By default this machine's");
  command.option("-o,--out", options.out, "DIR", "Where the small programs go; by default into the cache folder");
  command.action([&options](bool json) {
    followLlvmPrefix(options.llvmPrefix, options.payload);
    return showFuzzed(fuzz(options), json);
  });
}

const CommandFile fuzzCommand(56, addFuzzCommand);

} // namespace
} // namespace assay
