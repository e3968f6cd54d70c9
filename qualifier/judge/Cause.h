// One bug in a compiler breaks many packages. Reducing each failure to a line without its addresses and positions lets
// them be grouped, so that the bug which blocks the most is fixed first.
#pragma once

#include <string>
#include <string_view>

namespace assay {

/// The runtime's own word for why a program died; empty if it gave none.
std::string causeOfCrash(std::string_view output);

/// The first complaint of the go command or the compiler.
std::string causeOfBuildFailure(std::string_view output);

/// The function that the core could not compile; empty if the output names none.
std::string crashedFunction(std::string_view output);

} // namespace assay
