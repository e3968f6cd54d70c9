// Which memory only the function itself can see. All other memory is shared: another goroutine may use it at any time,
// a deferred function may look at it after a panic, and an access to it may fault.
#pragma once

#include "llvm/ADT/DenseSet.h"

namespace llvm {
class Value;
} // namespace llvm

namespace assay {

struct Compilation;

class Privacy {
public:
  explicit Privacy(const Compilation &unit);
  /// An address that was made after this object counts as shared.
  bool isShared(const llvm::Value *address) const { return !privateAddresses.contains(address); }

private:
  llvm::DenseSet<const llvm::Value *> privateAddresses;
};

} // namespace assay
