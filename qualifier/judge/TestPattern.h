// The patterns of -test.run and -test.skip. The testing package splits them at `|` and `/` outside brackets, and
// matches each piece, unanchored, against one level of a test's name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// Matches these tests and subtests, whatever characters their names hold, and nothing else.
std::string exactPattern(const std::vector<std::string> &names);

/// The fewest levels that a name needs in order to match the whole of some alternative. A shorter name is only the
/// parent of what was asked for.
size_t patternDepth(std::string_view pattern);

/// One regular expression, as -test.list takes it, for the top-level tests that the pattern selects.
std::string topLevelPattern(std::string_view pattern);

/// "TestA" of "TestA/sub".
std::string topLevel(std::string_view name);

} // namespace assay
