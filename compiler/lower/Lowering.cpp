// Walks the blocks, hands each value to its family, and builds the control flow.
#include "lower/Lowering.h"

#include "ir/Failure.h"

#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace assay {

static const Operations &operations() {
  static const Operations table = [] {
    Operations made;
    for (auto add : {addIntegerOperations, addFloatOperations, addAggregateOperations, addMemoryOperations,
                     addAtomicOperations, addCallOperations, addVectorOperations, addSliceOperations})
      add(made);
    return made;
  }();
  return table;
}

void lower(Compilation &unit) { Lowering(unit).run(); }

Lowering::Lowering(Compilation &unit)
    : unit(unit), target(unit.target), builder(unit.context), values(unit.source.valueCount),
      definitions(unit.source.valueCount) {}

void Lowering::run() {
  defineFunction();
  declareVariables();
  for (size_t i = 0; i < unit.source.blocks.size(); i++)
    starts.push_back(BasicBlock::Create(unit.context, "b" + Twine(i), unit.function));
  if (unit.source.recovery)
    buildRecovery();
  else
    builder.CreateBr(starts.front());
  for (size_t i = 0; i < starts.size(); i++) lowerBlock(i);
  completePhis();
  recoverPointerLoops();
  settleSliceMasks();
  keepIntegerAddresses();
  keepBenchmarkLoops();
  settleVariables();
  showValuesAndVariables(unit, shownValues, variables);
}

Type *Lowering::scalarType(const ssa::Type &type) {
  switch (type.kind) {
  case ssa::Type::Integer: return builder.getIntNTy(8 * type.size);
  case ssa::Type::Float: return type.size == 4 ? builder.getFloatTy() : builder.getDoubleTy();
  case ssa::Type::Pointer: return pointerType();
  case ssa::Type::Vector: return FixedVectorType::get(builder.getInt8Ty(), type.size);
  case ssa::Type::Void:
  case ssa::Type::Struct:
  case ssa::Type::Array: break;
  }
  auto scalars = type.scalars();
  if (scalars.size() != 1) fail("an operation on scalars has an aggregate type");
  return scalarType(*scalars.front().type);
}

Type *Lowering::memoryType(const ssa::Type &type) {
  if (type.isScalar()) return scalarType(type);
  if (type.kind == ssa::Type::Array) return ArrayType::get(memoryType(*type.members.front().type), type.length);
  SmallVector<Type *> fields;
  int64_t end = 0;
  auto padTo = [&](int64_t offset) {
    if (offset > end) fields.push_back(ArrayType::get(builder.getInt8Ty(), offset - end));
  };
  for (auto [offset, field] : type.members) {
    padTo(offset);
    fields.push_back(memoryType(*field));
    end = offset + field->size;
  }
  padTo(type.size);
  return StructType::get(unit.context, fields, true);
}

const ssa::Value &Lowering::definition(const ssa::Value &user, unsigned index) {
  if (index >= user.args.size() || !definitions[user.args[index]])
    fail("operand " + Twine(index) + " of " + user.op + " is missing, or is not defined before it");
  return *definitions[user.args[index]];
}

const Lowered &Lowering::operand(const ssa::Value &user, unsigned index) {
  const ssa::Value &source = definition(user, index);
  // As in Go's own code, a stack pointer is read again at each use, since the stack may have moved.
  if (source.op == "SP" || source.op == "GetCallerSP")
    values[source.id] = callOpaque(builder, source.op == "SP" ? Opaque::OwnSP : Opaque::CallerSP, {});
  return values[source.id];
}

Value *Lowering::scalar(const ssa::Value &user, unsigned index) {
  const Lowered &value = operand(user, index);
  if (value.parts.size() != 1) fail("operand " + Twine(index) + " of " + user.op + " is not a scalar");
  return value.parts.front();
}

Value *Lowering::integer(const ssa::Value &user, unsigned index) {
  Value *value = scalar(user, index);
  if (!value->getType()->isPointerTy()) return value;
  // Arithmetic on a pointer that may be into the stack must not move across a call.
  bool mayMove = definition(user, index).type->hasPointers && !isa<Constant>(value);
  return mayMove ? callOpaque(builder, Opaque::PointerToInteger, value) : coerce(value, builder.getInt64Ty());
}

Value *Lowering::pointer(const ssa::Value &user, unsigned index) { return coerce(scalar(user, index), pointerType()); }

Value *Lowering::condition(const ssa::Value &user, unsigned index) {
  Value *value = scalar(user, index);
  if (auto *widened = dyn_cast<ZExtInst>(value); widened && widened->getSrcTy()->isIntegerTy(1))
    return widened->getOperand(0);
  return builder.CreateIsNotNull(value);
}

Value *Lowering::coerce(Value *value, Type *type) {
  Type *from = value->getType();
  if (from == type) return value;
  if (from->isIntegerTy() && type->isIntegerTy()) return builder.CreateZExtOrTrunc(value, type);
  if (!from->isIntOrPtrTy() || !type->isIntOrPtrTy()) fail("a value is used as both a float and an integer");
  return builder.CreateBitOrPointerCast(value, type);
}

