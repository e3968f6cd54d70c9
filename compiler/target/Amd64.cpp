// Go on amd64. R14 holds the goroutine, X15 holds zero, and RBP the frame pointer.
// No register survives a call. From the top, a frame is: the caller's argument
// area, the return address, the saved RBP, locals, and the outgoing arguments at SP.
// SP is aligned to 8 only, and preemption saves 128 bits of each vector register,
// so AVX stays off at every GOAMD64 level.
#include "ir/Failure.h"
#include "ir/Vocabulary.h"
#include "target/Amd64Loads.h"
#include "target/Target.h"

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace assay {
namespace {

class Amd64 final : public Target {
public:
  explicit Amd64(const ssa::Platform &platform) : level(platform.level), shared(platform.shared) {
    triple = "x86_64-unknown-linux-gnu";
    cpu = "x86-64";
    if (level >= 2) features += "+sse4.2,+popcnt";
    if (level >= 3) features += ",+bmi,+bmi2,+lzcnt,+movbe";
    registers = {.integers = {"RAX", "RBX", "RCX", "RDI", "RSI", "R8", "R9", "R10", "R11"},
                 .floats = numberedRegisters("XMM", 0, 14),
                 .stack = "RSP",
                 .context = "RDX",
                 .barrierResult = "R11",
                 .bounds = {"RAX", "RCX"},
                 .fixed = {"R14", "RBP", "XMM15"},
                 .keptByBarrier = {"RAX", "RBX", "RCX", "RDX", "RDI", "RSI", "R8", "R9", "R10", "R12", "R13", "R15"},
                 .pinFixed = true,
                 .floatConstraint = "x"};
    directCall = "CALL64pcrel32";
    indirectCall = "CALL64r";
    plainMoves = {{"MOV8mr", 1},      {"MOV16mr", 2},     {"MOV32mr", 4},    {"MOV64mr", 8},    {"MOVSSmr", 4},
                  {"MOVSDmr", 8},     {"MOV8rm", 1},      {"MOV16rm", 2},    {"MOV32rm", 4},    {"MOV64rm", 8},
                  {"MOVSSrm_alt", 4}, {"MOVSDrm_alt", 8}, {"MOVZX32rm8", 1}, {"MOVZX32rm16", 2}};
    directOffsetLimit = INT32_MAX;
    if (level >= 3) fusion = Fusion::Sums;
    panicsAreShallow = true;
  }

  // Below the level that guarantees an instruction, Go has put a test of the processor
  // before it. Assembly with side effects cannot be lifted above that test.

  Value *round(IRBuilderBase &builder, Value *x, Rounding mode) const override {
    if (mode == Rounding::Away) fail("amd64 has no instruction that rounds away from zero");
    return callAssembly(builder, "roundsd $$" + Twine(static_cast<int>(mode)) + ", $0, $0", "=x,0", x->getType(), x);
  }

  Value *multiplyAdd(IRBuilderBase &builder, Value *x, Value *y, Value *z) const override {
    StringRef text = x->getType()->isFloatTy() ? "vfmadd231ss $2, $1, $0" : "vfmadd231sd $2, $1, $0";
    return callAssembly(builder, text, "=x,x,x,0", x->getType(), {x, y, z});
  }

  Value *countOnes(IRBuilderBase &builder, Value *x) const override {
    if (level >= 2) return builder.CreateUnaryIntrinsic(Intrinsic::ctpop, x);
    Type *word = builder.getInt64Ty();
    return callAssembly(builder, "popcntq $0, $0", "=r,0,~{flags}", word, builder.CreateZExt(x, word));
  }

  Value *absolute(IRBuilderBase &builder, Value *x) const override {
    Value *bits = builder.CreateBitCast(x, builder.getInt64Ty());
    return builder.CreateBitCast(builder.CreateAnd(bits, INT64_MAX), x->getType());
  }

  Value *floatToInteger(IRBuilderBase &builder, Value *x, Type *type) const override {
    bool single = x->getType()->isFloatTy(), wide = type->isIntegerTy(64);
    Intrinsic::ID convert = single ? (wide ? Intrinsic::x86_sse_cvttss2si64 : Intrinsic::x86_sse_cvttss2si)
                                   : (wide ? Intrinsic::x86_sse2_cvttsd2si64 : Intrinsic::x86_sse2_cvttsd2si);
    auto *vector = FixedVectorType::get(x->getType(), single ? 4 : 2);
    return builder.CreateIntrinsic(convert, {}, {builder.CreateInsertElement(vector, x, uint64_t{0})});
  }

  std::pair<Value *, Value *> divideWide(IRBuilderBase &builder, Value *high, Value *low,
                                         Value *divisor) const override {
    Value *both = callAssembly(builder, "divq $4", "={ax},={dx},0,1,r,~{flags}",
                               StructType::get(low->getType(), low->getType()), {low, high, divisor});
    return {builder.CreateExtractValue(both, 0), builder.CreateExtractValue(both, 1)};
  }

  Value *currentGoroutine(IRBuilderBase &builder) const override {
    return callAssembly(builder, "movq %r14, $0", "=r", builder.getPtrTy(goAddressSpace));
  }

  std::pair<FrameObject::Place, int64_t> returnAddress() const override { return {FrameObject::Incoming, -wordBytes}; }

  void sizeFrame(Frame &frame, int64_t bytes, bool) const override {
    frame.localsEnd = bytes;
    frame.size = bytes > 0 || (frame.makesCalls && !frame.onlyAtCalls) ? bytes + wordBytes : 0;
    frame.incoming = frame.size + wordBytes;
  }

  int64_t frameIndexOffset(int64_t fromStackPointer) const override { return fromStackPointer - wordBytes; }

  void buildFrameAddress(MachineInstr &at, Register result, int frameIndex) const override {
    const MachineFunction &function = *at.getMF();
    const MCInstrDesc &lea = function.getSubtarget().getInstrInfo()->get(opcodeNamed(function, "LEA64r"));
    BuildMI(*at.getParent(), at, at.getDebugLoc(), lea, result)
        .addFrameIndex(frameIndex)
        .addImm(1)
        .addReg(Register())
        .addImm(0)
        .addReg(Register());
  }

  void adjustSelection(MachineFunction &function) const override { separateLoads(function); }

  std::string prologue(Compilation &unit) const override {
    std::string text;
    if (unit.frame.checksStack && unit.source.flags.has("maymorestack"))
      text = keepingInputs(unit, callStackHook(unit));
    text += "go.entry:\n";
    if (unit.source.flags.has("abi0")) text += afterABI0(unit);
    if (unit.frame.checksStack) text += stackCheck(unit);
    if (unit.frame.size > 0) {
      text += linkFrame(unit);
      if (unit.frame.localsEnd > 0)
        text +=
            formatv("subq $${0}, %rsp\n{1}", unit.frame.localsEnd, noteLine(unit, Note::StackDepth, unit.frame.size));
    }
    return text;
  }

  std::string linkFrame(Compilation &unit) const override {
    return "pushq %rbp\n" + noteLine(unit, Note::StackDepth, wordBytes) + "movq %rsp, %rbp\n";
  }

  std::string epilogue(Compilation &unit) const override {
    if (unit.frame.size == 0) return "";
    std::string text;
    if (unit.frame.localsEnd > 0)
      text = formatv("addq $${0}, %rsp\n{1}", unit.frame.localsEnd, noteLine(unit, Note::StackDepth, wordBytes));
    return text + "popq %rbp\n" + noteLine(unit, Note::StackDepth, 0);
  }

  std::string growStack(Compilation &unit) const override {
    return "go.grow:\n" + keepingInputs(unit, "callq " + growStackHelper(unit) + "\n") + "jmp go.entry\n";
  }

  std::string jump(StringRef symbol) const override { return ("jmp " + symbol + "\n").str(); }

  std::string afterABI0(Compilation &unit) const override {
    std::string slot = unit.assemblyName("none");
    return "xorps %xmm15, %xmm15\n" + (shared ? "movq " + slot + "@gottpoff(%rip), %r14\nmovq %fs:(%r14), %r14\n"
                                              : "movq %fs:" + slot + "@tpoff, %r14\n");
  }

  std::vector<GoRelocation> translate(ArrayRef<ElfRelocation> relocations,
                                      MutableArrayRef<uint8_t> image) const override {
    std::vector<GoRelocation> translated;
    for (const auto &[offset, type, target, addend] : relocations) {
      // Go measures from the end of the field, and ELF from its start.
      if (type == ELF::R_X86_64_PC32 && target.empty())
        support::endian::write32le(&image[offset], addend - offset);
      else if (type == ELF::R_X86_64_PC32)
        translated.push_back({offset, 4, "R_PCREL", target, addend + 4});
      else if (type == ELF::R_X86_64_PLT32 && !target.empty())
        translated.push_back({offset, 4, "R_CALL", target, addend + 4});
      else if (is_contained({ELF::R_X86_64_GOTPCREL, ELF::R_X86_64_GOTPCRELX, ELF::R_X86_64_REX_GOTPCRELX}, type) &&
               !target.empty())
        translated.push_back({offset, 4, "R_GOTPCREL", target, addend + 4});
      else if (type == ELF::R_X86_64_TPOFF32)
        translated.push_back({offset, 4, "R_TLS_LE", target, addend});
      else if (type == ELF::R_X86_64_GOTTPOFF)
        translated.push_back({offset, 4, "R_TLS_IE", target, addend});
      else
        fail("Go's linker has no form of the x86-64 relocation " + Twine(type));
    }
    return translated;
  }

private:
  static std::string keepingInputs(const Compilation &unit, const std::string &call) {
    std::string save, restore;
    for (const InputSpill &spill : inputSpills(unit.source.signature())) {
      auto [move, name] = moveAndRegister(spill);
      save += formatv("{0} %{1}, {2}(%rsp)\n", move, name, spill.home + wordBytes);
      restore += formatv("{0} {2}(%rsp), %{1}\n", move, name, spill.home + wordBytes);
    }
    return save + call + restore;
  }

  static std::string callStackHook(Compilation &unit) {
    std::string text = "callq " + unit.assemblyName("maymorestack") + "\n";
    if (!unit.source.flags.has("context")) return text;
    text = "pushq %rdx\n" + noteLine(unit, Note::StackDepth, wordBytes) + text;
    return text + "popq %rdx\n" + noteLine(unit, Note::StackDepth, 0);
  }

  static std::string stackCheck(Compilation &unit) {
    int64_t beyond = unit.frame.size - smallFrameBytes;
    std::string text = noteLine(unit, Note::Unsafe, 1);
    if (unit.frame.size > bigFrameBytes)
      text += formatv("movq %rsp, %r12\nsubq $${0}, %r12\njb go.grow\n", beyond);
    else if (beyond > 0)
      text += formatv("leaq -{0}(%rsp), %r12\n", beyond);
    text += formatv("cmpq {0}(%r14), %{1}\njbe go.grow\n", stackGuardOffset(unit), beyond > 0 ? "r12" : "rsp");
    return text + noteLine(unit, Note::Unsafe, 0);
  }

  static std::pair<StringRef, std::string> moveAndRegister(const InputSpill &spill) {
    if (spill.type->kind == ssa::Type::Float)
      return {spill.type->size == 4 ? "movss" : "movsd", "xmm" + std::to_string(spill.index)};
    static constexpr StringLiteral moves[] = {"movb", "movw", "movl", "movq"};
    static constexpr StringLiteral names[][9] = {{"al", "bl", "cl", "dil", "sil", "r8b", "r9b", "r10b", "r11b"},
                                                 {"ax", "bx", "cx", "di", "si", "r8w", "r9w", "r10w", "r11w"},
                                                 {"eax", "ebx", "ecx", "edi", "esi", "r8d", "r9d", "r10d", "r11d"},
                                                 {"rax", "rbx", "rcx", "rdi", "rsi", "r8", "r9", "r10", "r11"}};
    unsigned width = Log2_64(spill.type->size);
    return {moves[width], names[width][spill.index].str()};
  }

  int64_t level;
  bool shared;
};

} // namespace

std::unique_ptr<Target> makeAmd64(const ssa::Platform &platform) { return std::make_unique<Amd64>(platform); }

} // namespace assay
