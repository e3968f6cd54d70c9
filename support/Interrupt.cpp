// The flag behind Ctrl-C.
#include "support/Interrupt.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <thread>

namespace assay {
namespace {

std::atomic<int> receivedSignal = 0;

void noteSignal(int number) { receivedSignal = number; }

} // namespace

void installInterruptHandler() {
  struct sigaction action = {};
  action.sa_handler = noteSignal;
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited = {};
    sigaction(number, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(number, &action, nullptr); // nohup keeps its meaning
  }
  std::signal(SIGPIPE, SIG_IGN);
}

int interruptSignal() { return receivedSignal; }

void throwIfInterrupted() {
  if (interruptSignal() != 0) throw Interrupted();
}

void sleepUnlessInterrupted(std::chrono::milliseconds duration) {
  constexpr std::chrono::milliseconds slice{50};
  for (; duration.count() > 0; duration -= slice) {
    throwIfInterrupted();
    std::this_thread::sleep_for(std::min(duration, slice));
  }
  throwIfInterrupted();
}

} // namespace assay
