// The list of platforms.
#include "support/Platform.h"

#include "support/Error.h"
#include "support/Text.h"

namespace assay {

Platform Platform::host() {
#if defined(__linux__) && defined(__x86_64__)
  return {"linux", "amd64"};
#elif defined(__linux__) && defined(__aarch64__)
  return {"linux", "arm64"};
#else
#error "assay runs on linux/amd64 and linux/arm64"
#endif
}

const std::vector<Platform> &Platform::hosts() {
  static const std::vector<Platform> platforms = {{"linux", "amd64"}, {"linux", "arm64"}};
  return platforms;
}

const std::vector<Platform> &Platform::targets() {
  static const std::vector<Platform> platforms = {{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "arm64"}};
  return platforms;
}

Platform Platform::parse(std::string_view text) {
  std::vector<std::string> known;
  for (const Platform &platform : targets()) {
    if (platform.str() == toLower(trim(text))) return platform;
    known.push_back(platform.str());
  }
  throw badInput("\"{}\" is not a supported platform; use {}", text, join(known, " or "));
}

} // namespace assay
