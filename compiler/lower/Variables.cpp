// Go variables that live in memory. SROA cuts an alloca at any byte, so one that
// holds pointers is left to it only when every piece is sure to become a register.
// The others are kept whole, with their pointer maps, as frame objects.
#include "lower/Lowering.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace assay {

AllocaInst *Lowering::temporary(const ssa::Type &type, const Twine &name) {
  Type *layout = type.size == 0 ? builder.getInt8Ty() : memoryType(type);
  storage.push_back({makeAlloca(*unit.function, layout, Align(type.align), name), &type});
  return storage.back().address;
}

Value *Lowering::variableAddress(unsigned variable) { return variables[variable]; }

void Lowering::declareVariables() {
  // The runtime finds the slots of open-coded defers as one array.
  unsigned slotCount = 0;
  for (const ssa::Variable &variable : unit.source.variables)
    if (variable.role == ssa::Variable::DeferSlot) slotCount = std::max(slotCount, variable.index + 1);
  AllocaInst *slots = nullptr;
  if (slotCount > 0) {
    slots = makeAlloca(*unit.function, ArrayType::get(pointerType(), slotCount), Align(wordBytes), "defers");
    unit.deferSlots = unit.addObject(slots, nullptr);
    unit.objects.back().pointers.resize(slotCount, true);
    unit.objects.back().pinned = true;
  }
  for (const auto &[number, variable] : enumerate(unit.source.variables)) {
    Value *address = nullptr;
    if (variable.role == ssa::Variable::Input)
      address = inputs[variable.index].address;
    else if (variable.role == ssa::Variable::Result)
      address = resultHomes[variable.index];
    else if (variable.role == ssa::Variable::DeferSlot)
      address = offsetPointer(builder, slots, variable.index * wordBytes);
    if (!address) {
      address = temporary(*variable.type, variable.name);
      storage.back().variable = number;
    }
    variables.push_back(address);
  }
}

/// Whether each pointer in it is only ever loaded and stored as a pointer.
static bool dissolves(AllocaInst *address, const ssa::Type &type) {
  BitVector pointers = type.pointerWords();
  pointers.resize(divideCeil(type.size, wordBytes));
  const DataLayout &layout = address->getDataLayout();
  return forEachAccess(address, layout, [&](Use &use, int64_t offset) {
    if (!isAddressOperand(use)) return false;
    Type *accessed = getLoadStoreType(cast<Instruction>(use.getUser()));
    int64_t end = offset + static_cast<int64_t>(layout.getTypeStoreSize(accessed));
    if (offset < 0 || end > type.size || cast<Instruction>(use.getUser())->isAtomic()) return false;
    if (accessed->isPointerTy()) return offset % wordBytes == 0 && pointers[offset / wordBytes];
    return pointers.find_first_in(offset / wordBytes, divideCeil(end, wordBytes)) < 0;
  });
}

static void makeAccessesVolatile(Value *address, const DataLayout &layout) {
  forEachAccess(address, layout, [](Use &use, int64_t) {
    if (auto *load = dyn_cast<LoadInst>(use.getUser()))
      load->setVolatile(true);
    else if (isAddressOperand(use))
      cast<StoreInst>(use.getUser())->setVolatile(true);
    else if (auto *bulk = dyn_cast<MemIntrinsic>(use.getUser()))
      bulk->setVolatile(ConstantInt::getTrue(bulk->getContext()));
    return true;
  });
}

/// With cgo's unsafe arguments, C code reaches every home from the address of the first, even if that has no size.
static std::optional<int64_t> homeOfEmpty(const ssa::Function &function, const ssa::Variable &variable) {
  if (variable.type->size > 0 || !function.flags.has("unsafeargs")) return std::nullopt;
  if (variable.role == ssa::Variable::Input) return function.signature().inputs[variable.index].home;
  if (variable.role == ssa::Variable::Result) return function.signature().results[variable.index].home;
  return std::nullopt;
}

void Lowering::settleVariables() {
  auto isPinned = [&](std::optional<unsigned> variable) {
    return variable && unit.source.recovery &&
           (is_contained(unit.source.recovery->homes, *variable) ||
            unit.source.variables[*variable].role == ssa::Variable::DeferBits);
  };
  for (auto [address, type, variable] : storage) {
    const ssa::Variable *declared = variable ? &unit.source.variables[*variable] : nullptr;
    if (std::optional<int64_t> home = declared ? homeOfEmpty(unit.source, *declared) : std::nullopt) {
      FrameObject &object = unit.objects[unit.addObject(address, type)];
      object.place = FrameObject::Incoming;
      object.offset = *home;
      continue;
    }
    // An input that stays in memory lives in the spill slot that Go gives it.
    bool isInput = declared && declared->role == ssa::Variable::Input && type->size > 0;
    // Under -N a debugger must find it in the frame, and its pointers must stay true after its last use.
    bool stays = isPinned(variable) || (declared && declared->isShown && unit.isUnoptimized() && type->size > 0);
    if (!stays && ((!type->hasPointers && !isInput) || dissolves(address, *type))) continue;
    unsigned number = unit.addObject(address, type);
    FrameObject &object = unit.objects[number];
    object.variable = variable;
    object.pinned = stays;
    if (declared && declared->role == ssa::Variable::DeferBits) unit.deferBits = number;
    if (isInput) {
      object.place = FrameObject::Incoming;
      object.offset = unit.source.signature().inputs[declared->index].home;
    }
  }

  // The optimiser may replace an alloca, so each object is found again by its marker.
  builder.SetInsertPoint(unit.function->getEntryBlock().getTerminator());
  const DataLayout &layout = unit.module.getDataLayout();
  for (auto [number, object] : enumerate(unit.objects)) {
    callOpaque(builder, Opaque::Object, {object.storage, builder.getInt32(number)});
    if (object.pinned) {
      makeAccessesVolatile(object.storage, layout);
      // Any call may panic and so read it, which LLVM believes of an address that was given away.
      callOpaque(builder, Opaque::PointerToInteger, object.storage);
    }
    object.storage = nullptr;
  }
  unit.objectNumbers.clear();
  for (Value *home : resultHomes)
    if (home && unit.source.recovery) makeAccessesVolatile(home, layout);
  // The address of the first unsafe argument gives all homes away.
  if (unit.source.flags.has("unsafeargs"))
    for (Argument &home : unit.function->args())
      if (home.getAttributes().hasAttribute(attribute::offset)) callOpaque(builder, Opaque::PointerToInteger, &home);
}

} // namespace assay
