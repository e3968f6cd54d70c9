// Calls, their arguments and results, and what a function can ask about its own call.
#include "ir/Failure.h"
#include "lower/Lowering.h"
#include "target/Target.h"

using namespace llvm;

namespace assay {
namespace {

/// The arguments in the order of Lowering::prototype. Fills in where the stack results will be.
SmallVector<Value *> argumentsOf(Lowering &l, const ssa::Value &v, unsigned first, std::vector<Lowered> &results) {
  SmallVector<Value *> args;
  for (const auto &[i, input] : enumerate(v.signature->inputs)) {
    const Lowered &value = l.operand(v, first + i);
    // The runtime's own calls declare some pointers as uintptr. They stay pointers until the call, or a stack move
    // would miss them.
    if (input.type->kind == ssa::Type::Integer && !input.inMemory() && l.scalar(v, first + i)->getType()->isPointerTy())
      args.push_back(value.parts.front());
    else if (!input.inMemory())
      append_range(args, l.scalarsOf(value, *input.type));
  }
  for (const auto &[i, input] : enumerate(v.signature->inputs)) {
    if (!input.inMemory()) continue;
    const Lowered &value = l.operand(v, first + i);
    args.push_back(value.address ? value.address : l.temporary(*input.type, "argument"));
    if (!value.address) l.store(args.back(), value, *input.type);
  }
  results.resize(v.signature->results.size());
  for (const auto &[i, result] : enumerate(v.signature->results))
    if (result.inMemory()) args.push_back(results[i].address = l.temporary(*result.type, "result"));
  return args;
}

void receiveResults(Lowering &l, const ssa::Signature &signature, CallInst *call, std::vector<Lowered> &results) {
  unsigned next = 0;
  for (auto [value, result] : zip(results, signature.results))
    for (size_t i = 0; i < result.registers.size(); i++)
      value.parts.push_back(call->getType()->isStructTy() ? l.builder.CreateExtractValue(call, next++) : call);
}

/// Go leaves it to the load of a closure's code to fault on nil. LLVM may merge two such loads,
/// and the line would be lost, so the load is made again after a check.
Value *codeAddress(Lowering &l, const ssa::Value &v) {
  const ssa::Value &code = l.definition(v, 0);
  if (v.op != "ClosureLECall" || code.op != "Load" || l.scalar(code, 0) != l.scalar(v, 1)) return l.integer(v, 0);
  l.checkNotNil(l.pointer(v, 1));
  return l.builder.CreateAlignedLoad(l.builder.getInt64Ty(), l.pointer(v, 1), Align());
}

Lowered lowerCall(Lowering &l, const ssa::Value &v) {
  bool isClosure = v.op == "ClosureLECall", isIndirect = isClosure || v.op == "InterLECall";
  if (!v.signature || (!isIndirect && !v.symbol)) fail(v.op + " has no signature or no callee");
  if (v.flags.has("fence")) return l.builder.CreateFence(AtomicOrdering::Release);
  if (v.position == 0) l.builder.SetCurrentDebugLocation(l.unit.location(ssa::functionPosition));
  Prototype prototype = l.prototype(*v.signature, isClosure);
  std::vector<Lowered> results;
  SmallVector<Value *> args = argumentsOf(l, v, isClosure ? 2 : isIndirect ? 1 : 0, results);
  if (isClosure) args.push_back(l.pointer(v, 1));
  auto *type = FunctionType::get(prototype.type->getReturnType(),
                                 map_to_vector(args, [](Value *arg) { return arg->getType(); }), false);
  Value *callee = isIndirect ? l.builder.CreateIntToPtr(codeAddress(l, v), l.builder.getPtrTy())
                             : declareFunction(l.unit, l.unit.source.symbols[v.symbol.value_or(0)],
                                               std::to_string(v.symbol.value_or(0)), type);
  CallInst *call = l.builder.CreateCall(type, callee, args);
  call->setAttributes(prototype.attributes);
  for (unsigned i = 0; i < args.size(); i++)
    if (call->getAttributes().hasParamAttr(i, attribute::result)) {
      call->addParamAttr(i, Attribute::WriteOnly);
      call->addParamAttr(i, Attribute::getWithCaptureInfo(l.unit.context, CaptureInfo::none()));
    }
  setCallKind(call, v.op == "TailLECall" ? CallKind::Tail : CallKind::Ordinary);
  setAttribute(call, attribute::argumentBytes, Twine(v.signature->argumentBytes));
  if (v.flags.has("abi0")) setAttribute(call, attribute::abi0);
  if (v.flags.has("shallow") && l.target.panicsAreShallow) setAttribute(call, attribute::shallow);
  if (v.op != "TailLECall") receiveResults(l, *v.signature, call, results);
  l.callResults[v.id] = std::move(results);
  return {};
}

const Lowered &resultOf(Lowering &l, const ssa::Value &v) {
  const std::vector<Lowered> &results = l.callResults[l.definition(v, 0).id];
  if (v.number < 0 || static_cast<size_t>(v.number) >= results.size())
    fail(v.op + " names a result that its call lacks");
  return results[v.number];
}

/// An argument too wide for SSA arrives register by register, counted among those of its kind.
Lowered argumentRegister(Lowering &l, const ssa::Value &v) {
  int64_t remaining = v.number;
  for (const Lowered &input : l.inputs)
    for (Value *part : input.parts)
      if (part->getType()->isFloatingPointTy() == (v.op == "ArgFloatReg") && remaining-- == 0) return part;
  fail(v.op + " names a register that holds no argument");
}

Lowered lowerPanicBounds(Lowering &l, const ssa::Value &v) {
  SmallVector<Value *> operands;
  for (size_t i = 0; i < v.args.size(); i++) operands.push_back(l.coerce(l.scalar(v, i), l.builder.getInt64Ty()));
  CallInst *call =
      callHelper(l.unit, l.builder, "runtime.panicBounds", CallKind::Bounds, l.builder.getVoidTy(), operands);
  call->setDoesNotReturn();
  call->addFnAttr(Attribute::Cold);
  setAttribute(call, attribute::boundsCode, Twine(v.number));
  if (l.target.panicsAreShallow) setAttribute(call, attribute::shallow);
  return {};
}

} // namespace

void addCallOperations(Operations &table) {
  table.add("{Static,Closure,Inter,Tail}LECall", lowerCall);
  table.add("SelectN", [](Lowering &l, const ssa::Value &v) {
    const Lowered &result = resultOf(l, v);
    return result.address ? l.load(result.address, *v.type) : result;
  });
  table.add("SelectNAddr", [](Lowering &l, const ssa::Value &v) -> Lowered {
    const Lowered &result = resultOf(l, v);
    if (result.address) return result.address;
    const ssa::Type &type = *l.definition(v, 0).signature->results[v.number].type;
    Value *home = l.temporary(type, "result");
    l.store(home, result, type);
    return home;
  });
  table.add("Arg", [](Lowering &l, const ssa::Value &v) {
    if (v.number < 0 || static_cast<size_t>(v.number) >= l.inputs.size())
      fail("Arg names an input that the signature lacks");
    const Lowered &input = l.inputs[v.number];
    if (!input.address) return input;
    // The value is the one passed, whatever this block stores into the home first.
    IRBuilderBase::InsertPointGuard keep(l.builder);
    BasicBlock *body = l.unit.function->getEntryBlock().getTerminator()->getSuccessor(0);
    l.builder.SetInsertPoint(body, body->begin());
    return l.load(input.address, *v.type);
  });
  table.add("Arg{Int,Float}Reg", argumentRegister);
  table.add("PanicBounds", lowerPanicBounds);
  table.add("MemEq", [](Lowering &l, const ssa::Value &v) -> Lowered {
    CallInst *call = callHelper(l.unit, l.builder, "runtime.memequal", CallKind::Leaf, l.builder.getInt8Ty(),
                                {l.pointer(v, 0), l.pointer(v, 1), l.integer(v, 2)});
    call->setOnlyReadsMemory();
    return call;
  });
  table.add("GetClosurePtr", [](Lowering &l, const ssa::Value &) -> Lowered { return l.closureContext; });
  table.add("Statement", [](Lowering &l, const ssa::Value &) {
    callAssembly(l.builder, Target::nop.trim(), "~{memory}", l.builder.getVoidTy())
        ->setMemoryEffects(MemoryEffects::unknown());
    return Lowered();
  });
  table.add("GetG", [](Lowering &l, const ssa::Value &) -> Lowered { return l.target.currentGoroutine(l.builder); });
  table.add("GetCallerPC",
            [](Lowering &l, const ssa::Value &) -> Lowered { return callOpaque(l.builder, Opaque::CallerPC, {}); });
  // Lowering::operand reads these where they are used.
  table.add("SP GetCallerSP", [](Lowering &, const ssa::Value &) { return Lowered(); });
}

} // namespace assay
