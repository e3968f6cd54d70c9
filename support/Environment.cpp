// Reads this process's environment, and searches PATH.
#include "support/Environment.h"

#include "support/Text.h"

#include <unistd.h>

namespace assay {

Environment currentEnvironment() {
  Environment environment;
  for (char **entry = environ; *entry; ++entry) {
    std::string_view text = *entry;
    if (size_t equals = text.find('='); equals != std::string_view::npos)
      environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return environment;
}

std::optional<std::string> environmentVariable(const char *name) {
  const char *value = std::getenv(name);
  if (!value || !*value) return std::nullopt;
  return value;
}

std::optional<std::filesystem::path> findProgram(const std::string &name,
                                                 const std::optional<std::string> &searchPath) {
  for (const std::string &folder : split(searchPath.value_or(environmentVariable("PATH").value_or("")), ':')) {
    if (folder.empty()) continue;
    std::filesystem::path candidate = std::filesystem::path(folder) / name;
    std::error_code unreadable;
    if (is_regular_file(candidate, unreadable) && access(candidate.c_str(), X_OK) == 0) return absolute(candidate);
  }
  return std::nullopt;
}

} // namespace assay
