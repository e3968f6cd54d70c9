// Go's ABI allocator alone decides what travels in registers. A register value
// is an ordinary parameter or result; a stack input is a typed byval pointer, and
// a stack result a goret pointer to a home that the caller owns.
#include "ir/Failure.h"
#include "lower/Lowering.h"
#include "target/Target.h"

#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;

namespace assay {

/// Later stages give out registers in order, so that must be what Go did, and homes must not overlap.
static void checkAssignment(ArrayRef<ssa::Parameter> list, int64_t areaBytes, const Registers &registers) {
  size_t integers = 0, floats = 0;
  int64_t stackEnd = 0;
  for (const auto &[index, parameter] : enumerate(list)) {
    bool agrees = parameter.home + parameter.type->size <= areaBytes || parameter.home < 0;
    if (parameter.inMemory()) {
      agrees = agrees && parameter.home >= stackEnd && parameter.home % parameter.type->align == 0;
      stackEnd = parameter.home + parameter.type->size;
    } else {
      SmallVector<std::string> expected;
      for (ssa::Member part : parameter.type->scalars())
        expected.push_back(part.type->kind == ssa::Type::Float ? "F" + std::to_string(floats++)
                                                               : "R" + std::to_string(integers++));
      agrees = agrees && equal(expected, parameter.registers);
    }
    if (!agrees || integers > registers.integers.size() || floats > registers.floats.size())
      fail("the carrier of value " + Twine(index) + " of a signature disagrees with Go's assignment");
  }
}

Prototype Lowering::prototype(const ssa::Signature &signature, bool hasContext) {
  checkAssignment(signature.inputs, signature.argumentBytes, target.registers);
  checkAssignment(signature.results, signature.argumentBytes, target.registers);
  SmallVector<Type *> parameters, results;
  SmallVector<AttributeSet> attributes;
  auto addScalars = [&](ArrayRef<ssa::Parameter> list, SmallVectorImpl<Type *> &types) {
    for (const ssa::Parameter &parameter : list)
      if (!parameter.inMemory())
        for (ssa::Member part : parameter.type->scalars()) types.push_back(scalarType(*part.type));
  };
  auto addCarrier = [&](const ssa::Parameter &parameter, AttrBuilder &carrier) {
    carrier.addAlignmentAttr(Align(parameter.type->align));
    carrier.addAttribute(attribute::offset, std::to_string(parameter.home));
    carrier.addAttribute(attribute::size, std::to_string(parameter.type->size));
    parameters.push_back(pointerType());
    attributes.push_back(AttributeSet::get(unit.context, carrier));
  };
  addScalars(signature.inputs, parameters);
  addScalars(signature.results, results);
  attributes.resize(parameters.size());
  for (const ssa::Parameter &input : signature.inputs)
    if (input.inMemory()) addCarrier(input, AttrBuilder(unit.context).addByValAttr(memoryType(*input.type)));
  for (const auto &[index, result] : enumerate(signature.results))
    if (result.inMemory())
      addCarrier(result, AttrBuilder(unit.context)
                             .addAttribute(attribute::result)
                             .addAttribute(attribute::resultIndex, std::to_string(index)));
  if (hasContext) {
    parameters.push_back(pointerType());
    attributes.push_back(AttributeSet().addAttribute(unit.context, Attribute::Nest));
  }
  Type *result = results.empty()       ? builder.getVoidTy()
                 : results.size() == 1 ? results.front()
                                       : StructType::get(unit.context, results);
  return {FunctionType::get(result, parameters, false), AttributeList::get(unit.context, {}, {}, attributes)};
}

/// Instructions carry the export's position numbers as their lines. No debug information is written.
static DISubprogram *makePositionScope(Module &module) {
  DIBuilder debug(module);
  DIFile *file = debug.createFile("positions", "");
  debug.createCompileUnit(dwarf::DW_LANG_Go, file, "", true, "", 0, "", DICompileUnit::NoDebug);
  DISubprogram *scope = debug.createFunction(file, "", "", file, ssa::functionPosition,
                                             debug.createSubroutineType(debug.getOrCreateTypeArray({})),
                                             ssa::functionPosition, DINode::FlagZero, DISubprogram::SPFlagDefinition);
  debug.finalize();
  module.addModuleFlag(Module::Warning, "Debug Info Version", DEBUG_METADATA_VERSION);
  return scope;
}

void Lowering::defineFunction() {
  const ssa::Signature &signature = unit.source.signature();
  bool hasContext = any_of(unit.source.blocks, [](const ssa::Block &block) {
    return any_of(block.values, [](const ssa::Value &value) { return value.op == "GetClosurePtr"; });
  });
  Prototype own = prototype(signature, hasContext);
  Function *function = unit.function = declareFunction(unit, unit.source.name, "self", own.type);
  function->setAttributes(own.attributes);
  function->setSubprogram(unit.scope = makePositionScope(unit.module));
  for (auto kind : {Attribute::NoUnwind, Attribute::NoRedZone, Attribute::NullPointerIsValid})
    function->addFnAttr(kind);
  function->addFnAttr("no-builtins");
  function->addFnAttr("no-realign-stack");
  function->addFnAttr("disable-tail-calls", "true");
  function->addFnAttr("frame-pointer", target.registers.pinFixed ? "none" : "reserved");
  function->addFnAttr("target-cpu", target.cpu);
  function->addFnAttr("tune-cpu", "generic");
  function->addFnAttr("target-features", target.features);
  builder.SetInsertPoint(BasicBlock::Create(unit.context, "entry", function));
  builder.SetCurrentDebugLocation(unit.location(ssa::functionPosition));

  Argument *next = function->arg_begin();
  inputs.resize(signature.inputs.size());
  for (auto [input, parameter] : zip(inputs, signature.inputs))
    if (!parameter.inMemory())
      for (ssa::Member part : parameter.type->scalars()) {
        if (part.type->isLength) next->addAttr(Attribute::get(unit.context, Attribute::Range, rangeOfLength()));
        input.parts.push_back(next++);
      }
  for (auto [input, parameter] : zip(inputs, signature.inputs))
    if (parameter.inMemory()) input.address = next++;
  for (const ssa::Parameter &result : signature.results) {
    // With cgo's unsafe arguments, C code reaches every home from the address of the first.
    if (result.inMemory() && !unit.source.recovery && !unit.source.flags.has("unsafeargs"))
      next->addAttr(Attribute::NoAlias);
    resultHomes.push_back(result.inMemory() ? next++ : nullptr);
  }
  if (hasContext) closureContext = next;
}

void Lowering::returnResults(ArrayRef<Lowered> results) {
  const auto &expected = unit.source.signature().results;
  if (results.size() != expected.size())
    fail("a return has " + Twine(results.size()) + " results, and the signature " + Twine(expected.size()));
  SmallVector<Value *> scalars;
  for (auto [value, result, home] : zip(results, expected, resultHomes))
    if (!home)
      append_range(scalars, scalarsOf(value, *result.type));
    else if (value.address != home)
      store(home, value, *result.type);
  if (scalars.empty()) {
    builder.CreateRetVoid();
  } else if (scalars.size() == 1) {
    builder.CreateRet(scalars.front());
  } else {
    Value *all = PoisonValue::get(unit.function->getReturnType());
    for (auto [index, scalar] : enumerate(scalars)) all = builder.CreateInsertValue(all, scalar, index);
    builder.CreateRet(all);
  }
}

/// After a recovered panic the runtime jumps to the function's call of deferreturn,
/// with nothing but SP and the frame. That is a second entry, so it hangs on the first
/// by an edge that costs nothing and that no value crosses. Ordinary exits share it.
void Lowering::buildRecovery() {
  recovery = BasicBlock::Create(unit.context, "recovery", unit.function);
  auto *noArguments = FunctionType::get(builder.getVoidTy(), false);
  builder.CreateCallBr(noArguments, InlineAsm::get(noArguments, "", "!i", true), starts.front(), {recovery});
  builder.SetInsertPoint(recovery);
  builder.SetCurrentDebugLocation(unit.location(unit.source.recovery->position));
  setAttribute(callHelper(unit, builder, "runtime.deferreturn", CallKind::Ordinary, builder.getVoidTy(), {}),
               attribute::recovery);
  callSanitizer();
  SmallVector<Lowered> results;
  for (unsigned home : unit.source.recovery->homes) {
    const ssa::Variable &variable = unit.source.variables[home];
    Value *address = variableAddress(home);
    if (variable.role != ssa::Variable::Result) address = builder.CreateAlignedLoad(pointerType(), address, Align());
    results.push_back(Lowered::at(address));
  }
  returnResults(results);
}

} // namespace assay
