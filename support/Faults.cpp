#include "support/Faults.h"

#include "support/Text.h"

namespace assay {

void Faults::add(const Error &fault) const {
  if (!found || fault.code() != ExitCode::BadInput) throw Error(fault);
  found->emplace_back(fault.what());
}

bool Faults::attempt(const std::function<void()> &read) const {
  try {
    read();
    return true;
  } catch (const Error &fault) {
    add(fault);
    return false;
  }
}

void requireNoFaults(const std::vector<std::string> &found) {
  if (found.size() == 1) throw badInput("{}", found.front());
  if (!found.empty()) throw badInput("there are {} faults:\n{}", found.size(), join(found, "\n"));
}

} // namespace assay
