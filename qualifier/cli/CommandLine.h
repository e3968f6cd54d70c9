// A first reading of the command line, before CLI11's. That would take another program's words for its own, read Go's
// `-opt` as `-o pt`, and say of a typo only that it was not expected.
#pragma once

#include "qualifier/cli/Outline.h"

namespace assay {

struct CommandLine {
  /// The innermost that the line names.
  const Outline *command = nullptr;
  std::vector<std::string> own, foreign;
};

/// An unknown command or option is bad input, which names the nearest that there is.
CommandLine readCommandLine(const Outline &root, const std::vector<std::string> &words);

/// The same for one word.
const Outline &requireCommand(const Outline &parent, const std::string &word);

} // namespace assay
