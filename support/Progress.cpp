// Stderr is one resource, so the bar that is on it is one piece of state.
#include "support/Progress.h"

#include "support/Environment.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <mutex>

namespace assay {
namespace {

using namespace std::chrono_literals;

std::mutex stderrMutex;
std::string shownBar;

size_t terminalWidth() {
  winsize size = {};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void redraw(const std::string &lines, const std::string &bar) {
  std::string text = (shownBar.empty() ? "" : "\r\x1b[K") + lines + bar;
  std::fwrite(text.data(), 1, text.size(), stderr);
  shownBar = bar;
}

} // namespace

void note(std::string_view line) {
  std::scoped_lock lock(stderrMutex);
  redraw(std::string(line) + "\n", shownBar);
}

bool isTerminal(int descriptor) { return isatty(descriptor) && environmentVariable("TERM") != "dumb"; }

bool wantsColor(int descriptor) { return isTerminal(descriptor) && !environmentVariable("NO_COLOR"); }

Progress::Progress(std::string title) : title(std::move(title)), lastShown(std::chrono::steady_clock::now()) {}

Progress::~Progress() {
  std::scoped_lock lock(stderrMutex);
  redraw("", "");
}

void Progress::update(uint64_t done, uint64_t total, std::string_view detail) {
  std::scoped_lock lock(stderrMutex);
  bool live = isTerminal(STDERR_FILENO);
  auto now = std::chrono::steady_clock::now();
  if (now - lastShown < (live ? 100ms : 10s)) return;
  lastShown = now;
  std::string count = fmt::format("{}/{}{}{}", done, total, detail.empty() ? "" : " ", detail);
  if (!live) return redraw(fmt::format("{}: {}\n", title, count), "");
  constexpr uint64_t width = 20;
  uint64_t filled = total == 0 ? 0 : std::min(done, total) * width / total;
  redraw("",
         fmt::format("{} [{:<{}}] {}", title, std::string(filled, '='), width, count).substr(0, terminalWidth() - 1));
}

} // namespace assay
