#include "qualifier/go/BuildWatch.h"

#include "support/Error.h"
#include "support/Files.h"
#include "support/Json.h"
#include "support/Time.h"

#include <sys/mman.h>

#include <fstream>

namespace assay {
namespace {

/// Not on a disk, which may fill up: a go command that cannot write its trace complains without end.
FileDescriptor newMemoryFile() {
  FileDescriptor file(memfd_create("go-progress", MFD_CLOEXEC));
  if (!file) throw systemError("cannot make a file in memory");
  return file;
}

std::string pathOf(const FileDescriptor &file) {
  return fs::canonical("/proc/self") / "fd" / std::to_string(file.get());
}

} // namespace

std::vector<std::string> BuildWatch::flagsForNextCommand(const std::string &compiler) {
  std::scoped_lock lock(mutex);
  catchUp();
  const Watched &command = commands.emplace_back(Watched{newMemoryFile(), newMemoryFile(), compiler});
  return {"-debug-actiongraph=" + pathOf(command.plan), "-debug-trace=" + pathOf(command.trace)};
}

void BuildWatch::readPlan(Watched &command) {
  if (command.planWasRead) return;
  const Json actions = Json::parse(std::ifstream(pathOf(command.plan)), nullptr, false);
  command.planWasRead = actions.is_array();
  if (!command.planWasRead) return;
  for (const Json &action : actions)
    if (action.value("Mode", "") == "build") planned.insert(command.compiler + action.value("Package", ""));
}

/// A line is `,{"name":"Executing action (build PATH [VARIANT])","ph":"B",...}`, with "E" for the end.
void BuildWatch::readTrace(Watched &command) {
  constexpr std::string_view lineStart = R"(,{"name":"Executing action (build )";
  constexpr double microsecondsOfACompilation = 5'000;
  std::ifstream trace(pathOf(command.trace));
  trace.seekg(command.traceRead);
  std::string line;
  for (; std::getline(trace, line) && !trace.eof(); command.traceRead += std::ssize(line) + 1) {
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
  command.hasEnded = line == "]";
}

void BuildWatch::catchUp() {
  for (Watched &command : commands) {
    readPlan(command);
    if (command.planWasRead) readTrace(command);
  }
  std::erase_if(commands, [](const Watched &command) { return command.hasEnded; });
}

BuildWatch::Count BuildWatch::count(size_t stillToCome) {
  std::scoped_lock lock(mutex);
  catchUp();
  const size_t total = planned.size() + stillToCome, left = total - ended.size();
  const double shareOfWork = compiled.empty() ? 0 : static_cast<double>(compiled.size()) / (compiled.size() + left);
  return {ended.size(), total, "packages, " + timeSpentAndLeft(std::chrono::steady_clock::now() - start, shareOfWork)};
}

} // namespace assay
