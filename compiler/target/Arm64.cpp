// Go on arm64. X28 holds the goroutine, X27 belongs to the assembler and to
// preemption, and X18 to the platform. No register survives a call. From the top,
// a frame is: the word where the caller saved X29, locals, the outgoing arguments,
// and the link register at SP. X29 is saved just below SP, and SP is aligned to 16.
#include "ir/Failure.h"
#include "ir/Vocabulary.h"
#include "target/Target.h"

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace assay {
namespace {

/// An LSE instruction that acquires and releases. `registers` is a format that takes the letter of their width. The
/// first of `args` is the address, and the second gives the width.
Value *callAtomic(IRBuilderBase &builder, StringRef name, const char *registers, StringRef constraints,
                  ArrayRef<Value *> args) {
  Type *type = args[1]->getType();
  std::string text = formatv(".arch_extension lse\n{0}al{1} {2}, [$1]", name, type->isIntegerTy(8) ? "b" : "",
                             formatv(registers, type->isIntegerTy(64) ? "x" : "w"));
  CallInst *call = callAssembly(builder, text, (constraints + ",~{memory}").str(), type, args);
  call->setMemoryEffects(MemoryEffects::unknown());
  // It may fault, and must then name its own line.
  call->removeFnAttr(Attribute::WillReturn);
  call->addFnAttr(Attribute::NoMerge);
  return call;
}

class Arm64 final : public Target {
public:
  explicit Arm64(const ssa::Platform &platform) {
    // The object is only a container, so one format serves every system.
    triple = "aarch64-unknown-linux-gnu";
    cpu = "generic";
    features = "+reserve-x18,+reserve-x27,+reserve-x28,+reserve-lr-for-ra,-outline-atomics";
    testsForAtomics = platform.level < 1;
    if (!testsForAtomics) features += ",+lse";
    registers = {.integers = numberedRegisters("X", 0, 15),
                 .floats = numberedRegisters("Q", 0, 15),
                 .stack = "SP",
                 .context = "X26",
                 .barrierResult = "X25",
                 .bounds = {"X0", "X1"},
                 .fixed = {"X28", "FP"},
                 .keptByBarrier = numberedRegisters("X", 0, 15),
                 .pinFixed = false,
                 .floatConstraint = "w",
                 .lastResort = "LR",
                 .addresses = numberedRegisters("X", 0, 28)};
    append_values(registers.addresses, "FP", "LR");
    append_range(registers.keptByBarrier, numberedRegisters("X", 19, 24));
    registers.keptByBarrier.emplace_back("X26");
    outgoingOffset = wordBytes;
    stackAlignment = 16;
    directCall = "BL";
    indirectCall = "BLR";
    for (auto [letters, bytes] : {std::pair("BB", 1), {"HH", 2}, {"W", 4}, {"X", 8}, {"S", 4}, {"D", 8}})
      for (const char *form : {"LDR{0}ui", "STR{0}ui", "LDUR{0}i", "STUR{0}i", "LDP{0}i", "STP{0}i"})
        plainMoves[formatv(form, letters).str()] = bytes;
    directOffsetLimit = 256;
    fusion = Fusion::Signed;
  }

  Value *round(IRBuilderBase &builder, Value *x, Rounding mode) const override {
    static constexpr Intrinsic::ID modes[] = {Intrinsic::roundeven, Intrinsic::floor, Intrinsic::ceil, Intrinsic::trunc,
                                              Intrinsic::round};
    return builder.CreateUnaryIntrinsic(modes[static_cast<int>(mode)], x);
  }

  Value *multiplyAdd(IRBuilderBase &builder, Value *x, Value *y, Value *z) const override {
    return builder.CreateFMA(x, y, z);
  }

  Value *absolute(IRBuilderBase &builder, Value *x) const override {
    return builder.CreateUnaryIntrinsic(Intrinsic::fabs, x);
  }

  Value *floatToInteger(IRBuilderBase &builder, Value *x, Type *type) const override {
    return builder.CreateIntrinsic(Intrinsic::fptosi_sat, {type, x->getType()}, {x});
  }

  Value *countOnes(IRBuilderBase &builder, Value *x) const override {
    return builder.CreateUnaryIntrinsic(Intrinsic::ctpop, x);
  }

  std::pair<Value *, Value *> divideWide(IRBuilderBase &, Value *, Value *, Value *) const override {
    fail("arm64 has no instruction that divides 128 bits");
  }

  Value *currentGoroutine(IRBuilderBase &builder) const override {
    return callAssembly(builder, "mov $0, x28", "=r", builder.getPtrTy(goAddressSpace));
  }

  Value *testedUpdate(IRBuilderBase &builder, AtomicRMWInst::BinOp operation, Value *address, Value *x) const override {
    StringRef name = operation == AtomicRMWInst::Xchg  ? "swp"
                     : operation == AtomicRMWInst::Add ? "ldadd"
                     : operation == AtomicRMWInst::Or  ? "ldset"
                                                       : "ldclr";
    if (operation == AtomicRMWInst::And) x = builder.CreateNot(x);
    return callAtomic(builder, name, "${{2:{0}}, ${{0:{0}}", "=r,r,r", {address, x});
  }

  Value *testedCompareAndSwap(IRBuilderBase &builder, Value *address, Value *old, Value *fresh) const override {
    return callAtomic(builder, "cas", "${{0:{0}}, ${{3:{0}}", "=r,r,0,r", {address, old, fresh});
  }

  std::pair<FrameObject::Place, int64_t> returnAddress() const override { return {FrameObject::Outgoing, -wordBytes}; }

  void sizeFrame(Frame &frame, int64_t bytes, bool needed) const override {
    if (bytes > outgoingOffset || frame.makesCalls || needed) {
      frame.size = static_cast<int64_t>(alignTo(bytes + wordBytes, stackAlignment));
      frame.localsEnd = frame.size - wordBytes;
    }
    frame.incoming = frame.size + wordBytes;
  }

  int64_t frameIndexOffset(int64_t fromStackPointer) const override { return fromStackPointer; }

  void buildFrameAddress(MachineInstr &at, Register result, int frameIndex) const override {
    BuildMI(*at.getParent(), at, at.getDebugLoc(), instruction(*at.getMF(), "ADDXri"), result)
        .addFrameIndex(frameIndex)
        .addImm(0)
        .addImm(0);
  }

  /// Go's linker can move a page address only together with the `add` that follows
  /// it. So each access that holds the low part itself gets a whole address instead.
  void adjustSelection(MachineFunction &function) const override {
    MachineRegisterInfo &values = function.getRegInfo();
    for (MachineBasicBlock &block : function)
      for (MachineInstr &page : make_early_inc_range(block)) {
        if (page.getOpcode() != opcodeNamed(function, "ADRP")) continue;
        for (MachineOperand &base : make_early_inc_range(values.use_nodbg_operands(page.getOperand(0).getReg()))) {
          MachineInstr &access = *base.getParent();
          MachineOperand &low = access.getOperand(base.getOperandNo() + 1);
          if (!low.isGlobal() && !low.isCPI()) fail("a page address is used without its low part");
          Register whole = values.cloneVirtualRegister(base.getReg());
          BuildMI(*access.getParent(), access, access.getDebugLoc(),
                  instruction(function, low.isCPI() ? "MOVaddrCP" : "MOVaddr"), whole)
              .add(page.getOperand(1))
              .add(low);
          base.setReg(whole);
          low.ChangeToImmediate(0);
        }
        page.eraseFromParent();
      }
  }

  std::string prologue(Compilation &unit) const override {
    int64_t size = unit.frame.size;
    std::string text;
    if (unit.frame.checksStack && unit.source.flags.has("maymorestack"))
      text = keepingInputs(unit, callStackHook(unit));
    text += "go.entry:\n" + (unit.frame.checksStack ? stackCheck(unit) : "");
    if (size == 0) return text;
    // A signal may come at any point, and must find the link register at SP.
    if (size <= largestIndexedFrame)
      text += formatv("str x30, [sp, #-{0}]!\n{1}stur x29, [sp, #-8]\n", size, noteLine(unit, Note::StackDepth, size));
    else
      text += noteLine(unit, Note::Unsafe, 1) + addToStackPointer("x20", "sub", size) +
              "stp x29, x30, [x20, #-8]\nmov sp, x20\n" + noteLine(unit, Note::StackDepth, size) +
              noteLine(unit, Note::Unsafe, 0);
    return text + "sub x29, sp, #8\n";
  }

  std::string epilogue(Compilation &unit) const override {
    if (unit.frame.size == 0) return "";
    return "ldp x29, x30, [sp, #-8]\n" + addToStackPointer("sp", "add", unit.frame.size) +
           noteLine(unit, Note::StackDepth, 0);
  }

  std::string growStack(Compilation &unit) const override {
    return "go.grow:\n" + keepingInputs(unit, "mov x3, x30\nbl " + growStackHelper(unit) + "\n") + "b go.entry\n";
  }

  std::string jump(StringRef symbol) const override { return ("b " + symbol + "\n").str(); }

  std::string afterABI0(Compilation &) const override { return ""; }

  std::vector<GoRelocation> translate(ArrayRef<ElfRelocation> relocations,
                                      MutableArrayRef<uint8_t> image) const override {
    std::vector<GoRelocation> translated;
    for (size_t i = 0; i < relocations.size(); i++) {
      const auto &[offset, type, target, addend] = relocations[i];
      if (type == ELF::R_AARCH64_PREL32 && target.empty()) {
        support::endian::write32le(&image[offset], addend - offset);
      } else if ((type == ELF::R_AARCH64_CALL26 || type == ELF::R_AARCH64_JUMP26) && !target.empty()) {
        translated.push_back({offset, 4, "R_CALLARM64", target, addend});
      } else if (i + 1 < relocations.size() && completesPage(relocations[i], relocations[i + 1])) {
        StringRef pair = type == ELF::R_AARCH64_ADR_GOT_PAGE ? "R_ARM64_GOTPCREL" : "R_ADDRARM64";
        translated.push_back({offset, 8, pair, target.empty() ? "self" : target, addend});
        i++;
      } else {
        fail("Go's linker cannot move the AArch64 relocation " + Twine(type) + " at offset " + Twine(offset));
      }
    }
    return translated;
  }

private:
  static constexpr int64_t largestIndexedFrame = 240, largestImmediate = 4095;
  /// A conditional branch reaches 1 MB; this many instructions before selection stay well within that.
  static constexpr unsigned nearInstructions = 20000;

  static bool completesPage(const ElfRelocation &page, const ElfRelocation &low) {
    bool isPair = (page.type == ELF::R_AARCH64_ADR_PREL_PG_HI21 && low.type == ELF::R_AARCH64_ADD_ABS_LO12_NC) ||
                  (page.type == ELF::R_AARCH64_ADR_GOT_PAGE && low.type == ELF::R_AARCH64_LD64_GOT_LO12_NC);
    return isPair && low.offset == page.offset + 4 && low.target == page.target && low.addend == page.addend;
  }

  static const MCInstrDesc &instruction(const MachineFunction &function, StringRef name) {
    return function.getSubtarget().getInstrInfo()->get(opcodeNamed(function, name));
  }

  /// Writes `result` in one step, and may use X17.
  static std::string addToStackPointer(StringRef result, StringRef operation, int64_t amount) {
    if (amount <= largestImmediate) return formatv("{0} {1}, sp, #{2}\n", operation, result, amount);
    return formatv("movz x17, #{2}\nmovk x17, #{3}, lsl #16\n{0} {1}, sp, x17\n", operation, result, amount & 0xffff,
                   amount >> 16);
  }

  static std::string keepingInputs(const Compilation &unit, const std::string &call) {
    std::string save, restore;
    for (const InputSpill &spill : inputSpills(unit.source.signature())) {
      int64_t size = spill.type->size, offset = spill.home + wordBytes;
      bool isFloat = spill.type->kind == ssa::Type::Float;
      StringRef bank = isFloat ? (size == 4 ? "s" : "d") : (size == 8 ? "x" : "w");
      StringRef width = size == 1 ? "b" : size == 2 ? "h" : "";
      bool near = offset <= largestImmediate;
      std::string prepare = near ? "" : addToStackPointer("x16", "add", offset);
      std::string address = near ? formatv("[sp, #{0}]", offset).str() : "[x16]";
      save += formatv("{0}str{1} {2}{3}, {4}\n", prepare, width, bank, spill.index, address);
      restore += formatv("{0}ldr{1} {2}{3}, {4}\n", prepare, width, bank, spill.index, address);
    }
    return save + call + restore;
  }

  /// In a frame of its own, which keeps the link register, the frame pointer and the closure's context.
  static std::string callStackHook(Compilation &unit) {
    std::string text = "str x30, [sp, #-32]!\n" + noteLine(unit, Note::StackDepth, 32);
    text += "stur x29, [sp, #-8]\nsub x29, sp, #8\nstr x26, [sp, #8]\nbl " + unit.assemblyName("maymorestack") + "\n";
    return text + "ldr x26, [sp, #8]\nldur x29, [sp, #-8]\nldr x30, [sp], #32\n" + noteLine(unit, Note::StackDepth, 0);
  }

  static std::string stackCheck(Compilation &unit) {
    bool far = unit.function->getInstructionCount() > nearInstructions;
    auto growIf = [&](StringRef condition, StringRef opposite) {
      return (far ? "b." + opposite + " .+8\nb go.grow\n" : "b." + condition + " go.grow\n").str();
    };
    int64_t beyond = unit.frame.size - smallFrameBytes;
    std::string text =
        noteLine(unit, Note::Unsafe, 1) + formatv("ldr x16, [x28, #{0}]\n", stackGuardOffset(unit)).str();
    if (unit.frame.size > bigFrameBytes)
      text += addToStackPointer("x17", "subs", beyond) + growIf("lo", "hs");
    else if (beyond > 0)
      text += addToStackPointer("x17", "sub", beyond);
    text += beyond > 0 ? "cmp x17, x16\n" : "cmp sp, x16\n";
    return text + growIf("ls", "hi") + noteLine(unit, Note::Unsafe, 0);
  }
};

} // namespace

std::unique_ptr<Target> makeArm64(const ssa::Platform &platform) { return std::make_unique<Arm64>(platform); }

} // namespace assay
