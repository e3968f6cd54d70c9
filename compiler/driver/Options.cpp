#include "driver/Options.h"

#include "ir/Failure.h"
#include "ir/Reproducer.h"
#include "upstream/Versions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/BuiltinGCs.h"
#include "llvm/InitializePasses.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/PassRegistry.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/xxhash.h"

#include <dlfcn.h>

using namespace llvm;

namespace assay {

// LLVM's tools have this option, and its library does not.
static cl::opt<bool> verifyEach("verify-each", cl::desc("Verify the IR after each pass"));

bool verifiesEachPass() { return verifyEach; }

static constexpr const char *ownArguments[] = {
    // Merged tails would give two calls one line.
    "-enable-tail-merge=false",
    // Two accesses that become one would have one line, which a fault of either must name.
    "-hoist-common-insts=false",
    "-sink-common-insts=false",
    // This would make a branch around a load, volatile or not, and lose its fault.
    "-x86-cmov-converter-force-mem-operand=false",
    // This would cut a copy around an earlier narrow store, in the middle of the words that follow.
    "-x86-disable-avoid-SFB",
    // Arguments are stored, never pushed, since SP stands still in a Go function.
    "-no-x86-call-frame-opt",
    // With few registers, none of which survives a call, more induction variables cost more than they save.
    "-disable-lsr",
    // Most Go loops are short, and leave by a bounds check that every copy would repeat.
    "-unroll-runtime=false",
    // Like stock Go, keep a branch that skips more than two instructions.
    "-two-entry-phi-node-folding-threshold=2",
    // Keeps LLVM from folding loads again that target/Amd64Loads.h has taken apart, and from folding those of spills.
    "-disable-spill-fusing",
    // Blocks are laid out for the fewest taken branches of all, where LLVM's usual way follows one likely path at a
    // time.
    "-enable-ext-tsp-block-placement",
    // Its time grows faster than the blocks do.
    "-ext-tsp-block-placement-max-blocks=1000",
    // A small loop then fits in one line of the processor's cache of decoded instructions.
    "-x86-experimental-pref-innermost-loop-alignment=6",
    // The core follows a debugger's values itself, from the registers in which they start.
    "-experimental-debug-variable-locations=false",
    // A page address and its low part must stay next to each other.
    "-enable-post-misched=false",
    // Epilogues are added after branches are relaxed, so each branch keeps half its range in hand.
    "-aarch64-tbz-offset-bits=13",
    "-aarch64-cbz-offset-bits=18",
    "-aarch64-bcc-offset-bits=18",
    "-aarch64-enable-compress-jump-tables=false",
    // A late round of SimplifyCFG would merge the markers of write barriers, and make tables of addresses.
    "-aarch64-enable-atomic-cfg-tidy=false",
};

static std::string variable(StringRef name) { return sys::Process::GetEnv(name).value_or(""); }

static std::vector<std::string> linesOfVariable(StringRef name) {
  std::string text = variable(name);
  SmallVector<StringRef> lines;
  SplitString(text, lines, "\r\n");
  return {lines.begin(), lines.end()};
}

Options Options::fromEnvironment() {
  Options options{.llvmArguments = linesOfVariable("ASSAY_LLVM_ARGS"),
                  .plugin = variable("ASSAY_LLVM_PLUGIN"),
                  .cacheFolder = variable("ASSAY_FUNCTION_CACHE"),
                  .keepFolder = variable("ASSAY_KEEP"),
                  .keepFunction = variable("ASSAY_KEEP_FUNCTION"),
                  .keepPackages = linesOfVariable("ASSAY_KEEP_PACKAGES")};
  if (std::string level = variable("ASSAY_OPT"); !level.empty()) {
    if (!is_contained({"O0", "O1", "O2", "O3"}, level)) fail("ASSAY_OPT is \"" + level + "\"; use O0, O1, O2 or O3");
    options.level = level[1] - '0';
  }
  std::string workarounds = variable("ASSAY_WORKAROUNDS");
  if (!is_contained({"", "on", "off"}, workarounds))
    fail("ASSAY_WORKAROUNDS is \"" + workarounds + "\"; use on or off");
  options.workarounds = workarounds != "off";
  return options;
}

std::optional<unsigned> limitFor(const Limits &limits, StringRef function) {
  for (StringRef name : {function, StringRef()})
    if (auto limit = limits.find(name.str()); limit != limits.end()) return limit->second;
  return std::nullopt;
}

void Options::initializeLLVM() const {
  for (auto initialize :
       {LLVMInitializeX86TargetInfo, LLVMInitializeX86Target, LLVMInitializeX86TargetMC, LLVMInitializeX86AsmPrinter,
        LLVMInitializeX86AsmParser, LLVMInitializeAArch64TargetInfo, LLVMInitializeAArch64Target,
        LLVMInitializeAArch64TargetMC, LLVMInitializeAArch64AsmPrinter, LLVMInitializeAArch64AsmParser})
    initialize();
  for (auto initialize : {initializeCore, initializeAnalysis, initializeTarget, initializeTransformUtils,
                          initializeScalarOpts, initializeCodeGen})
    initialize(*PassRegistry::getPassRegistry());
  linkAllBuiltinGCs();
  std::vector<const char *> arguments = {"assay-core"};
  append_range(arguments, ownArguments);
  for (const std::string &argument : llvmArguments) arguments.push_back(argument.c_str());
  if (!parseOptions(arguments))
    fail(llvmArguments.empty() ? "this LLVM refused an option that the core sets; the core needs porting"
                               : "LLVM refused an option of ASSAY_LLVM_ARGS");
}

std::string Options::commandFor(StringRef tool, const Twine &first) const {
  std::string command;
  raw_string_ostream out(command);
  out << tool << " ";
  if (!plugin.empty() && tool == "opt") out << "-load-pass-plugin=" << shellWord(plugin) << " ";
  out << first;
  if (tool == "llc") out << " -O" << std::max(level, 1U) << " -relocation-model=pic";
  // The tools take each option once.
  auto nameOf = [](StringRef argument) { return argument.ltrim('-').split('=').first; };
  for (StringRef own : ownArguments)
    if (none_of(llvmArguments, [&](StringRef given) { return nameOf(given) == nameOf(own); })) out << " " << own;
  for (StringRef given : llvmArguments) out << " " << shellWord(given);
  return command;
}

/// A linker's build id is a hash of the content, and is read without touching the other hundred megabytes.
static std::string contentHash(const std::string &path) {
  auto binary = object::ObjectFile::createObjectFile(path);
  if (!binary) fail("cannot read " + path + ": " + toString(binary.takeError()));
  if (object::BuildIDRef id = object::getBuildID(binary->getBinary()); !id.empty()) return toHex(id);
  XXH128_hash_t hash = xxh3_128bits(arrayRefFromStringRef(binary->getBinary()->getData()));
  return utohexstr(hash.high64) + utohexstr(hash.low64);
}

std::string Options::identity() const {
  std::string self = sys::fs::getMainExecutable(nullptr, nullptr);
  std::vector<std::string> parts = {contentHash(self), std::to_string(level), workarounds ? "on" : "off"};
  for (const auto &[function, limit] : passLimits) parts.push_back(std::to_string(limit) + ":" + function);
  for (const auto &[function, limit] : stepLimits) parts.push_back(std::to_string(limit) + " steps:" + function);
  // With a static LLVM there is no such symbol to find, or it is in the core itself.
  Dl_info library{}, own{};
  dladdr(dlsym(RTLD_NEXT, "LLVMContextCreate"), &library);
  dladdr(reinterpret_cast<void *>(&catchFailures), &own);
  if (library.dli_fname && library.dli_fbase != own.dli_fbase) parts.push_back(contentHash(library.dli_fname));
  parts.push_back(plugin.empty() ? "" : contentHash(plugin));
  append_range(parts, llvmArguments);
  return toHex(BLAKE3::hash<16>(arrayRefFromStringRef(join(parts, "\n"))), true);
}

} // namespace assay
