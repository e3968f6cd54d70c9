// What a debugger is told, before and after the optimiser.
#include "debug/Passes.h"
#include "ir/Vocabulary.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace assay {
namespace {

constexpr StringLiteral variableMetadata = "go.variable";

/// How much `use` writes at the address that it takes: nothing, a number of bytes, or -1 if that is not known.
int64_t bytesWrittenBy(const Use &use) {
  const auto *user = cast<Instruction>(use.getUser());
  auto constant = [](const Value *size) {
    return isa<ConstantInt>(size) ? cast<ConstantInt>(size)->getSExtValue() : -1;
  };
  if (isa<StoreInst>(user) && isAddressOperand(use))
    return static_cast<int64_t>(user->getDataLayout().getTypeStoreSize(getLoadStoreType(user)));
  if (use.getOperandNo() != 0) return 0;
  if (const auto *bulk = dyn_cast<MemIntrinsic>(user)) return constant(bulk->getLength());
  const std::optional<Opaque> operation = opaqueOperation(user);
  const bool isBulk =
      is_contained({Opaque::Move, Opaque::Zero, Opaque::BarrierMove, Opaque::BarrierZero, Opaque::BarrierStore},
                   operation.value_or(Opaque::Object));
  return isBulk || isa<AtomicRMWInst, AtomicCmpXchgInst>(user) ? -1 : 0;
}

decltype(Shown::writes) writesTo(const Value *storage, const LoopInfo &loops) {
  decltype(Shown::writes) writes;
  SmallVector<const Value *> pending = {storage};
  SmallPtrSet<const Value *, 16> seen;
  while (!pending.empty())
    for (const Use &use : pending.pop_back_val()->uses()) {
      const auto *user = cast<Instruction>(use.getUser());
      if (isa<GetElementPtrInst, PHINode, SelectInst>(user)) {
        if (seen.insert(user).second) pending.push_back(user);
      } else if (const int64_t bytes = bytesWrittenBy(use); bytes != 0) {
        writes.emplace_back(user->getDebugLoc() ? user->getDebugLoc().getLine() : 0, bytes,
                            loops.getLoopDepth(user->getParent()));
      }
    }
  sort(writes);
  return writes;
}

/// Each write is still there, perhaps several times, and no other line writes to the same memory.
bool keepsWrites(const Shown &variable, const Value *storage, const LoopInfo &loops) {
  const decltype(Shown::writes) now = writesTo(storage, loops);
  SmallDenseSet<unsigned> positions;
  for (const auto &write : variable.writes) positions.insert(std::get<0>(write));
  return std::ranges::includes(now, variable.writes) &&
         all_of(now, [&](const auto &write) { return positions.contains(std::get<0>(write)); });
}

void showInputs(Compilation &unit) {
  for (const auto &[number, input] : enumerate(unit.source.signature().inputs))
    if (!input.inMemory() || !input.type->wide)
      for (auto [offset, type] : input.type->size == 0 ? SmallVector<ssa::Member, 4>() : input.type->scalars())
        unit.shown.push_back({Shown::Input, static_cast<unsigned>(number), offset, type->size, type->hasPointers});
}

void showValue(Compilation &unit, const ShownValue &value, const LoopInfo &loops, DIBuilder &debug) {
  const auto layout = value.source->type->scalars();
  if (layout.size() != value.scalars.size()) return;
  for (auto [member, scalar] : zip(layout, value.scalars)) {
    auto *definition = dyn_cast_or_null<Instruction>(scalar);
    const auto after = definition ? definition->getInsertionPointAfterDef() : std::nullopt;
    if (!after) continue;
    DIType *bits = debug.createBasicType("bits", 8 * member.type->size, dwarf::DW_ATE_unsigned);
    DILocalVariable *name = debug.createAutoVariable(unit.scope, "", unit.scope->getFile(), unit.shown.size(), bits);
    unit.shown.push_back({Shown::Value, value.source->id, member.offset, member.type->size, member.type->hasPointers,
                          loops.getLoopDepth(definition->getParent()), isa<PHINode>(definition)});
    DbgVariableRecord *record = DbgVariableRecord::createDbgVariableRecord(definition, name, debug.createExpression(),
                                                                           unit.location(ssa::functionPosition));
    definition->getParent()->insertDbgRecordBefore(record, *after);
  }
}

/// Rotation, peeling and unrolling copy a loop's records, and instructions of one round then pass the record of the
/// next. So a value keeps one record in each copy of its loop, and one for what it is after the loop.
void hideOtherRounds(const Shown &value, ArrayRef<DbgVariableRecord *> records, const LoopInfo &loops) {
  auto loopOf = [&](DbgVariableRecord *record) { return loops.getLoopFor(record->getParent()); };
  auto isAtHeader = [&](DbgVariableRecord *record) { return loops.isLoopHeader(record->getParent()); };
  SmallDenseMap<const Loop *, SmallVector<DbgVariableRecord *, 2>> byLoop;
  for (DbgVariableRecord *record : records) {
    if (loops.getLoopDepth(record->getParent()) >= value.loopDepth) {
      byLoop[loopOf(record)].push_back(record);
      continue;
    }
    auto *made = record->hasArgList() ? nullptr : dyn_cast<Instruction>(record->getValue());
    const bool leavesLoop = made && ((isa<PHINode>(made) && made->getParent() == record->getParent()) ||
                                     loops.getLoopDepth(made->getParent()) >= value.loopDepth);
    if (!leavesLoop || record != records.back()) record->setKillLocation();
  }
  for (auto &[loop, inside] : byLoop) {
    const bool isRotated = value.isPhi && inside.size() == 2 && isAtHeader(inside.front());
    if (inside.size() > 1)
      for (DbgVariableRecord *record : ArrayRef(inside).drop_front(isRotated ? 1 : 0)) record->setKillLocation();
  }
}

} // namespace

