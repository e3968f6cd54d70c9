// After lowering, the unit knows its IR only by names and markers, which the text keeps.
#include "driver/Substitute.h"

#include "ir/Compilation.h"
#include "ir/Failure.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace assay {

void substituteIR(Compilation &unit, StringRef file) {
  auto text = MemoryBuffer::getFile(file);
  if (!text) fail("cannot read " + file + ": " + text.getError().message());
  std::string name = unit.function->getName().str();
  Module &module = unit.module;
  module.dropAllReferences();
  for (GlobalValue *value : to_vector(make_pointer_range(module.global_values()))) {
    value->removeDeadConstantUsers();
    value->eraseFromParent();
  }
  for (NamedMDNode &node : make_early_inc_range(module.named_metadata())) node.eraseFromParent();

  if (SMDiagnostic problem; parseAssemblyInto(**text, &module, nullptr, problem))
    fail(file + ":" + Twine(problem.getLineNo()) + ": " + problem.getMessage());
  unit.function = module.getFunction(name);
  if (!unit.function || unit.function->isDeclaration() || !unit.function->getSubprogram())
    fail(file + " does not define the function with its positions");
  unit.scope = unit.function->getSubprogram();
}

} // namespace assay
