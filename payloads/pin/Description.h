// Finds the LLVM pull request that a description asks for. Overlooking the line would test the wrong LLVM and report a
// pass, so whatever looks like an attempt at it is either understood or refused.
#pragma once

#include <optional>
#include <string>

namespace assay {

struct PullRequestRef {
  std::string repo;
  int number = 0;

  /// "owner/repo#N", "#N", "N" or the pull request's URL. The short forms mean `defaultRepo`.
  static std::optional<PullRequestRef> parse(const std::string &text, const std::string &defaultRepo);

  std::string str() const { return repo + "#" + std::to_string(number); }
  /// GitHub ignores letter case in names.
  bool sameAs(const PullRequestRef &other) const;
};

struct LlvmRequest {
  PullRequestRef pullRequest;
  /// From "depends on ... at head SHA": 7 to 40 digits, or none.
  std::string expectedHead;
};

inline constexpr size_t descriptionSizeLimit = size_t{1} << 20;

/// Nothing when the description has no LLVM-PR line outside comments and fenced code.
std::optional<LlvmRequest> parseDescription(const std::string &markdown, const std::string &where,
                                            const std::string &defaultRepo);

} // namespace assay
