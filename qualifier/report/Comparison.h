// What got better, worse and slower from one run to another.
#pragma once

#include "qualifier/record/Record.h"

namespace assay {

struct Difference {
  enum class Kind { Worse, Slower, Better, Removed, Added };
  Kind kind;
  std::string package;
  Platform platform;
  std::string before, after;
};

std::string nameOf(Difference::Kind kind);

/// By kind, then by package.
std::vector<Difference> compareRuns(const Record &before, const Record &after);

} // namespace assay
