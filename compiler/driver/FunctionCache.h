// Replies by the hash of the exported function and of the core's identity. A package
// and its test variant export mostly the same functions, so most are compiled once.
// Any number of processes may share the folder, and anything in it may be deleted.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

class FunctionCache {
public:
  /// With no folder, nothing is cached.
  FunctionCache(std::string folder, std::string identity) : folder(std::move(folder)), identity(std::move(identity)) {}
  std::string get(llvm::StringRef exported, llvm::function_ref<std::string()> compile) const;

private:
  std::string folder, identity;
};

} // namespace assay