SmallVector<Value *, 3> Lowering::scalarsOf(const Lowered &value, const ssa::Type &type) {
  auto layout = type.scalars();
  SmallVector<Value *, 3> parts;
  if (value.address) {
    for (auto [offset, part] : layout)
      parts.push_back(loadScalar(offsetPointer(builder, value.address, offset), *part));
    return parts;
  }
  if (layout.size() != value.parts.size())
    fail("a value of " + Twine(value.parts.size()) + " scalars is used as one of " + Twine(layout.size()));
  for (auto [part, member] : zip(value.parts, layout)) {
    // Go stores a uintptr as a pointer, with no conversion, into the Data of a header of package reflect.
    bool becomesPointer = member.type->hasPointers && part->getType()->isIntegerTy(64) && !isa<Constant>(part);
    parts.push_back(becomesPointer ? callOpaque(builder, Opaque::IntegerToPointer, part)
                                   : coerce(part, scalarType(*member.type)));
  }
  return parts;
}

Value *Lowering::symbolAddress(unsigned symbol) {
  Value *&address = symbols[symbol];
  if (!address) address = declareVariable(unit, unit.source.symbols[symbol], std::to_string(symbol));
  return address;
}

void Lowering::lowerBlock(unsigned number) {
  const ssa::Block &block = unit.source.blocks[number];
  builder.SetInsertPoint(starts[number]);
  if (number == 0) noteReturnTaken(0);
  for (const ssa::Value &value : block.values) {
    builder.SetCurrentDebugLocation(unit.location(value.position));
    if (value.op == "Phi") {
      for (ssa::Member part : value.type->scalars())
        values[value.id].parts.push_back(builder.CreatePHI(scalarType(*part.type), value.args.size()));
    } else if (const Handler *handler = operations().find(value.op)) {
      values[value.id] = (*handler)(*this, value);
    } else {
      fail("the operation " + value.op + " has no lowering");
    }
    definitions[value.id] = &value;
    if (ArrayRef<Value *> parts = values[value.id].parts; value.flags.has("shown"))
      shownValues.push_back({&value, {parts.begin(), parts.end()}});
  }
  builder.SetCurrentDebugLocation(unit.location(block.end.position));
  lowerEnd(block);
  ends.push_back(builder.GetInsertBlock());
}

/// The front end's hints are nearly always right, and its guesses more often than not.
static MDNode *weightsOf(LLVMContext &context, const ssa::Flags &flags) {
  if (flags.words.empty()) return nullptr;
  unsigned odds = flags.has("likely") || flags.has("unlikely") ? 15 : 4;
  bool taken = flags.has("likely") || flags.has("often");
  return MDBuilder(context).createBranchWeights(taken ? odds : 1, taken ? 1 : odds);
}

void Lowering::lowerEnd(const ssa::Block &block) {
  const ssa::Value &end = block.end;
  size_t ways = block.successors.size();
  auto successor = [&](size_t i) { return starts[block.successors[i]]; };
  // The second way out of a defer statement only pretends; buildRecovery makes the real one.
  if ((end.op == "Plain" && ways == 1) || (end.op == "Defer" && ways == 2)) {
    builder.CreateBr(successor(0));
  } else if (end.op == "If" && ways == 2) {
    // LLVM sees by itself that a panic is far less likely than any weight here would say.
    auto panics = [&](size_t i) { return unit.source.blocks[block.successors[i]].end.op == "Exit"; };
    builder.CreateCondBr(condition(end, 0), successor(0), successor(1),
                         panics(0) || panics(1) ? nullptr : weightsOf(unit.context, end.flags));
  } else if (end.op == "JumpTable") {
    BasicBlock *outOfRange = BasicBlock::Create(unit.context, "impossible", unit.function);
    IRBuilder<>(outOfRange).CreateUnreachable();
    SwitchInst *table = builder.CreateSwitch(coerce(integer(end, 0), builder.getInt64Ty()), outOfRange, ways);
    for (size_t i = 0; i < ways; i++) table->addCase(builder.getInt64(i), successor(i));
  } else if (end.op == "Ret") {
    SmallVector<Lowered> results;
    for (size_t i = 0; i < end.args.size(); i++) results.push_back(operand(end, i));
    returnResults(results);
  } else if (end.op == "Deferred" && recovery) {
    noteReturnTaken(end.position);
    builder.CreateBr(recovery);
  } else if (end.op == "Exit" || end.op == "RetJmp") {
    // Go may know that a block's end is never reached for a reason that LLVM would
    // exploit differently, such as a nil check that always fails; only a call may precede `unreachable`.
    BasicBlock *last = builder.GetInsertBlock();
    if (last->empty() || !callKind(&last->back())) builder.CreateIntrinsic(Intrinsic::trap, {});
    builder.CreateUnreachable();
  } else {
    fail("the block kind " + end.op + " with " + Twine(ways) + " successors has no lowering");
  }
}

void Lowering::completePhis() {
  for (const ssa::Block &block : unit.source.blocks)
    for (const ssa::Value &phi : block.values) {
      if (phi.op != "Phi") break;
      // Two edges from one block may carry different values in Go, and may not in LLVM.
      SmallDenseMap<unsigned, SmallVector<Value *, 3>> seen;
      for (auto [i, from] : enumerate(block.predecessors)) {
        Instruction *branch = ends[from]->getTerminator();
        builder.SetInsertPoint(branch);
        auto parts = scalarsOf(operand(phi, i), *phi.type);
        auto [earlier, fresh] = seen.try_emplace(from, parts);
        if (!fresh && phi.args[i] != phi.args[find(block.predecessors, from) - block.predecessors.begin()])
          fail("a phi takes two values from one block");
        for (auto [node, part] : zip(values[phi.id].parts, earlier->second))
          cast<PHINode>(node)->addIncoming(part, ends[from]);
      }
    }
}

} // namespace assay
