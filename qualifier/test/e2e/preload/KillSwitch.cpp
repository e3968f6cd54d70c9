// Preloaded into assay, this kills it with SIGKILL just before its KILL_AT-th step of changing a file. Counting up from
// 1 tries every state that a kill can leave on the disk.
#include <dlfcn.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace {

std::atomic<long> steps = 0;

template <class... Arguments> int stepThen(const char *name, Arguments... arguments) {
  const char *fatal = std::getenv("KILL_AT");
  if (fatal && ++steps == std::strtol(fatal, nullptr, 10)) std::raise(SIGKILL);
  return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

extern "C" int fsync(int file) { return stepThen("fsync", file); }
extern "C" int rename(const char *from, const char *to) noexcept { return stepThen("rename", from, to); }
