// Reads the function back out of LLVM's object file. Its constants and jump tables
// go after its code, so that one Go symbol holds it all, and its labels become
// the events from which the bridge builds Go's tables.
#include "emit/Emit.h"
#include "ir/Failure.h"
#include "target/Target.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELFObjectFile.h"

#include <map>

using namespace llvm;
using namespace llvm::object;

namespace assay {
namespace {

template <typename T> T orFail(Expected<T> value) {
  if (!value) fail("cannot read LLVM's object file: " + toString(value.takeError()));
  return std::move(*value);
}

/// What Go's linker gives every function, on each target, and the most that it gives on request.
constexpr uint64_t usualAlignment = 16, largestAlignment = 2048;

class ReplyWriter {
public:
  ReplyWriter(const Compilation &unit, StringRef bytes)
      : unit(unit), file(orFail(ObjectFile::createELFObjectFile(MemoryBufferRef(bytes, "")))), out(reply) {}

  std::string run() {
    joinSections();
    std::vector<GoRelocation> relocations = unit.target.translate(readRelocations(), image);
    out << "code " << toHex(image, true) << "\nlocals "
        << unit.frame.size - std::min(unit.frame.size, unit.target.outgoingOffset) << "\n";
    out << "instructions " << instructionBytes << "\n";
    if (alignment > usualAlignment) out << "align " << alignment << "\n";
    if (!unit.frame.checksStack) out << "nosplit\n";
    if (!unit.frame.makesCalls) out << "leaf\n";
    for (const GoRelocation &r : relocations)
      out << "reloc " << r.offset << " " << r.size << " " << r.type << " " << r.target << " " << r.addend << "\n";
    mapOfSite = writePointerMaps(unit, out);
    writeEvents();
    return std::move(reply);
  }

private:
  void joinSections() {
    for (StringRef prefix : {".text", ".rodata"})
      for (const SectionRef &section : file->sections()) {
        if (!orFail(section.getName()).starts_with(prefix) || section.getSize() == 0) continue;
        alignment = std::max(alignment, section.getAlignment().value());
        if (alignment > largestAlignment)
          fail("its code or constants need more alignment than Go's linker gives a function");
        image.resize(alignTo(image.size(), section.getAlignment()));
        starts[section.getIndex()] = image.size();
        append_range(image, arrayRefFromStringRef(orFail(section.getContents())));
        if (section.isText()) instructionBytes = image.size();
      }
  }

  std::optional<uint64_t> offsetOf(const SymbolRef &symbol) const {
    section_iterator section = orFail(symbol.getSection());
    if (section == file->section_end() || !starts.contains(section->getIndex())) return std::nullopt;
    return starts.at(section->getIndex()) + orFail(symbol.getValue());
  }

  std::vector<ElfRelocation> readRelocations() const {
    std::vector<ElfRelocation> found;
    for (const SectionRef &list : file->sections()) {
      section_iterator patched = orFail(list.getRelocatedSection());
      if (patched == file->section_end() || !starts.contains(patched->getIndex())) continue;
      for (ELFRelocationRef entry : list.relocations()) {
        ElfRelocation &made = found.emplace_back(starts.at(patched->getIndex()) + entry.getOffset(), entry.getType(),
                                                 "", orFail(entry.getAddend()));
        StringRef name = orFail(entry.getSymbol()->getName());
        if (std::optional<uint64_t> inside = offsetOf(*entry.getSymbol()))
          made.addend += static_cast<int64_t>(*inside);
        else if (auto known = unit.symbols.find(name); known != unit.symbols.end())
          made.target = known->second;
        else
          fail("LLVM refers to " + name + ", which the export did not name");
      }
    }
    sort(found, [](const ElfRelocation &a, const ElfRelocation &b) { return a.offset < b.offset; });
    return found;
  }

  void change(uint64_t pc, StringRef table, int64_t value) {
    auto [current, fresh] = tables.try_emplace(table, value);
    if (fresh || std::exchange(current->second, value) != value)
      out << "at " << pc << " " << table << " " << value << "\n";
  }

