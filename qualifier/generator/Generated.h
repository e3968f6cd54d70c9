// Programs whose functions a harness calls with many arguments, printing a hash for each. Stock Go's hashes are the
// right ones.
#pragma once

#include "qualifier/generator/Code.h"

#include <map>
#include <optional>
#include <set>

namespace assay {

/// How a program is built, beside the run's settings.
struct Tuning {
  /// For package main, in place of O2.
  std::string opt = "O2";
  /// GOAMD64 and GOARM64.
  std::map<std::string, std::string> processors = {{"GOAMD64", "v1"}, {"GOARM64", "v8.0"}};
};

struct GeneratedProgram {
  /// Of a module called `generated`.
  std::map<std::string, std::string> files;
  /// In the order in which they run.
  std::vector<std::string> functions;
  /// Empty for the regression set.
  std::vector<Code> bodies;
  Tuning tuning;
};

/// See policies/Kinds.h for the names. Nothing for one that this assay cannot make.
std::optional<GeneratedProgram> generateProgram(const std::string &name);

/// Its functions are f0, f1 and so on.
/// In place of a hash, the functions that are left out print `uncompiled`.
GeneratedProgram programOf(const std::vector<Code> &bodies, const Tuning &tuning,
                           const std::set<std::string> &leftOut = {});

/// One file without the harness. `arguments` are the statements that it gave for one call.
std::string standAlone(const Code &body, const std::vector<std::string> &arguments);

} // namespace assay
