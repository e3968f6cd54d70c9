// Asks the core who compiled each function of a binary. The answer comes from the binary's own tables, so it is true
// even when every package came from Go's build cache.
#pragma once

#include "payloads/Payload.h"
#include "policies/Profile.h"
#include "qualifier/record/Result.h"

namespace assay {

struct Inspection {
  struct Symbol {
    std::string name, compiler, package;
    bool inScope = false;
    int frame = 0, size = 0;
    /// For a symbol of an object file: its relocations, PCSP table and pointer maps, as lines of text.
    std::vector<std::string> details;
  };
  FunctionCounts functions;
  std::vector<Symbol> symbols;
  /// The core's whole answer.
  std::string json;

  /// Counts another file's functions too.
  void add(const Inspection &other);
};

/// A file that the core cannot read is bad input.
Inspection inspectFile(const Payload &payload, const fs::path &file, Scope scope,
                       const std::vector<std::string> &packages, const std::string &function = {});

/// Why the tests in this binary would not be tests of LLVM's code for `package`; empty if they would.
std::string faultInCoverage(const Inspection &inspection, const std::string &package, Scope scope);

} // namespace assay
