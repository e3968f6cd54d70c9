#include "target/Target.h"

#include "ir/Failure.h"

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

namespace assay {

std::unique_ptr<Target> makeTarget(const ssa::Platform &platform) {
  if (platform.os == "linux" && platform.arch == "amd64") return makeAmd64(platform);
  if ((platform.os == "linux" || platform.os == "darwin") && platform.arch == "arm64") return makeArm64(platform);
  fail("there is no target for " + platform.os + "/" + platform.arch);
}

int64_t stackGuardOffset(const Compilation &unit) { return unit.source.flags.has("systemstack") ? 24 : 16; }

std::string growStackHelper(Compilation &unit) {
  if (unit.source.flags.has("systemstack")) return unit.assemblyName("runtime.morestackc");
  return unit.assemblyName(unit.source.flags.has("context") ? "runtime.morestack" : "runtime.morestack_noctxt");
}

std::string noteLine(Compilation &unit, Note::Kind kind, int64_t value) {
  return unit.addNotes(Note{kind, value}) + ":\n";
}

std::vector<std::string> numberedRegisters(StringRef prefix, int first, int last) {
  std::vector<std::string> names;
  for (int i = first; i <= last; i++) names.push_back((prefix + Twine(i)).str());
  return names;
}

/// LLVM installs no header with a target's opcodes and registers, so they are found by name.
static unsigned numberNamed(const void *table, StringRef name, unsigned count,
                            function_ref<StringRef(unsigned)> nameOf) {
  static thread_local DenseMap<const void *, StringMap<unsigned>> known;
  auto [entry, fresh] = known[table].try_emplace(name, 0);
  if (fresh)
    while (nameOf(entry->second) != name)
      if (++entry->second == count) fail("this LLVM has no instruction or register " + name);
  return entry->second;
}

unsigned opcodeNamed(const MachineFunction &function, StringRef name) {
  const TargetInstrInfo &info = *function.getSubtarget().getInstrInfo();
  return numberNamed(info.getName(0).data(), name, info.getNumOpcodes(), [&](unsigned i) { return info.getName(i); });
}

MCRegister registerNamed(const MachineFunction &function, StringRef name) {
  const TargetRegisterInfo &info = *function.getSubtarget().getRegisterInfo();
  return numberNamed(info.getName(0), name, info.getNumRegs(), [&](unsigned i) { return StringRef(info.getName(i)); });
}

std::vector<InputSpill> inputSpills(const ssa::Signature &signature) {
  std::vector<InputSpill> spills;
  unsigned integers = 0, floats = 0;
  for (const ssa::Parameter &input : signature.inputs)
    if (!input.registers.empty())
      for (auto [offset, type] : input.type->scalars())
        spills.push_back({type, type->kind == ssa::Type::Float ? floats++ : integers++, input.home + offset});
  return spills;
}

} // namespace assay
