// The core's settings: the environment of docs/compiler-interface.md, and its own command line.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace assay {

struct Options {
  unsigned level = 2;
  bool workarounds = true;
  std::vector<std::string> llvmArguments;
  std::string plugin;
  /// By function, with "" for all others: only this many of the passes that may be skipped run on it.
  std::map<std::string, unsigned> passLimits;
  /// A file of IR that takes the place of what lowering made.
  std::string substitute;
  std::string cacheFolder;
  std::string keepFolder, keepFunction;
  std::vector<std::string> keepPackages;
  bool keepPasses = false;

  static Options fromEnvironment();
  std::optional<unsigned> passLimitFor(llvm::StringRef function) const;
  /// Hands LLVM its options. Call once, before compiling.
  void initializeLLVM() const;
  /// Differs between any two cores, LLVMs or settings that could make different code.
  std::string identity() const;
};

/// Whether LLVM's options hold -verify-each: the IR is then verified after every pass, LLVM's and the core's.
bool verifiesEachPass();

} // namespace assay
