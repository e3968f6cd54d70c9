// Moves what a call's carriers point at through the outgoing area, which every call
// overwrites. A temporary that lives only next to its call is forwarded: it is
// replaced by its place in that area. One that spans another call stays, and is copied.
#include "abi/Passes.h"
#include "ir/Failure.h"
#include "ir/Vocabulary.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace assay {
namespace {

struct Carrier {
  CallInst *call;
  unsigned operand;
  int64_t offset, size;
  bool isResult;

  Value *address() const { return call->getArgOperand(operand); }
};

bool isCopy(const Value *value) { return opaqueOperation(value) == Opaque::Move || isa<MemTransferInst>(value); }

bool onlyWrites(const Use &use) {
  User *user = use.getUser();
  if (isa<StoreInst>(user)) return isAddressOperand(use);
  return use.getOperandNo() == 0 && (isCopy(user) || opaqueOperation(user) == Opaque::Zero || isa<MemSetInst>(user));
}

bool onlyReads(const Use &use) {
  return isa<LoadInst>(use.getUser()) || (use.getOperandNo() == 1 && isCopy(use.getUser()));
}

class CarrierPlacer {
public:
  explicit CarrierPlacer(Compilation &unit) : unit(unit), layout(unit.module.getDataLayout()) {}

  void run() {
    for (Instruction &instruction : instructions(unit.function))
      if (callKind(&instruction)) collect(cast<CallInst>(&instruction));
    if (carriers.empty()) return;
    area = unit.objects[unit.addObject("outgoing", unit.outgoingBytes, FrameObject::Outgoing, 0)].storage;
    // Inputs go first: what they write into the area limits how long results can stay there.
    for (const Carrier &carrier : carriers)
      if (callKind(carrier.call) == CallKind::Tail)
        placeForTailCall(carrier);
      else if (!carrier.isResult)
        placeInput(carrier);
    for (const Carrier &carrier : carriers)
      if (callKind(carrier.call) != CallKind::Tail && carrier.isResult) placeResult(carrier);
  }

private:
  void collect(CallInst *call) {
    int64_t bytes = integerValue(call->getFnAttr(attribute::argumentBytes));
    if (callKind(call) != CallKind::Tail) unit.outgoingBytes = std::max(unit.outgoingBytes, bytes);
    for (unsigned i = 0; i < call->arg_size(); i++) {
      AttributeSet attributes = call->getAttributes().getParamAttrs(i);
      bool isResult = attributes.hasAttribute(attribute::result), isInput = attributes.hasAttribute(Attribute::ByVal);
      if (!isResult && !isInput && !attributes.hasAttribute(attribute::offset)) continue;
      Carrier carrier{call, i, integerValue(attributes.getAttribute(attribute::offset)),
                      integerValue(attributes.getAttribute(attribute::size)), isResult};
      if (isResult == isInput || carrier.size <= 0 || carrier.offset + carrier.size > bytes ||
          (isInput && layout.getTypeAllocSize(attributes.getByValType()) != static_cast<uint64_t>(carrier.size)))
        fail("carrier " + Twine(i) + " of a call disagrees with Go's assignment");
      carriers.push_back(carrier);
    }
  }

  bool overwritesArea(const Instruction *instruction) const {
    return callKind(instruction) || writers.contains(instruction) ||
           opaqueOperation(instruction) == Opaque::BarrierMove || opaqueOperation(instruction) == Opaque::BarrierZero;
  }

  /// The other users of the carrier's temporary, if each is `allowed` and they all lie
  /// next to the call, on the side where nothing else has the area.
  std::optional<SmallPtrSet<Instruction *, 8>> forwardableUsers(const Carrier &carrier, bool (*allowed)(const Use &)) {
    FrameObject *temporary = unit.objectAt(carrier.address());
    if (!temporary || temporary->place != FrameObject::Local || temporary->pinned || temporary->size != carrier.size)
      return std::nullopt;
    SmallPtrSet<Instruction *, 8> users;
    if (!forEachAccess(temporary->storage, layout, [&](Use &use, int64_t) {
          if (&use == &carrier.call->getArgOperandUse(carrier.operand)) return true;
          users.insert(cast<Instruction>(use.getUser()));
          return allowed(use);
        }))
      return std::nullopt;
    Instruction *at = carrier.call;
    for (size_t remaining = users.size(); remaining > 0; remaining -= users.count(at)) {
      at = carrier.isResult ? at->getNextNode() : at->getPrevNode();
      // The other inputs of the same call write to other parts of the area.
      if (!at || (overwritesArea(at) && (carrier.isResult || !writers.contains(at)))) return std::nullopt;
    }
    return users;
  }

  void forward(const Carrier &carrier) {
    IRBuilder<> builder(area->getParent(), area->getParent()->getFirstNonPHIOrDbgOrAlloca());
    carrier.address()->replaceAllUsesWith(offsetPointer(builder, area, carrier.offset));
  }

  static void detach(const Carrier &carrier) {
    carrier.call->setArgOperand(carrier.operand, Constant::getNullValue(carrier.address()->getType()));
  }

  void placeInput(const Carrier &carrier) {
    if (auto users = forwardableUsers(carrier, onlyWrites)) {
      writers.insert_range(*users);
      forward(carrier);
    } else {
      IRBuilder<> builder(carrier.call);
      Value *place = offsetPointer(builder, area, carrier.offset);
      writers.insert(callOpaque(builder, Opaque::Move, {place, carrier.address(), builder.getInt64(carrier.size)}));
    }
    detach(carrier);
  }

  void placeResult(const Carrier &carrier) {
    if (forwardableUsers(carrier, onlyReads)) {
      forward(carrier);
    } else {
      IRBuilder<> builder(carrier.call->getNextNode());
      Value *place = offsetPointer(builder, area, carrier.offset);
      callOpaque(builder, Opaque::Move, {carrier.address(), place, builder.getInt64(carrier.size)});
    }
    detach(carrier);
  }

  /// The callee takes over this function's own argument area, which Go has laid out alike.
  void placeForTailCall(const Carrier &carrier) {
    auto home = find_if(unit.objects, [&](const FrameObject &object) {
      return object.place == FrameObject::Incoming && object.offset == carrier.offset && object.size == carrier.size &&
             object.storage && object.returned == carrier.isResult;
    });
    if (home == unit.objects.end()) fail("a tail call's carrier has no counterpart in the function's own signature");
    IRBuilder<> builder(carrier.call);
    if (!carrier.isResult && carrier.address() == home->storage)
      callOpaque(builder, Opaque::KeepAlive, home->storage);
    else if (!carrier.isResult)
      callOpaque(builder, Opaque::Move, {home->storage, carrier.address(), builder.getInt64(carrier.size)});
    detach(carrier);
  }

  Compilation &unit;
  const DataLayout &layout;
  std::vector<Carrier> carriers;
  AllocaInst *area = nullptr;
  SmallPtrSet<const Instruction *, 16> writers;
};

} // namespace

void placeCarriers(Compilation &unit) { CarrierPlacer(unit).run(); }

} // namespace assay
