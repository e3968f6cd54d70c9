// Most commands stop at the first fault in a file. One that checks files should name them all, so that nobody has to
// mend and run it again for each. A reader takes this handle, and works in the same way for both.
#pragma once

#include "support/Error.h"

#include <functional>
#include <string>
#include <vector>

namespace assay {

class Faults {
public:
  /// The first is thrown.
  Faults() = default;
  /// All are put into `found`. What was read is then only good for finding more.
  explicit Faults(std::vector<std::string> &found) : found(&found) {}

  /// Only bad input is kept, and any other error is thrown.
  void add(const Error &fault) const;
  /// Adds what `read` throws, and says whether it ran to its end.
  bool attempt(const std::function<void()> &read) const;

private:
  std::vector<std::string> *found = nullptr;
};

/// Bad input with one line for each, if there are any.
void requireNoFaults(const std::vector<std::string> &found);

} // namespace assay
