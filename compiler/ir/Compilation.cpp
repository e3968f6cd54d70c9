#include "ir/Compilation.h"

#include "ir/Vocabulary.h"

#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

namespace assay {

DebugLoc Compilation::location(unsigned position) { return DILocation::get(context, position, 0, scope); }

unsigned Compilation::addObject(AllocaInst *storage, const ssa::Type *type) {
  FrameObject &object = objects.emplace_back();
  object.storage = storage;
  object.size = static_cast<int64_t>(module.getDataLayout().getTypeAllocSize(storage->getAllocatedType()));
  if (type) object.pointers = type->pointerWords();
  return objectNumbers[storage] = objects.size() - 1;
}

unsigned Compilation::addObject(const Twine &name, int64_t size, FrameObject::Place place, int64_t offset) {
  auto *bytes = ArrayType::get(Type::getInt8Ty(context), size);
  // The address is given, so LLVM may count on no more alignment than it has.
  unsigned number = addObject(makeAlloca(*function, bytes, commonAlignment(Align(wordBytes), offset), name), nullptr);
  objects[number].place = place;
  objects[number].offset = offset;
  return number;
}

FrameObject *Compilation::objectAt(const Value *value) {
  auto found = objectNumbers.find(value);
  return found == objectNumbers.end() ? nullptr : &objects[found->second];
}

unsigned Compilation::siteOf(const Instruction *call) {
  auto [entry, fresh] = siteNumbers.try_emplace(call, sites.size());
  if (fresh) sites.emplace_back();
  return entry->second;
}

std::string Compilation::addNotes(ArrayRef<Note> added) {
  append_range(notes, added);
  return (notePrefix + Twine(notes.size() - added.size()) + "." + Twine(notes.size())).str();
}

std::string Compilation::assemblyName(StringRef relocationTarget) {
  std::string name = ("go.symbol." + relocationTarget).str();
  symbols[name] = relocationTarget;
  return name;
}

} // namespace assay
