// The core's settings: the environment of docs/compiler-interface.md, and its own command line.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

struct Options {
  unsigned level = 2;
  std::vector<std::string> llvmArguments;
  std::string plugin;
  /// Only this many of the passes that may be skipped run on each function.
  std::optional<unsigned> passLimit;
  std::string cacheFolder;
  std::string keepFolder, keepFunction;
  std::vector<std::string> keepPackages;
  bool keepPasses = false;

  static Options fromEnvironment();
  /// Hands LLVM its options. Call once, before compiling.
  void initializeLLVM() const;
  /// Differs between any two cores, LLVMs or settings that could make different code.
  std::string identity() const;
};

} // namespace assay
