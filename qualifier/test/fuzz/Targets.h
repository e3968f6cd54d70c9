// The readers of files that come from other machines. A refusal is the right answer to damage; nothing else may escape.
#pragma once

#include <string>
#include <string_view>

namespace assay {

/// An object file, a package's archive or a binary, as `inspect` reads it.
void fuzzObject(std::string_view bytes);

/// run.json and the results of its jobs, each ended by a zero byte.
void fuzzRecord(std::string_view bytes);

/// Changes one value and leaves the JSON whole, which changing bytes seldom does. Empty if the JSON was not.
std::string withAnotherValue(std::string_view record, unsigned seed);

} // namespace assay
