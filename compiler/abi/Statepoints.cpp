// Turns each call into a statepoint with no arguments, between markers that name
// Go's registers. The statepoint's number leads to its call site, which already
// has the live frame words; LLVM's own stack maps could not name part of an object.
#include "abi/Markers.h"
#include "abi/Passes.h"
#include "ir/Failure.h"
#include "target/Target.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace assay {

static void describeSite(CallSite &site, CallInst *call, CallKind kind) {
  site.kind = kind;
  if (auto *callee = dyn_cast<Function>(call->getCalledOperand())) site.callee = callee->getName();
  site.abi0 = call->hasFnAttr(attribute::abi0);
  site.shallow = call->hasFnAttr(attribute::shallow);
  site.isRecovery = call->hasFnAttr(attribute::recovery);
  site.boundsCode = integerValue(call->getFnAttr(attribute::boundsCode));
  bool positioned = call->getDebugLoc() && call->getDebugLoc().getLine() != 0;
  if (isSafepoint(call) && !positioned) fail("a call lost its position");
}

static void passInputs(Compilation &unit, IRBuilderBase &builder, CallInst *call, unsigned number) {
  SmallVector<Value *> args;
  Value *context = nullptr;
  for (Use &arg : call->args())
    if (call->paramHasAttr(arg.getOperandNo(), Attribute::Nest))
      context = arg;
    else if (!call->getAttributes().hasParamAttr(arg.getOperandNo(), attribute::offset))
      args.push_back(arg);
  SmallVector<std::string> registers =
      assignRegisters(unit, map_to_vector(args, [](Value *arg) { return arg->getType(); }));
  if (unit.sites[number].kind == CallKind::Bounds)
    registers.assign(unit.target.registers.bounds.begin(), unit.target.registers.bounds.end());
  if (context) {
    args.push_back(context);
    registers.push_back(unit.target.registers.context);
  }
  if (!args.empty()) placeMarker(unit, builder, Marker::CallInputs, number, nullptr, args, registers);
}

/// Shows the live words to whoever reads the IR.
static MDNode *describeLiveWords(Compilation &unit, const CallSite &site) {
  std::string text;
  for (auto [object, word] : site.live)
    text +=
        (unit.objects[object].storage->getName() + (word == FrameWord::all ? "" : "+" + Twine(word * wordBytes)) + " ")
            .str();
  return MDNode::get(unit.context, MDString::get(unit.context, StringRef(text).rtrim()));
}

void insertStatepoints(Compilation &unit) {
  unit.function->setGC("statepoint-example");
  auto *bare = FunctionType::get(Type::getVoidTy(unit.context), false);
  SmallVector<CallInst *> calls;
  for (Instruction &instruction : instructions(unit.function)) {
    std::optional<CallKind> kind = callKind(&instruction);
    if (!kind) continue;
    auto *call = calls.emplace_back(cast<CallInst>(&instruction));
    unsigned number = unit.siteOf(call);
    describeSite(unit.sites[number], call, *kind);
    if (kind != CallKind::Tail)
      unit.outgoingBytes = std::max(unit.outgoingBytes, integerValue(call->getFnAttr(attribute::argumentBytes)));
  }
  for (CallInst *call : calls) {
    unsigned number = unit.siteOf(call);
    IRBuilder<> builder(call);
    passInputs(unit, builder, call, number);
    CallInst *statepoint = builder.CreateGCStatepointCall(number, 0, FunctionCallee(bare, call->getCalledOperand()),
                                                          ArrayRef<Value *>(), std::nullopt, {});
    if (!unit.context.shouldDiscardValueNames())
      statepoint->setMetadata("go.live", describeLiveWords(unit, unit.sites[number]));
    if (!call->use_empty()) {
      SmallVector<std::string> registers = assignRegisters(unit, resultTypes(call->getType()));
      if (unit.sites[number].kind == CallKind::Barrier) registers = {unit.target.registers.barrierResult};
      call->replaceAllUsesWith(placeMarker(unit, builder, Marker::CallResults, number, call->getType(), {}, registers));
    }
    call->eraseFromParent();
  }
  unit.siteNumbers.clear();
}

} // namespace assay
