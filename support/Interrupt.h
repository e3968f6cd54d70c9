// Ctrl-C must unwind the stack, so that every child process and temporary folder is cleaned up by its owner. The signal
// handler only sets a flag; whatever waits looks at the flag and throws.
#pragma once

#include <chrono>
#include <exception>

namespace assay {

/// Not an Error, so that code which handles failures does not swallow it.
class Interrupted : public std::exception {
public:
  const char *what() const noexcept override { return "interrupted"; }
};

/// Handles SIGINT, SIGTERM and SIGHUP, and ignores SIGPIPE. A second signal of one kind ends the process at once.
void installInterruptHandler();

/// The signal that asked the process to stop, or 0.
int interruptSignal();

void throwIfInterrupted();

void sleepUnlessInterrupted(std::chrono::milliseconds duration);

} // namespace assay
