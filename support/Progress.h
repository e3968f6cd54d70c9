// Tells a waiting person what is going on, on stderr: a live bar on a terminal, plain lines in a log. Safe to use from
// any thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace assay {

/// One line on stderr, above the bar if there is one.
void note(std::string_view line);

/// One that can show a bar.
bool isTerminal(int descriptor);

/// Whether the descriptor is a terminal that takes colour; honours NO_COLOR.
bool wantsColor(int descriptor);

class Progress {
public:
  explicit Progress(std::string title);
  Progress(const Progress &) = delete;
  ~Progress();

  /// A log gets at most one line every ten seconds.
  void update(uint64_t done, uint64_t total, std::string_view detail = {});

private:
  std::string title;
  std::chrono::steady_clock::time_point lastShown;
};

} // namespace assay
