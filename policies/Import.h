// Reads the package list of goallc (test/llvm_stdlib_packages.json). Its entries were proved with another compiler, so
// they arrive without a payload.
#pragma once

#include "policies/ListReader.h"

namespace assay {

struct Imported {
  std::vector<std::string> whitelisted, blacklisted, narrowed;
  /// Already named by these lists, which win.
  std::vector<std::string> kept;
  /// Not among `known`.
  std::vector<std::string> lacking;
};

/// `known` is sorted.
Imported importGoallc(Lists &lists, const ListFile &source, const std::vector<std::string> &known);

} // namespace assay
