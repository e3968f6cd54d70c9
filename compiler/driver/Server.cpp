#include "driver/Server.h"

#include "driver/Compile.h"
#include "driver/FunctionCache.h"
#include "driver/Options.h"
#include "driver/Stages.h"
#include "ir/Failure.h"
#include "ssa/Function.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"

#include <iostream>
#include <mutex>
#include <unistd.h>

using namespace llvm;

namespace assay {

/// Several of LLVM's passes recurse as deep as a function is long. Untouched pages cost nothing.
static constexpr unsigned stackBytes = 1U << 30;

void serve(const Options &options, StringRef package, unsigned threads) {
  FunctionCache cache(options.cacheFolder, options.cacheFolder.empty() ? "" : options.identity());
  // Whatever LLVM or a plugin prints must not land among the replies.
  raw_fd_ostream replies(dup(STDOUT_FILENO), true);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::ios::sync_with_stdio(false);
  std::mutex reading, writing;
  auto receive = [&](uint64_t &number, std::string &exported) {
    std::scoped_lock lock(reading);
    size_t size = 0;
    if (!(std::cin >> number >> size).ignore()) return false;
    exported.resize(size);
    return static_cast<bool>(std::cin.read(exported.data(), static_cast<std::streamsize>(size)));
  };
  auto work = [&] {
    uint64_t number = 0;
    for (std::string exported; receive(number, exported);) {
      Blame blame(exported, true);
      Stages stages(options, package, exported);
      const bool isWatched = stages.isWanted() || options.diagnoses;
      // A quarter of std's functions differ from another only in names, and are then found in the cache.
      const std::string text = isWatched || options.mayLookAtNames() ? exported : ssa::withoutNames(exported);
      auto make = [&] { return compile(text, options, stages); };
      std::string reply = isWatched ? make() : cache.get(text, make);
      std::scoped_lock lock(writing);
      replies << number << " " << reply.size() << "\n" << reply;
      replies.flush();
    }
  };
  std::vector<llvm::thread> workers;
  workers.reserve(threads);
  for (unsigned i = 0; i < threads; i++) workers.emplace_back(std::optional(stackBytes), work);
  for (llvm::thread &worker : workers) worker.join();
}

void listFunctions(const Options &options, StringRef exports) {
  raw_fd_ostream listings(dup(STDOUT_FILENO), true);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  auto work = [&] {
    bool isWarm = false;
    for (StringRef exported : split(exports, StringRef("\0", 1))) {
      Blame blame(exported, false);
      // The first function would also pay for loading LLVM.
      if (!std::exchange(isWarm, true)) list(exported, options);
      const Listing listing = list(exported, options);
      listings << listing.time.count() << '\0' << listing.ir << '\0' << listing.assembly << '\0';
    }
  };
  llvm::thread(std::optional(stackBytes), work).join();
}

} // namespace assay
