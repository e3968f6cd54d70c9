// Tries many bodies at once, as the functions of one program, so that a round of shrinking costs one build.
#pragma once

#include "qualifier/subject/GeneratedSubject.h"

namespace assay {

struct Faulty {
  /// Indices of functions, ascending.
  std::vector<size_t> functions;
  /// Those where LLVM's code differs only because stock Go's is wrong.
  std::vector<size_t> underStockGo;
  /// Why the program does not build; empty if it does. At most one function is then known.
  std::string complaint;
  bool onlyHangs = false, crashesStockGo = false;

  bool isEmpty() const { return functions.empty() && complaint.empty(); }
};

Faulty findFaulty(const GeneratedSubject &subject, const Toolchain &toolchain);

/// Moves to `underStockGo` each function that gives what stock Go's unoptimised build for the other target gives. That
/// stock Go is wrong about a function clears none: LLVM's code may be wrong too.
void setAsideFaultsOfGo(Faulty &faulty, const GeneratedSubject &subject, const Toolchain &toolchain);

class Trials {
public:
  /// With stock Go's toolchain, a fault is that it disagrees with itself.
  Trials(Toolchain toolchain, Tuning tuning) : toolchain(std::move(toolchain)), tuning(std::move(tuning)) {}

  Faulty faultyAmong(const std::vector<Code> &bodies, const std::vector<std::string> &compilerFlags = {}) const;

  /// No one cut of the result fails in the same way: by not building, or by running wrong.
  Code shrink(Code body) const;

  /// The first optional pass or step after which it runs wrong; empty if it needs none.
  std::string guiltyPass(const Code &body) const;

  /// The statements that make the arguments of a call that goes wrong, or else of the first.
  std::vector<std::string> argumentsThatShow(const Code &body) const;

private:
  /// How many of its `all` steps or passes the function, or the closure with this suffix, takes to go wrong.
  size_t fewestThatGoWrong(const Code &body, const std::string &kind, const std::string &suffix, size_t all) const;

  Toolchain toolchain;
  Tuning tuning;
};

} // namespace assay
