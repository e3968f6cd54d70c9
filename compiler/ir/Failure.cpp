#include "ir/Failure.h"

#include "ir/Reproducer.h"
#include "ssa/Function.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <cstdlib>

using namespace llvm;

namespace assay {

static thread_local StringRef blamedText;
static thread_local bool wantsReproducer;

Blame::Blame(StringRef exported, bool leaveReproducer) {
  blamedText = exported;
  wantsReproducer = leaveReproducer;
}

Blame::~Blame() { blamedText = {}; }

static void report(const Twine &problem) {
  std::string message = "assay-core: ";
  raw_string_ostream out(message);
  if (!blamedText.empty()) out << "cannot compile " << ssa::nameIn(blamedText) << ": ";
  out << problem << "\n";
  if (std::string folder = !blamedText.empty() && wantsReproducer ? leaveReproducer(blamedText) : ""; !folder.empty())
    out << "assay-core: to replay this without Go, run " << folder << "/replay\n";
  errs() << message;
}

void fail(const Twine &problem) {
  report(problem);
  // Other threads are still inside LLVM, so no destructor may run.
  std::_Exit(2);
}

void catchFailures() {
  install_fatal_error_handler([](void *, const char *reason, bool) { fail(Twine("LLVM: ") + reason); });
  // These print in order: the function, which becomes a report's one line, then the pass, then the stack.
  sys::AddSignalHandler([](void *) { report("the core crashed"); }, nullptr);
  setBugReportMsg("");
  EnablePrettyStackTrace();
  sys::PrintStackTraceOnErrorSignal("assay-core");
}

} // namespace assay
