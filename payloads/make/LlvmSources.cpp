// Fetches in a child process, because libgit2 1.5 has no timeout.
#include "payloads/make/LlvmSources.h"

#include "payloads/make/LlvmInstall.h"
#include "support/Error.h"
#include "support/Interrupt.h"
#include "support/Process.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <sstream>

namespace assay {
namespace {

/// A killed command may have left git's lock files. Our own lock says that it is gone.
GitRepository openMirror(const fs::path &folder) {
  if (exists(folder / ".git"))
    for (const std::string &path : pathsBelow(folder / ".git"))
      if (path.ends_with(".lock") || path.starts_with("objects/pack/pack_git2_")) fs::remove(folder / ".git" / path);
  return GitRepository::openOrCreate(folder);
}

ProcessResult fetchWithDeadline(const fs::path &folder, const std::string &url, const std::string &refspec,
                                const Network &network) {
  Progress progress("fetching LLVM");
  auto show = [&](std::string_view chunk) {
    uint64_t done = 0, total = 0;
    if (std::istringstream(std::string(chunk)) >> done >> total && total > 0) progress.update(done, total, "objects");
  };
  auto child = [&] {
    std::chrono::steady_clock::time_point lastReport;
    GitRepository::openOrCreate(folder).fetch(url, refspec, [&](uint64_t done, uint64_t total) {
      if (std::chrono::steady_clock::now() - lastReport < std::chrono::milliseconds(100)) return;
      lastReport = std::chrono::steady_clock::now();
      writeAll(FileDescriptor(dup(STDOUT_FILENO)), fmt::format("{} {}\n", done, total), "a pipe");
    });
    return 0;
  };
  // Indexing gigabytes is silent for a while, so git gets more patience than a download.
  return runProcess(
      {.argv = {"fetch", refspec}, .silenceTimeout = network.timeout * 5, .onOutput = show, .body = child});
}

} // namespace

LlvmSources::LlvmSources(fs::path folder, Pin pin, const Network &network)
    : folder(std::move(folder)), pin(std::move(pin)), repository(openMirror(this->folder)) {
  if (repository.commit(this->pin.revision) != this->pin.revision) fetch(network);
}

void LlvmSources::fetch(const Network &network) {
  note(fmt::format("fetching {} from {}", pin.revision, displayUrl(pin.gitUrl)));
  // Not every server gives out a commit by its id, and a pull request's ref can lag behind the API.
  std::string ref = pin.number ? fmt::format("refs/pull/{}/head", pin.number) : "refs/heads/" + pin.base;
  std::vector<std::string> refspecs = {fmt::format("+{0}:refs/pins/{0}", pin.revision),
                                       fmt::format("+{0}:{0}-seen", ref)};
  if (!pin.number) refspecs.emplace_back("+refs/tags/*:refs/tags/*");
  ProcessResult last;
  for (int attempt = 1; attempt <= Network::attempts; ++attempt) {
    if (attempt > 1) sleepUnlessInterrupted(network.backoff(attempt - 1));
    for (const std::string &refspec : refspecs) {
      last = fetchWithDeadline(folder, pin.gitUrl, refspec, network);
      if (last.timedOut)
        throw environmentError("{} stalled; check the network, and run the command again", displayUrl(pin.gitUrl));
      repository = openMirror(folder);
      if (repository.commit(pin.revision) == pin.revision) return;
    }
  }
  if (!last.succeeded())
    throw environmentError("cannot fetch from {}: {}", displayUrl(pin.gitUrl),
                           last.errors.empty() ? last.describe() : trim(last.errors));
  throw refusal("{} no longer offers the pinned {}: {} has moved to {}; run `assay pin` again", displayUrl(pin.gitUrl),
                pin.revision, ref, repository.commit(ref + "-seen").value_or("nothing"));
}

std::string LlvmSources::version() const {
  for (const char *path : {"cmake/Modules/LLVMVersion.cmake", "llvm/CMakeLists.txt"}) // it moved in LLVM 19
    if (std::optional<std::string> version = llvmVersionIn(repository.fileAt(pin.revision, path).value_or("")))
      return *version;
  throw badInput("{} is not llvm-project: cmake/Modules/LLVMVersion.cmake is missing or names no version",
                 pin.describe());
}

void LlvmSources::checkOut() {
  note("checking out " + pin.revision);
  repository.checkOut(pin.revision);
  prove();
}

void LlvmSources::prove() const {
  std::vector<std::string> changes = repository.changes();
  if (repository.commit("HEAD") != pin.revision) changes.insert(changes.begin(), "HEAD");
  if (!changes.empty())
    throw refusal(
        "{} is dirty: {} differs from the pinned {}; run the command again, and leave that folder alone meanwhile",
        folder.string(), changes[0], pin.revision);
}

} // namespace assay
