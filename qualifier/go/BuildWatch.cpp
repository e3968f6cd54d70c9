#include "qualifier/go/BuildWatch.h"

#include "support/Json.h"
#include "support/Time.h"

#include <fstream>

namespace assay {

std::vector<std::string> BuildWatch::flagsForNextCommand(const std::string &compiler) {
  std::scoped_lock lock(mutex);
  const std::string stem = folder.path() / std::to_string(commands.size());
  const Watched &command = commands.emplace_back(Watched{stem + ".plan", stem + ".trace", compiler});
  return {"-debug-actiongraph=" + command.plan.string(), "-debug-trace=" + command.trace.string()};
}

void BuildWatch::readPlan(Watched &command) {
  if (command.planWasRead) return;
  const Json actions = Json::parse(std::ifstream(command.plan), nullptr, false);
  command.planWasRead = actions.is_array();
  if (!command.planWasRead) return;
  for (const Json &action : actions)
    if (action.value("Mode", "") == "build") planned.insert(command.compiler + action.value("Package", ""));
}

/// A line is `,{"name":"Executing action (build PATH [VARIANT])","ph":"B",...}`, with "E" for the end.
void BuildWatch::readTrace(Watched &command) {
  constexpr std::string_view lineStart = R"(,{"name":"Executing action (build )";
  constexpr double microsecondsOfACompilation = 5'000;
  std::ifstream trace(command.trace);
  trace.seekg(command.traceRead);
  for (std::string line; std::getline(trace, line) && !trace.eof(); command.traceRead += std::ssize(line) + 1) {
    if (!line.starts_with(lineStart) || line.find(R"("cat":"flow")") != std::string::npos) continue;
    const std::string path =
        command.compiler + line.substr(lineStart.size(), line.find_first_of(" )", lineStart.size()) - lineStart.size());
    if (!planned.contains(path) || ended.contains(path)) continue;
    const Json event = Json::parse(line.substr(1), nullptr, false);
    if (!event.is_object()) continue;
    const double moment = event.value("ts", 0.0), begun = begunAt.try_emplace(path, moment).first->second;
    if (event.value("ph", "") != "E") continue;
    ended.insert(path);
    if (moment - begun > microsecondsOfACompilation) compiled.insert(path);
  }
}

BuildWatch::Count BuildWatch::count(size_t stillToCome) {
  std::scoped_lock lock(mutex);
  for (Watched &command : commands) {
    readPlan(command);
    if (command.planWasRead) readTrace(command);
  }
  const size_t total = planned.size() + stillToCome, left = total - ended.size();
  const double shareOfWork = compiled.empty() ? 0 : static_cast<double>(compiled.size()) / (compiled.size() + left);
  return {ended.size(), total, "packages, " + timeSpentAndLeft(std::chrono::steady_clock::now() - start, shareOfWork)};
}

} // namespace assay
