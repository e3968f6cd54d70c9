// Turns errno into an error for the user.
#include "support/Error.h"

#include <cerrno>
#include <system_error>

namespace assay {

Error systemError(const std::string &what) {
  int number = errno;
  return environmentError("{}: {}", what, std::generic_category().message(number));
}

} // namespace assay
