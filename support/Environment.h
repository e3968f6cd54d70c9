// Environment variables as a value, so that a child gets exactly what its parent chose to give it.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace assay {

using Environment = std::map<std::string, std::string>;

Environment currentEnvironment();

/// A variable of this process. An empty one counts as unset.
std::optional<std::string> environmentVariable(const char *name);

/// The first executable called `name` on `searchPath`, which defaults to this process's PATH.
std::optional<std::filesystem::path> findProgram(const std::string &name,
                                                 const std::optional<std::string> &searchPath = std::nullopt);

} // namespace assay
