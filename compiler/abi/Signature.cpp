// Takes the function's own parameters and results out of its LLVM type. Register
// values go through markers. A carrier becomes a frame object in the caller's
// argument area, so the function works on the home itself, with no second copy.
#include "abi/Markers.h"
#include "abi/Passes.h"
#include "ir/Failure.h"
#include "target/Target.h"

using namespace llvm;

namespace assay {

/// Finds the value of Go's signature that a carrier stands for, and checks that the two still agree.
static Value *homeOfCarrier(Compilation &unit, Argument &carrier) {
  AttributeSet attributes = carrier.getAttributes();
  bool isResult = attributes.hasAttribute(attribute::result);
  int64_t offset = integerValue(attributes.getAttribute(attribute::offset));
  const auto &list = isResult ? unit.source.signature().results : unit.source.signature().inputs;
  auto value = find_if(list, [&](const ssa::Parameter &p) { return p.inMemory() && p.home == offset; });
  auto index = value - list.begin();
  if (value == list.end() ||
      (isResult ? integerValue(attributes.getAttribute(attribute::resultIndex)) != index : !carrier.hasByValAttr()))
    fail("the carrier at offset " + Twine(offset) + " disagrees with Go's assignment");

  auto *bytes = ArrayType::get(Type::getInt8Ty(unit.context), value->type->size);
  AllocaInst *home =
      makeAlloca(*unit.function, bytes, Align(value->type->align), isResult ? "result.home" : "input.home");
  FrameObject &object = unit.objects[unit.addObject(home, value->type)];
  object.place = FrameObject::Incoming;
  object.offset = offset;
  object.initialized = !isResult;
  object.returned = isResult;
  for (const auto &[number, variable] : enumerate(unit.source.variables))
    if (variable.role == (isResult ? ssa::Variable::Result : ssa::Variable::Input) && variable.index == index)
      object.variable = number;
  // C code reads cgo's unsafe arguments from their homes, so a moving stack must mend the pointers there.
  object.pinned = (isResult && unit.source.recovery) || (object.variable && unit.isUnoptimized()) ||
                  unit.source.flags.has("unsafeargs");
  return home;
}

static void stripReturn(Compilation &unit, ReturnInst *exit) {
  IRBuilder<> builder(exit);
  if (Value *whole = exit->getReturnValue()) {
    SmallVector<Type *> types = resultTypes(whole->getType());
    SmallVector<Value *> results;
    for (unsigned i = 0; i < types.size(); i++)
      results.push_back(whole->getType()->isStructTy() ? builder.CreateExtractValue(whole, i) : whole);
    placeMarker(unit, builder, Marker::Results, 0, nullptr, results, assignRegisters(unit, types));
  }
  builder.CreateRetVoid();
  exit->eraseFromParent();
}

void stripSignature(Compilation &unit) {
  Function *old = unit.function;
  auto *bare = FunctionType::get(Type::getVoidTy(unit.context), false);
  Function *function = unit.function = Function::Create(bare, old->getLinkage(), "", unit.module);
  function->splice(function->begin(), old);
  function->takeName(old);
  function->setDSOLocal(true);
  function->setSubprogram(unit.scope);
  // What the optimiser inferred was about the function with its parameters.
  for (Attribute kept : old->getAttributes().getFnAttrs())
    if (kept.isStringAttribute() ||
        is_contained({Attribute::NoUnwind, Attribute::NoRedZone, Attribute::NullPointerIsValid}, kept.getKindAsEnum()))
      function->addFnAttr(kept);

  for (BasicBlock &block : *function)
    if (auto *exit = dyn_cast<ReturnInst>(block.getTerminator())) stripReturn(unit, exit);
  SmallVector<Argument *> inRegisters;
  SmallVector<Type *> types;
  for (Argument &argument : old->args()) {
    if (argument.getAttributes().hasAttribute(attribute::offset)) {
      argument.replaceAllUsesWith(homeOfCarrier(unit, argument));
    } else {
      inRegisters.push_back(&argument);
      types.push_back(argument.getType());
    }
  }
  if (!types.empty()) {
    bool hasContext = inRegisters.back()->hasNestAttr();
    SmallVector<std::string> registers = assignRegisters(unit, ArrayRef(types).drop_back(hasContext));
    if (hasContext) registers.push_back(unit.target.registers.context);
    IRBuilder<> builder(&function->getEntryBlock(), function->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    builder.SetCurrentDebugLocation(unit.location(ssa::functionPosition));
    Type *all = types.size() == 1 ? types.front() : StructType::get(unit.context, types);
    unit.inputs = placeMarker(unit, builder, Marker::Inputs, 0, all, {}, registers);
    for (auto [i, argument] : enumerate(inRegisters))
      if (!argument->use_empty())
        argument->replaceAllUsesWith(types.size() == 1 ? unit.inputs : builder.CreateExtractValue(unit.inputs, i));
  }
  old->eraseFromParent();
}

} // namespace assay
