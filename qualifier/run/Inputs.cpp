// The access log has one line for each call: "open PATH", "stat PATH", "chdir PATH" or "getenv NAME".
#include "qualifier/run/Inputs.h"

#include "support/Environment.h"
#include "support/Error.h"
#include "support/Sha256.h"
#include "support/Text.h"

#include <sys/stat.h>

#include <algorithm>
#include <fstream>
#include <set>

namespace assay {
namespace {

constexpr size_t inputLimit = 50'000;
constexpr uintmax_t accessLogLimit = 256 << 20;
/// assay fixes the rest of a test's environment.
constexpr const char *usersVariables[] = {"PATH", "HOME"};

std::string stateOfVariable(const std::string &name) { return sha256(environmentVariable(name.c_str()).value_or("")); }

bool isWithin(const fs::path &path, const fs::path &folder) {
  return path == folder || path.native().starts_with(folder.native() + "/");
}

bool isExecutableFile(const fs::path &path) {
  std::error_code absent;
  return is_regular_file(path, absent) && access(path.c_str(), X_OK) == 0;
}

std::string stateOf(bool opened, const fs::path &path) {
  std::error_code absent;
  fs::file_status found = status(path, absent);
  if (is_regular_file(found))
    return (isExecutableFile(path) ? "program " : "file ") +
           (opened ? sha256OfFile(path) : std::to_string(file_size(path)));
  if (!is_directory(found) || !opened) return fmt::format("type {}", static_cast<int>(found.type()));
  std::set<std::string> names;
  for (const fs::directory_entry &entry : fs::directory_iterator(path)) names.insert(entry.path().filename());
  return "folder " + sha256(join({names.begin(), names.end()}, "/"));
}

bool changedSince(const fs::path &path, std::chrono::system_clock::time_point moment) {
  struct stat found = {};
  return stat(path.c_str(), &found) == 0 && S_ISREG(found.st_mode) &&
         std::chrono::seconds(found.st_ctim.tv_sec) + std::chrono::nanoseconds(found.st_ctim.tv_nsec) >=
             moment.time_since_epoch();
}

struct Touched {
  /// With whether each was opened, and not only looked at.
  std::map<fs::path, bool> paths;
  std::set<std::string> variables;
};

Touched whatWasTouched(const InputSearch &search) {
  Touched touched{.paths = {{search.packageFolder / "testdata", true}}};
  if (is_directory(search.packageFolder / "testdata"))
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(
             search.packageFolder / "testdata", fs::directory_options::follow_directory_symlink))
      if (touched.paths.emplace(entry.path(), true); touched.paths.size() > inputLimit) return touched;
  fs::path folder = search.packageFolder;
  std::ifstream log(search.accessLog);
  for (std::string line; touched.paths.size() <= inputLimit && std::getline(log, line);) {
    std::string call = line.substr(0, line.find(' '));
    if (line.starts_with("getenv ")) touched.variables.insert(line.substr(call.size() + 1));
    if (call == line || (call != "open" && call != "stat" && call != "chdir")) continue;
    fs::path path = (folder / line.substr(call.size() + 1)).lexically_normal();
    if (call == "chdir") folder = path;
    touched.paths[path] |= call == "open";
  }
  return touched;
}

std::optional<Inputs> findInputs(const InputSearch &search) {
  if (exists(search.accessLog) && file_size(search.accessLog) > accessLogLimit) return std::nullopt;
  for (const fs::path &folder : search.sourceFolders)
    for (const fs::directory_entry &entry : fs::directory_iterator(folder))
      if (fs::path kind = entry.path().extension();
          (kind == ".go" || kind == ".s") && changedSince(entry, search.since))
        return std::nullopt;
  Touched touched = whatWasTouched(search);
  if (touched.paths.size() > inputLimit) return std::nullopt;

  Inputs inputs{.dependsOnPayload = exists(witnessBeside(search.accessLog))};
  bool startedProgram = inputs.dependsOnPayload;
  for (const auto &[path, opened] : touched.paths) {
    if (opened && isExecutableFile(path)) {
      startedProgram = true;
      // A test may give `go` an environment of its own, without the witness.
      inputs.dependsOnPayload |= isWithin(path, search.goRoot);
    }
    if (std::ranges::any_of(search.ignored, std::bind_front(isWithin, path))) continue;
    std::error_code absent;
    // A test's own temporary files are gone by now.
    if (isWithin(path, fs::temp_directory_path()) && !exists(path.parent_path(), absent)) continue;
    std::string state = stateOf(opened, path);
    if (changedSince(path, search.since)) return std::nullopt;
    fs::path stored = isWithin(path, search.goRoot) ? path.lexically_relative(search.goRoot) : path;
    inputs.states[(opened ? "open " : "stat ") + stored.string()] = state;
  }
  for (std::string name : usersVariables)
    if (startedProgram || touched.variables.contains(name)) inputs.states["read " + name] = stateOfVariable(name);
  return inputs;
}

} // namespace

std::optional<Inputs> collectInputs(const InputSearch &search) {
  try {
    return findInputs(search);
  } catch (const std::runtime_error &) {
    return std::nullopt; // a file that cannot be read, or a loop of links
  }
}

bool inputsAreUnchanged(const Inputs &inputs, const fs::path &goRoot) {
  try {
    return std::ranges::all_of(inputs.states, [&](const auto &input) {
      const auto &[what, state] = input;
      return state == (what.starts_with("read ") ? stateOfVariable(what.substr(5))
                                                 : stateOf(what.starts_with("open "), goRoot / what.substr(5)));
    });
  } catch (const std::runtime_error &) {
    return false;
  }
}

} // namespace assay
