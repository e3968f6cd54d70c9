// A payload's go command, set up for one platform and one set of options. Its environment is made from nothing, so no
// setting of the user's can change a verdict unseen.
#pragma once

#include "payloads/Payload.h"
#include "qualifier/record/Plan.h"
#include "support/Process.h"

namespace assay {

/// Which compiler makes the code: the one under test, or Go's own, for the baseline.
enum class Side { Llvm, Stock };

class BuildWatch;

struct Go {
  Payload payload;
  Home home;
  Platform platform = Platform::host();
  BuildOptions build;
  /// Where it runs, which decides the module; empty for the current folder.
  fs::path directory;
  Side side = Side::Llvm;
  /// For the go command's temporary files, which it leaves behind when it is killed; empty for the usual place.
  fs::path scratch;
  /// Each archive then says what LLVM made of its functions.
  bool takesInventory = false;
  /// For benchmarks: GOAMD64, and a CPU profile that guides the build. Empty for Go's defaults.
  std::string amd64Level;
  fs::path guidingProfile;
  /// Hears how far its compilations are.
  BuildWatch *watch = nullptr;

  /// Of the payload that --payload names, for this machine and the current folder.
  static Go ofPayload(const std::string &flag);
  Go asStock() const;
  /// With these options, and in the workspace around its folder unless they forbid that.
  Go withBuild(const BuildOptions &options) const;
  /// Sees the packages as a run with these needs would.
  Go withNeeds(const Needs &needs) const { return withBuild(build.with(needs)); }
  fs::path folder() const { return directory.empty() ? fs::current_path() : directory; }

  /// Its binaries can show which compiler made each function.
  bool isAttested() const { return side == Side::Llvm && payload.manifest.kind != PayloadKind::Adopted; }

  /// An option or a plugin that LLVM does not take is bad input. A dev payload must be as new as its LLVM.
  void requireUsable() const;

  /// A hash of the core, LLVM, the plugin and the options, as they are now.
  std::string identityOfCore() const;

  /// The payload's identity, and the content of the plugin.
  std::string compilerIdentity() const;

  /// For a build. Only this has the tags and -race, which `go test` does not hand down either. At scope `package` the
  /// compiler's settings travel as flags of that package instead, which leaves what Go has cached of its dependencies
  /// valid.
  Environment environment() const;
  /// For a process that may start `go` itself, and whose packages in scope are these.
  Environment environmentFor(const std::vector<std::string> &packages) const;

  ProcessOptions command(const std::vector<std::string> &arguments) const;
};

/// The ASSAY_* variables for these options, as docs/compiler-interface.md defines them.
Environment compilerSettings(const BuildOptions &build, const std::vector<std::string> &packages);

/// Tells qemu where the target's C library is, if what `go` builds with these variables may need it.
void addEmulatorLibraries(const Go &go, Environment &variables);

/// Has a test binary name that library itself, since it may start itself again with an empty environment. Each flag
/// ends in a space.
std::string linkerFlagsForEmulator(const Go &go);

} // namespace assay
