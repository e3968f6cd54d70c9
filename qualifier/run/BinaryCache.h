// Keeps the test binaries that were linked last, with what their inspection found. Linking takes longer than most
// packages' tests. A damaged entry is a miss.
#pragma once

#include "qualifier/record/Result.h"
#include "support/Files.h"

#include <optional>

namespace assay {

/// Of a binary that passed its inspection.
struct BinaryFacts {
  std::string sha256;
  FunctionCounts functions;
  bool dependsOnPayload = false;
};

class BinaryCache {
public:
  explicit BinaryCache(fs::path folder, uintmax_t limit = uintmax_t{1} << 30)
      : folder(std::move(folder)), limit(limit) {}

  /// Copies the binary to `file`, and checks that it is the one that was inspected.
  std::optional<BinaryFacts> fetch(const std::string &key, const fs::path &file) const;
  /// Past the limit, those that were used longest ago go.
  void keep(const std::string &key, const fs::path &file, const BinaryFacts &facts) const;

private:
  void trim() const;

  fs::path folder;
  uintmax_t limit;
};

} // namespace assay