void showValuesAndVariables(Compilation &unit, ArrayRef<ShownValue> values, ArrayRef<Value *> variables) {
  if (!unit.source.flags.has("shown")) return;
  showInputs(unit);
  if (values.empty() && variables.empty()) return;
  const LoopInfo loops{DominatorTree(*unit.function)};
  DIBuilder debug(unit.module);
  for (const ShownValue &value : values) showValue(unit, value, loops, debug);
  for (const auto &[index, variable] : enumerate(unit.source.variables)) {
    if (!variable.isShown) continue;
    const auto number = static_cast<unsigned>(index);
    unit.shown.push_back({.kind = Shown::Variable, .number = number, .writes = writesTo(variables[number], loops)});
    if (auto *storage = dyn_cast<AllocaInst>(variables[number]))
      storage->setMetadata(
          variableMetadata,
          MDNode::get(unit.context, ConstantAsMetadata::get(ConstantInt::get(unit.context, APInt(32, number)))));
  }
}

void hideWhatMayMislead(Compilation &unit) {
  if (none_of(unit.shown, [](const Shown &shown) { return shown.kind == Shown::Variable || shown.loopDepth > 0; }))
    return;
  const LoopInfo loops{DominatorTree(*unit.function)};
  std::vector<SmallVector<DbgVariableRecord *, 2>> records(unit.shown.size());
  for (BasicBlock *block : ReversePostOrderTraversal(unit.function))
    for (Instruction &instruction : *block)
      for (DbgVariableRecord &record : filterDbgVars(instruction.getDbgRecordRange()))
        if (unsigned number = record.getVariable()->getLine(); number < records.size() && !record.isKillLocation())
          records[number].push_back(&record);
  DenseMap<unsigned, unsigned> objectOfVariable;
  for (const auto &[number, object] : enumerate(unit.objects)) {
    const MDNode *mark = object.storage ? object.storage->getMetadata(variableMetadata) : nullptr;
    if (mark) objectOfVariable[mdconst::extract<ConstantInt>(mark->getOperand(0))->getZExtValue()] = number;
    if (object.storage && object.variable) objectOfVariable[*object.variable] = number;
  }
  for (auto [shown, own] : zip(unit.shown, records)) {
    if (shown.loopDepth > 0) hideOtherRounds(shown, own, loops);
    if (shown.kind != Shown::Variable || !objectOfVariable.contains(shown.number)) continue;
    const unsigned number = objectOfVariable[shown.number];
    const FrameObject &object = unit.objects[number];
    const bool isWhole = object.size == unit.source.variables[shown.number].type->size;
    if (isWhole && (unit.isUnoptimized() || keepsWrites(shown, object.storage, loops))) shown.object = number;
  }
}

} // namespace assay
