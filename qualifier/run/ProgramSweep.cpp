// A program of Go's test/ folder is one test, named after its recipe. It passes when it exits with 0 and prints exactly
// what its .out file holds, which is mostly nothing.
#include "qualifier/judge/BoundedText.h"
#include "qualifier/run/TestBinary.h"

#include <fmt/format.h>
#include <fstream>

namespace assay {

Sweep TestBinary::sweepProgram(const Request &request) const {
  const std::string &name = program->recipe.action;
  Sweep sweep{.tests = {{theProcess, {}}, {name, {}}}, .only = request.only, .limitSeconds = timeoutSeconds};
  if (!program->recipe.runs) return sweep;

  std::string expected = program->expectedOutput(), start;
  BoundedText output(12 << 10, 4 << 10);
  TemporaryFolder temporary;
  ProcessOptions options = process(command(), temporary.path());
  options.timeout = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(timeoutSeconds));
  options.onOutput = [&](std::string_view chunk) {
    start += chunk.substr(0, expected.size() + 1 - start.size());
    output.append(chunk);
  };
  WardedResult ended = executor.run(options);
  sweep.seconds = sweep.tests[name].seconds = std::chrono::duration<double>(ended.elapsed).count();
  sweep.cpuSeconds = ended.cpuSeconds;
  sweep.conduct = ended.conduct;
  std::string log = output.text() + "[" + ended.describe() + "]\n";
  if (!ended.succeeded()) {
    sweep.tests[name].status = ended.timedOut ? TestStatus::Hang : TestStatus::Crash;
    sweep.output[theProcess] = log;
  } else if (start != expected) {
    sweep.tests[name].status = TestStatus::Fail;
    sweep.output[name] = fmt::format("it should print {}, and printed:\n{}",
                                     expected.empty() ? "nothing" : "what its .out file holds", output.text());
  }
  if (!request.logStem.empty())
    std::ofstream(request.logStem.string() + "-1.log") << "$ " << quoteCommand(options.argv) << "\n" << log;
  return sweep;
}

} // namespace assay
