// LLVM's CMake settings, and the order of the steps.
#include "payloads/make/LlvmBuild.h"

#include "payloads/Staging.h"
#include "payloads/make/BuildLog.h"
#include "payloads/make/LlvmSources.h"

namespace assay {
namespace {

// A prefix is known by its revision alone. A change here needs a new parcel key in ship/Parcel.cpp.
const std::vector<std::string> llvmSettings = {
    "-DCMAKE_BUILD_TYPE=Release", "-DLLVM_TARGETS_TO_BUILD=X86;AArch64",
    // One prefix serves both links: the static libraries are installed beside the shared one.
    "-DLLVM_BUILD_LLVM_DYLIB=ON", "-DLLVM_LINK_LLVM_DYLIB=ON", "-DLLVM_ENABLE_RTTI=ON",
    // FileCheck, for the lit tests.
    "-DLLVM_INSTALL_UTILS=ON",
    // Otherwise every new revision rebuilds whatever includes its number.
    "-DLLVM_APPEND_VC_REV=OFF",
    // Nothing that the core does not need, and nothing that depends on what this machine has.
    "-DLLVM_INCLUDE_TESTS=OFF", "-DLLVM_INCLUDE_BENCHMARKS=OFF", "-DLLVM_INCLUDE_EXAMPLES=OFF",
    "-DLLVM_INCLUDE_DOCS=OFF", "-DLLVM_ENABLE_BINDINGS=OFF", "-DLLVM_ENABLE_ZLIB=OFF", "-DLLVM_ENABLE_ZSTD=OFF",
    "-DLLVM_ENABLE_LIBXML2=OFF", "-DLLVM_ENABLE_LIBEDIT=OFF", "-DLLVM_ENABLE_LIBPFM=OFF"};

} // namespace

void buildLlvm(const Store &store, const Pin &pin, const CompilerSources &compiler, const Network &network) {
  fs::path folder = store.home().cache / "llvm", prefix = store.llvmPrefix(pin.revision);
  FileLock building(folder / "lock");
  if (exists(prefix)) return; // the command that we waited for built it

  LlvmSources sources(folder / "source", pin, network);
  std::string version = sources.version();
  compiler.requireSupport(version, pin.describe());
  sources.checkOut();

  Staging staging(store.home());
  BuildLog log(folder, "LLVM does not build at " + pin.describe());
  log.configure("configuring LLVM", folder / "source/llvm", folder / "build", compiler.llvmMajor, llvmSettings);
  log.run("building LLVM", {"ninja", "-C", folder / "build"});
  log.run("installing LLVM", {"cmake", "--install", folder / "build", "--prefix", staging.tree()});
  sources.prove();

  PrefixManifest manifest = {
      {.version = version, .repo = pin.repo, .revision = pin.revision}, Platform::host(), listFiles(staging.tree())};
  writeFileAtomically(staging.tree() / prefixManifestFile, toJson(manifest));
  store.addLlvm(staging.tree(), pin.revision);
}

} // namespace assay
