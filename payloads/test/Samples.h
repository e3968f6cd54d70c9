// Small stand-ins for what the tests store and move, and a scratch home for each test.
#pragma once

#include "payloads/Staging.h"
#include "payloads/Store.h"
#include "payloads/net/Network.h"
#include "payloads/test/fixtures/GitHubServer.h"
#include "support/Sha256.h"
#include "support/test/Expect.h"

#include <csignal>
#include <sys/wait.h>

namespace assay {

/// Backs off in milliseconds, and yet waits long enough for a loaded machine.
inline const Network testNetwork = {std::chrono::seconds(6), GitHubServer::token};

struct ScratchStore : private TemporaryFolder, Store {
  ScratchStore() : Store(Home::at(TemporaryFolder::path() / "home")) {}
  fs::path scratch(const std::string &name) const { return TemporaryFolder::path() / name; }
  /// Everything that a command could see.
  FileList visible() const {
    FileList files = exists(home().state) ? listFiles(home().state) : FileList();
    std::erase_if(files,
                  [](const auto &file) { return file.first.starts_with("staging/") || file.first.ends_with(".lock"); });
    return files;
  }
};

/// Writes a whole payload of a few files. `edit` changes its manifest before the identity is computed.
inline Manifest writeSamplePayload(const fs::path &folder, const std::function<void(Manifest &)> &edit = {}) {
  std::string noise; // does not compress, so that a download has a middle
  for (int i = 0; i < 2000; ++i) noise += sha256(std::to_string(i));
  writeFileAtomically(folder / "bin/assay-core", noise);
  fs::permissions(folder / "bin/assay-core", fs::perms::owner_exec, fs::perm_options::add);
  writeFileAtomically(folder / "go/test/\xC3\x9E"
                               "foo.go",
                      "package p\n");
  create_symlink("../bin/assay-core", folder / "go/core");
  Manifest manifest = {.name = "assay-llvm22.1.8-20261225T110000Z",
                       .date = "20261225T110000Z",
                       .host = Platform::host(),
                       .llvm = {.version = "22.1.8", .repo = "llvm/llvm-project", .revision = std::string(40, 'a')},
                       .goVersion = "1.26.3",
                       .compilerSources = "sources",
                       .link = "shared",
                       .files = listFiles(folder)};
  if (edit) edit(manifest);
  manifest.identity = identityOf(manifest);
  writeFileAtomically(folder / manifestFile, toJson(manifest));
  return manifest;
}

inline Payload storeSamplePayload(const Store &store, const std::function<void(Manifest &)> &edit = {}) {
  Staging staging(store.home());
  writeSamplePayload(staging.tree(), edit);
  return store.add(staging.tree());
}

inline Platform otherHost() { return {"linux", Platform::host().arch == "amd64" ? "arm64" : "amd64"}; }

/// Runs `work` in a child process, and sends it SIGKILL as soon as `reached` holds.
inline void killWhen(const std::function<void()> &work, const std::function<bool()> &reached) {
  pid_t child = fork();
  if (child == 0) {
    try {
      work();
    } catch (const std::exception &failure) {
      std::fprintf(stderr, "%s\n", failure.what());
    }
    _exit(0);
  }
  while (!reached()) {
    ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0) << "the work ended before it could be killed";
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

} // namespace assay
