// Go has two bitmaps for each call: one over the incoming arguments, and one over
// the words just below the end of the locals. Map 0 describes the function's entry,
// where only the call that grows the stack can see it, with every input in its home.
#include "emit/Emit.h"
#include "ir/Compilation.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

#include <map>

using namespace llvm;

namespace assay {
namespace {

struct PointerMap {
  std::string arguments, locals;
  auto operator<=>(const PointerMap &) const = default;
};

void setBit(std::string &bitmap, int64_t offset) {
  int64_t bit = offset / wordBytes;
  bitmap.at(bit / 8) = static_cast<char>(bitmap.at(bit / 8) | 1 << bit % 8);
}

void writeBitmaps(raw_ostream &reply, StringRef keyword, int64_t bytes, ArrayRef<const PointerMap *> maps,
                  std::string PointerMap::*half) {
  char header[8];
  support::endian::write32le(header, maps.size());
  support::endian::write32le(header + 4, bytes / wordBytes);
  reply << keyword << " " << toHex(StringRef(header, sizeof header), true);
  for (const PointerMap *map : maps) reply << toHex(map->*half, true);
  reply << "\n";
}

void writeStackObjects(const Compilation &unit, raw_ostream &reply) {
  // Offsets count from the end of the locals downwards, and from the arguments upwards.
  std::map<int64_t, unsigned> variables;
  for (const FrameObject &object : unit.objects)
    if (object.addressTaken && object.variable)
      variables[object.place == FrameObject::Incoming ? object.offset : object.stackOffset - unit.frame.localsEnd] =
          *object.variable;
  for (auto [offset, variable] : variables) reply << "object " << offset << " " << variable << "\n";
  if (unit.deferBits && unit.deferSlots)
    reply << "defers " << unit.frame.localsEnd - unit.objects[*unit.deferBits].stackOffset << " "
          << unit.frame.localsEnd - unit.objects[*unit.deferSlots].stackOffset << "\n";
}

} // namespace

std::vector<unsigned> writePointerMaps(const Compilation &unit, raw_ostream &reply) {
  const ssa::Signature &signature = unit.source.signature();
  int64_t lowest = unit.frame.localsEnd;
  for (const FrameObject &object : unit.objects)
    if (object.storage && object.place == FrameObject::Local && object.pointers.any())
      lowest = std::min(lowest, object.stackOffset);
  int64_t localBytes = unit.frame.localsEnd - lowest;
  PointerMap entry{std::string(divideCeil(signature.argumentBytes, 8 * wordBytes), 0),
                   std::string(divideCeil(localBytes, 8 * wordBytes), 0)};
  PointerMap always = entry;
  auto mark = [&](PointerMap &map, const FrameObject &object, unsigned word) {
    if (object.place == FrameObject::Incoming)
      setBit(map.arguments, object.offset + word * wordBytes);
    else
      setBit(map.locals, object.stackOffset - lowest + word * wordBytes);
  };
  auto markAll = [&](PointerMap &map, const FrameObject &object) {
    for (unsigned word : object.pointers.set_bits()) mark(map, object, word);
  };
  for (const ssa::Parameter &input : signature.inputs)
    input.type->forEachPointer([&](int64_t offset) { setBit(entry.arguments, offset); }, input.home);
  for (const FrameObject &object : unit.objects)
    if (object.storage && object.pinned) markAll(always, object);

  std::map<PointerMap, unsigned> numbers{{entry, 0}};
  std::vector<const PointerMap *> maps{&numbers.begin()->first};
  std::vector<unsigned> mapOfSite;
  for (const CallSite &site : unit.sites) {
    PointerMap map = always;
    for (auto [object, word] : site.live)
      if (word == FrameWord::all)
        markAll(map, unit.objects[object]);
      else
        mark(map, unit.objects[object], word);
    auto [known, fresh] = numbers.try_emplace(std::move(map), maps.size());
    if (fresh) maps.push_back(&known->first);
    mapOfSite.push_back(known->second);
  }
  writeBitmaps(reply, "argmaps", signature.argumentBytes, maps, &PointerMap::arguments);
  writeBitmaps(reply, "localmaps", localBytes, maps, &PointerMap::locals);
  writeStackObjects(unit, reply);
  return mapOfSite;
}

} // namespace assay
