// From a recipe to a stored payload.
#include "payloads/make/Builder.h"

#include "payloads/GoSources.h"
#include "payloads/Staging.h"
#include "payloads/make/BuildLog.h"
#include "payloads/make/Libraries.h"
#include "payloads/make/Licences.h"
#include "payloads/make/LlvmBuild.h"
#include "payloads/make/LlvmInstall.h"
#include "payloads/make/SmokeTest.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Sha256.h"
#include "support/Time.h"

#include <ctime>

namespace assay {
namespace {

/// Nothing when the recipe asks for a revision.
std::optional<LlvmInstall> installedLlvm(const Recipe &recipe) {
  const std::string &wanted = recipe.pin.installedVersion;
  if (recipe.llvmPrefix.empty() && wanted.empty()) return std::nullopt;
  LlvmInstall llvm = recipe.llvmPrefix.empty() ? LlvmInstall::find(wanted) : LlvmInstall::inspect(recipe.llvmPrefix);
  recipe.compiler.requireSupport(llvm.origin.version, llvm.prefix);
  if (recipe.llvmPrefix.empty() && llvm.origin.version != wanted) {
    std::string mismatch =
        fmt::format("the lock names LLVM {}, and {} is {}", wanted, llvm.prefix.string(), llvm.origin.version);
    if (recipe.exactVersion) throw environmentError("{}; install that version, or update the lock", mismatch);
    note(mismatch);
  }
  return llvm;
}

LlvmInstall pinnedLlvm(const Store &store, const Recipe &recipe, const Remotes &remotes, const Network &network) {
  const Pin &pin = recipe.pin;
  const std::string key = recipe.llvmOptions.keyFor(pin.revision);
  fs::path prefix = store.llvmPrefix(key);
  if (!exists(prefix) && !fetchLlvm(store, remotes, key))
    buildLlvm(store, pin, recipe.llvmOptions, recipe.compiler, network);
  LlvmInstall llvm = LlvmInstall::inspect(prefix);
  if (llvm.origin.key() != key)
    throw refusal("{} was changed after it was stored; remove it, and run the command again", prefix.string());
  recipe.compiler.requireSupport(llvm.origin.version, pin.describe());
  llvm.origin.pullRequest = pin.number;
  return llvm;
}

/// Completes the identity too.
void setGoSources(Manifest &manifest, const std::string &sources, const Recipe &recipe) {
  manifest.goSources = sources;
  manifest.goDirty = sources != knownGoSources(manifest.goVersion) && sources != recipe.lockedGoSources;
  manifest.identity = identityOf(manifest);
}

/// All of the manifest that is known before anything is built.
Manifest plannedManifest(const Recipe &recipe, const std::optional<LlvmInstall> &installed) {
  Manifest manifest = {.kind = recipe.dev ? PayloadKind::Dev : PayloadKind::Built,
                       .date = recipe.pin.date,
                       .host = Platform::host(),
                       .targets = Platform::targets(),
                       .llvm = installed ? installed->origin
                                         : LlvmOrigin{.revision = recipe.pin.revision, .options = recipe.llvmOptions},
                       .mergeBase = recipe.pin.mergeBase,
                       .llvmPrefix = recipe.dev && installed ? installed->prefix : "",
                       .goVersion = recipe.goVersion,
                       .assayRevision = recipe.compiler.revision,
                       .compilerSources = recipe.compiler.hash,
                       .compilerDirty = recipe.compiler.dirty,
                       .buildType = "Release",
                       .link = recipe.link};
  setGoSources(manifest, recipe.goSources, recipe);
  return manifest;
}

/// Says whose fault it is that the core does not compile. A change to LLVM may well change its API, and is none the
/// worse for that.
std::string failureOfCore(const CompilerSources &compiler, const LlvmOrigin &llvm) {
  const bool isChangedLlvm = llvm.dirty || !llvm.revision.empty();
  const bool needsPorting = compiler.isOlderThan(llvm.version) || (isChangedLlvm && !compiler.dirty);
  return fmt::format("{}the compiler does not build against LLVM {}",
                     needsPorting ? "the core needs porting, and this is no verdict on LLVM: " : "", llvm.describe());
}

/// Installs the core and the bridged compiler into `tree`, from a build tree that is kept for the next time.
void installCompiler(const Home &home, const Recipe &recipe, const LlvmInstall &llvm, const GoRoot &go,
                     const fs::path &tree) {
  // A package's files keep their old times through an upgrade, so Ninja cannot be trusted to notice one.
  // CMake refuses a build folder that has moved, as a restored cache may have.
  std::string key = Sha256()
                        .field(home.cache.string())
                        .field(llvm.prefix.string())
                        .field(llvm.origin.dirty ? "" : llvm.origin.build)
                        .field(go.path.string())
                        .field(go.version)
                        .field(recipe.link)
                        .finish();
  fs::path folder = home.cache / "compiler" / key.substr(0, 16);
  FileLock building(folder / "lock");
  CompilerSources project = recipe.compiler;
  // With the layout of a checkout, ccache can share the core's objects with the checkout's own build.
  project.files["CMakeLists.txt"] =
      "cmake_minimum_required(VERSION 3.25)\nproject(payload C CXX)\nadd_subdirectory(compiler)\n";
  project.copyTo(folder);
  const BuildLog log(folder, building);
  const std::string failure =
      "the compiler does not build against LLVM " + llvm.origin.describe() + " and Go " + go.version;
  const std::string ofCore = failureOfCore(recipe.compiler, llvm.origin);
  log.configure(
      {"configuring the compiler", recipe.compiler.isOlderThan(llvm.origin.version) ? ofCore : failure}, folder,
      folder / "build", recipe.compiler.newestLlvm,
      {"-DCMAKE_BUILD_TYPE=Release", "-DBUILD_TESTING=OFF", "-DLLVM_DIR=" + llvm.cmakeFolder().string(),
       "-DCMAKE_PREFIX_PATH=" + llvm.prefix.string(), "-DASSAY_GO_ROOT=" + go.path.string(),
       "-DASSAY_LLVM_LINK=" + recipe.link,
       // DT_RPATH, unlike DT_RUNPATH, also serves the libraries' own needs, and LD_LIBRARY_PATH cannot override it.
       "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--disable-new-dtags"});
  log.run({"building the core", ofCore}, {"ninja", "-C", folder / "build", "assay-core"});
  log.run({"building the bridge", "the bridge does not build against Go " + go.version},
          {"ninja", "-C", folder / "build"});
  log.run({"installing the compiler", failure}, {"cmake", "--install", folder / "build", "--prefix", tree});
}

std::string secondAfter(const std::string &date) {
  std::tm parts = {};
  strptime(date.c_str(), "%Y%m%dT%H%M%SZ", &parts);
  return timestamp(std::chrono::system_clock::from_time_t(timegm(&parts) + 1));
}

/// `stem` is the name up to its date. One pin can yield several payloads, and each needs a name of its own.
Payload seal(const Store &store, const Staging &staging, Manifest manifest, const std::string &stem) {
  manifest.files = listFiles(staging.tree());
  smokeTest({staging.tree(), manifest}, store.home());
  FileLock naming(store.home().state / "names.lock");
  while (exists(store.folder() / (stem + manifest.date))) manifest.date = secondAfter(manifest.date);
  manifest.name = manifest.kind == PayloadKind::Dev ? "dev" : stem + manifest.date;
  writeFileAtomically(staging.tree() / manifestFile, toJson(manifest));
  return store.add(staging.tree());
}

std::optional<Payload> alreadyStored(const Store &store, const Manifest &planned) {
  std::optional<Payload> stored = store.findByIdentity(planned.identity);
  // Sources that were committed since have the same identity, and deserve a payload that is not marked dirty.
  // So does a Go that the lock has since vouched for.
  if (!stored || (stored->manifest.compilerDirty && !planned.compilerDirty) ||
      stored->manifest.goDirty != planned.goDirty ||
      (!planned.llvmPrefix.empty() && stored->manifest.llvmPrefix != planned.llvmPrefix))
    return std::nullopt;
  stored->verify();
  note("the store already has this payload");
  return stored;
}

std::optional<Payload> alreadyPublished(const Store &store, const Manifest &planned, const Remotes &remotes) {
  if (planned.kind == PayloadKind::Dev || planned.llvm.dirty || planned.compilerDirty || planned.goDirty)
    return std::nullopt;
  try {
    return fetchByIdentity(store, remotes, planned.identity);
  } catch (const Error &error) {
    throw Error(error.code(), std::string(error.what()) + "\nTo build it here instead, add --no-remotes.");
  }
}

/// A folder of the stored payload that dev shares its unchanged files with; empty if there is none.
fs::path twinOfDev(const Store &store, const Manifest &planned, const char *folder) {
  if (planned.kind != PayloadKind::Dev) return {};
  fs::path twin;
  for (const Payload &payload : store.list())
    if (payload.manifest.kind != PayloadKind::Adopted && payload.manifest.goVersion == planned.goVersion &&
        twin.filename() != "dev")
      twin = payload.root;
  return twin.empty() ? twin : twin / folder;
}

} // namespace

std::string identityOf(const Recipe &recipe) { return plannedManifest(recipe, installedLlvm(recipe)).identity; }

fs::path provideLlvm(const Store &store, const Recipe &recipe, const Remotes &remotes, const Network &network) {
  std::optional<LlvmInstall> installed = installedLlvm(recipe);
  return (installed ? *installed : pinnedLlvm(store, recipe, remotes, network)).prefix;
}

fs::path placeOfLlvm(const Store &store, const Recipe &recipe) {
  std::optional<LlvmInstall> installed = installedLlvm(recipe);
  return installed ? installed->prefix : store.llvmPrefix(recipe.llvmOptions.keyFor(recipe.pin.revision));
}

Payload buildPayload(const Store &store, const Recipe &recipe, const Remotes &remotes, const Network &network) {
  std::optional<LlvmInstall> installed = installedLlvm(recipe);
  Manifest manifest = plannedManifest(recipe, installed);
  FileLock oneBuilder(store.home().cache / "locks" / manifest.identity);
  if (std::optional<Payload> stored = alreadyStored(store, manifest)) return *stored;
  if (std::optional<Payload> fetched = alreadyPublished(store, manifest, remotes)) return *fetched;

  GoRoot go = recipe.goRoot.empty() ? GoRoot::find(recipe.goVersion) : GoRoot::open(recipe.goRoot);
  LlvmInstall llvm = installed ? *installed : pinnedLlvm(store, recipe, remotes, network);
  manifest.llvm = llvm.origin;
  if (recipe.dev) {
    manifest.llvmPrefix = llvm.prefix;
    manifest.llvmStamp = llvm.stamp;
  }
  if (recipe.compiler.isOlderThan(llvm.origin.version))
    note(fmt::format("trying LLVM {}; the core is known to work up to {}", llvm.origin.version,
                     recipe.compiler.newestLlvm));

  Staging staging(store.home());
  Payload draft = {staging.tree(), {}};
  go.copyTo(draft.goRoot(), twinOfDev(store, manifest, "go"));
  // The copy is what counts: a record's recipe may expect other sources than this machine has.
  setGoSources(manifest, hashOfGoSources(draft.goRoot()), recipe);
  fs::path tools = draft.goRoot() / "pkg/tool" / manifest.host.str('_');
  if (!exists(tools / "compile") || exists(tools / "compile-stock"))
    throw badInput("{} is not a stock Go root for {}; give another with --go-root", go.path.string(),
                   manifest.host.str());
  fs::rename(tools / "compile", tools / "compile-stock");
  installCompiler(store.home(), recipe, llvm, go, draft.root);
  std::map<std::string, fs::path> origins =
      bundleLibraries(draft.core(), llvm.prefix / "lib", twinOfDev(store, manifest, "lib"));
  origins["go"] = go.path / "VERSION";
  // Even with a shared library, the core holds the code of LLVM's headers.
  origins["bin/assay-core"] = canonical(llvm.cmakeFolder() / "LLVMConfig.cmake");
  gatherLicences(draft.root, origins);
  return seal(store, staging, manifest, "assay-llvm" + llvm.origin.version + "-");
}

Payload adoptSdk(const Store &store, const GoRoot &sdk, const std::vector<std::string> &goFlags) {
  for (const std::string &flag : goFlags)
    if (!flag.starts_with('-') || flag.find_first_of("'\t\n") != std::string::npos)
      throw badInput("\"{}\" cannot go into GOFLAGS; write each flag as -name=value, with no single quote", flag);
  Staging staging(store.home());
  sdk.copyTo(staging.tree() / "go");
  Manifest manifest = {.kind = PayloadKind::Adopted,
                       .date = timestamp(),
                       .host = Platform::host(),
                       .targets = Platform::targets(),
                       .goVersion = sdk.version,
                       .compilerSources = hashOf(listFiles(staging.tree())),
                       .goFlags = goFlags};
  manifest.identity = identityOf(manifest);
  if (std::optional<Payload> stored = alreadyStored(store, manifest)) return *stored;
  return seal(store, staging, manifest, "adopted-go" + sdk.version + "-");
}

} // namespace assay
