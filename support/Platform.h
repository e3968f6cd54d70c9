// An operating system and an architecture, spelled as Go spells them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assay {

struct Platform {
  std::string os, arch;

  static Platform host();
  /// The platforms that assay runs on. Only there can tests run, and so give evidence.
  static const std::vector<Platform> &hosts();
  /// Every platform that assay compiles for.
  static const std::vector<Platform> &targets();
  /// Reads "linux/amd64", in any letter case. Anything outside targets() is bad input.
  static Platform parse(std::string_view text);

  /// "linux/amd64", or with another separator: file names use '-', and Go's tool folder '_'.
  std::string str(char separator = '/') const { return os + separator + arch; }

  auto operator<=>(const Platform &) const = default;
};

} // namespace assay
