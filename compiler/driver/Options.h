// The core's settings: the environment of docs/compiler-interface.md, and its own command line.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace assay {

/// By function, with "" for all others.
using Limits = std::map<std::string, unsigned>;
std::optional<unsigned> limitFor(const Limits &limits, llvm::StringRef function);

struct Options {
  unsigned level = 2;
  bool workarounds = true;
  std::vector<std::string> llvmArguments;
  std::string plugin;
  /// Only so many of the IR passes that may be skipped run on a function, and so many steps of StepGate.h.
  Limits passLimits, stepLimits;
  /// A file of IR that takes the place of what lowering made.
  std::string substitute;
  std::string cacheFolder;
  std::string keepFolder, keepFunction;
  std::vector<std::string> keepPackages;
  bool keepPasses = false;
  /// What LLVM's options ask it to print is printed. That needs one function at a time, and no cache.
  bool diagnoses = false;

  static Options fromEnvironment();
  /// Whether two functions that differ only in names might get different code.
  bool mayLookAtNames() const {
    return !plugin.empty() || !llvmArguments.empty() || !passLimits.empty() || !stepLimits.empty();
  }
  /// Hands LLVM its options. Call once, before compiling.
  void initializeLLVM() const;
  /// The start of a shell command that gives stock `opt` or `llc` these settings.
  std::string commandFor(llvm::StringRef tool, const llvm::Twine &first) const;
  /// Differs between any two cores, LLVMs or settings that could make different code.
  std::string identity() const;
};

/// Whether LLVM's options hold -verify-each: the IR is then verified after every pass, LLVM's and the core's.
bool verifiesEachPass();

} // namespace assay
