// Go's compiler and linker are told where the archives of a program's imports are. Thousands of programs import the
// same few packages, so the go command is asked about each only once.
#pragma once

#include "qualifier/go/Packages.h"

#include <mutex>

namespace assay {

class Archives {
public:
  /// `flags` are for the go command.
  Archives(Go go, std::vector<std::string> flags) : go(std::move(go)), flags(std::move(flags)) {}

  /// These packages and all that they import, compiled. Any thread may ask.
  std::map<std::string, Package> closureOf(const std::set<std::string> &roots);

private:
  Go go;
  std::vector<std::string> flags;
  std::mutex mutex;
  std::map<std::string, Package> known;
};

} // namespace assay