  /// A traceback prints a register input from its spill slot, and adds "?" unless this table vouches for it.
  void vouchForInputs(uint64_t pc, uint32_t saved) {
    if (inputs.empty() || inputs.front().home > UINT8_MAX) return;
    if (savedInputTable.empty()) savedInputTable.push_back(static_cast<char>(inputs.front().home));
    auto [entry, fresh] = savedInputOffsets.try_emplace(saved & UINT16_MAX, savedInputTable.size());
    if (fresh) savedInputTable.append({static_cast<char>(saved), static_cast<char>(saved >> 8)});
    change(pc, "savedargs", entry->second);
  }

  void writePlace(uint64_t pc, PlaceChange changed) {
    static constexpr StringLiteral kinds[] = {"none", "constant", "frame", "register"};
    const Shown &shown = unit.shown[changed.shown];
    out << "place " << pc << " " << static_cast<char>(shown.kind) << shown.number << " " << shown.offset << " "
        << kinds[changed.place.kind] << " "
        << changed.place.value - (changed.place.kind == Place::Frame ? unit.frame.incoming : 0) << "\n";
  }

  void writeEvent(uint64_t pc, Note note) {
    constexpr int64_t none = -1, unsafe = -2;
    switch (note.kind) {
    case Note::Position: vouchForInputs(pc, 0); return change(pc, "pos", note.value);
    case Note::StackDepth: return change(pc, "sp", note.value);
    case Note::Unsafe: return change(pc, "unsafe", note.value || !unit.isPreemptible() ? unsafe : none);
    case Note::GrowStack: change(pc, "savedargs", none); return change(pc, "map", none);
    case Note::Body: return change(pc, "body", 0);
    case Note::PlaceChange: return writePlace(pc, unit.placeChanges[note.value]);
    case Note::Call: break;
    }
    const CallSite &site = unit.sites[note.value];
    change(pc, "map", mapOfSite[note.value]);
    vouchForInputs(pc, site.savedInputs);
    if (site.kind == CallKind::Bounds) change(pc, "bounds", site.boundsCode);
    if (site.callee.empty()) out << "reloc " << pc << " 0 R_CALLIND none 0\n";
  }

  void writeEvents() {
    std::map<std::pair<uint64_t, unsigned>, unsigned> labels;
    for (const SymbolRef &symbol : file->symbols()) {
      StringRef name = orFail(symbol.getName());
      unsigned first = 0, end = 0;
      if (name.consume_front(Compilation::notePrefix) && !name.consumeInteger(10, first) &&
          !name.drop_front().getAsInteger(10, end))
        labels[{orFail(symbol.getValue()), first}] = end;
    }
    writeEvent(0, {Note::Position, ssa::functionPosition});
    writeEvent(0, {Note::Unsafe, 0});
    for (PlaceChange changed : ArrayRef(unit.placeChanges).take_front(unit.changesAtEntry)) writePlace(0, changed);
    size_t written = 0;
    for (auto [place, end] : labels)
      for (unsigned i = place.second; i < end; i++, written++) writeEvent(place.first, unit.notes[i]);
    if (written != unit.notes.size()) fail("a label was lost on the way to the object file");
    if (!savedInputTable.empty()) out << "savedargs " << toHex(savedInputTable, true) << "\n";
  }

  const Compilation &unit;
  std::unique_ptr<ObjectFile> file;
  std::string reply;
  raw_string_ostream out;
  std::vector<uint8_t> image;
  /// Constants and jump tables follow this many bytes.
  size_t instructionBytes = 0;
  uint64_t alignment = 1;
  /// Where each section starts in the image, by its index.
  DenseMap<uint64_t, uint64_t> starts;
  std::vector<unsigned> mapOfSite;
  StringMap<int64_t> tables;
  std::vector<InputSpill> inputs = inputSpills(unit.source.signature());
  std::string savedInputTable;
  DenseMap<uint32_t, int64_t> savedInputOffsets;
};

} // namespace

std::string makeReply(const Compilation &unit, StringRef object) { return ReplyWriter(unit, object).run(); }

} // namespace assay
