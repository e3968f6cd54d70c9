#include "memory/Privacy.h"

#include "ir/Vocabulary.h"

#include "llvm/Analysis/CaptureTracking.h"

using namespace llvm;

namespace assay {

/// A caller's deferred function cannot reach this frame, since what it points to has escaped to the heap. One of the
/// function's own can, if it was given the address.
static SmallVector<const Value *> privateStorage(const Compilation &unit) {
  bool defers = unit.source.recovery.has_value();
  SmallVector<const Value *> storage;
  for (const Argument &argument : unit.function->args())
    if (argument.hasByValAttr() || (argument.getAttributes().hasAttribute(attribute::result) && !defers))
      storage.push_back(&argument);
  for (const Instruction &instruction : unit.function->getEntryBlock())
    if (isa<AllocaInst>(instruction)) storage.push_back(&instruction);
  if (defers) erase_if(storage, [](const Value *address) { return PointerMayBeCaptured(address, true); });
  return storage;
}

Privacy::Privacy(const Compilation &unit) {
  SmallVector<const Value *> pending = privateStorage(unit);
  privateAddresses.insert_range(pending);
  SmallVector<const Instruction *> choices;
  while (!pending.empty())
    for (const User *user : pending.pop_back_val()->users())
      if (isa<GetElementPtrInst, PHINode, SelectInst>(user) && privateAddresses.insert(user).second) {
        pending.push_back(user);
        if (!isa<GetElementPtrInst>(user)) choices.push_back(cast<Instruction>(user));
      }

  // A choice that may also give a shared address is shared, and so is all that is computed from it.
  auto isSharedAddress = [&](const Value *operand) { return isGoPointer(operand->getType()) && isShared(operand); };
  for (const Instruction *choice : choices)
    if (any_of(choice->operands(), isSharedAddress) && privateAddresses.erase(choice)) pending.push_back(choice);
  while (!pending.empty())
    for (const User *user : pending.pop_back_val()->users())
      if (privateAddresses.erase(user)) pending.push_back(user);
}

} // namespace assay
