#include "abi/Markers.h"

#include "ir/Failure.h"
#include "target/Target.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineInstr.h"

using namespace llvm;

namespace assay {

// In the order of the enumerators.
static constexpr StringLiteral markerNames[] = {"go.inputs",       "go.results", "go.call.inputs",
                                                "go.call.results", "go.frame",   "go.settled",
                                                "go.held",         "go.unsafe",  "go.safe"};

SmallVector<Type *> resultTypes(Type *result) {
  if (result->isStructTy()) return SmallVector<Type *>(result->subtypes());
  return SmallVector<Type *>(result->isVoidTy() ? 0 : 1, result);
}

SmallVector<std::string> assignRegisters(const Compilation &unit, ArrayRef<Type *> types) {
  ArrayRef<std::string> integers = unit.target.registers.integers, floats = unit.target.registers.floats;
  SmallVector<std::string> names;
  for (Type *type : types) {
    ArrayRef<std::string> &remaining = type->isFloatingPointTy() ? floats : integers;
    if (remaining.empty()) fail("a call has more register values than Go has registers");
    names.push_back(remaining.consume_front());
  }
  return names;
}

CallInst *placeMarker(const Compilation &unit, IRBuilderBase &builder, Marker kind, unsigned number, Type *result,
                      ArrayRef<Value *> args, ArrayRef<std::string> registers) {
  auto constraint = [&](Type *type) { return type->isFloatingPointTy() ? unit.target.registers.floatConstraint : "r"; };
  result = result ? result : builder.getVoidTy();
  SmallVector<std::string> constraints;
  for (Type *type : resultTypes(result)) constraints.push_back("=" + constraint(type));
  SmallVector<Value *> operands;
  for (Value *arg : args) {
    // Writing a whole register is quicker than merging into part of one.
    bool narrow = arg->getType()->isIntegerTy() && arg->getType()->getIntegerBitWidth() < 32;
    operands.push_back(narrow ? builder.CreateZExt(arg, builder.getInt32Ty()) : arg);
    constraints.push_back(kind == Marker::Settled ? "0" : constraint(arg->getType()));
  }
  return callAssembly(builder, markerNames[static_cast<int>(kind)] + " " + Twine(number) + " " + join(registers, " "),
                      join(constraints, ","), result, operands);
}

CallInst *settle(const Compilation &unit, IRBuilderBase &builder, Value *value) {
  return placeMarker(unit, builder, Marker::Settled, 0, value->getType(), value);
}

std::optional<MachineMarker> readMarker(const MachineInstr &instruction) {
  if (!instruction.isInlineAsm()) return std::nullopt;
  SmallVector<StringRef> words;
  SplitString(instruction.getOperand(0).getSymbolName(), words);
  const auto *name = words.size() < 2 ? std::end(markerNames) : find(markerNames, words[0]);
  if (name == std::end(markerNames)) return std::nullopt;
  MachineMarker marker{static_cast<Marker>(name - markerNames), 0, {words.begin() + 2, words.end()}};
  words[1].getAsInteger(10, marker.number);
  return marker;
}

bool becomesCode(const MachineInstr &instruction) {
  return !instruction.isMetaInstruction() && instruction.getOpcode() != TargetOpcode::INLINEASM_BR &&
         !readMarker(instruction);
}

} // namespace assay
