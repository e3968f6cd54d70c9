// Checks both halves of an error: the exit code and what the user reads.
#pragma once

#include "support/Error.h"

#include <gmock/gmock.h>

#include <functional>

namespace assay {

inline void expectError(const std::function<void()> &action, ExitCode code, const std::string &fragment) {
  try {
    action();
    ADD_FAILURE() << "no error; expected one that says: " << fragment;
  } catch (const Error &error) {
    EXPECT_EQ(static_cast<int>(error.code()), static_cast<int>(code)) << error.what();
    EXPECT_THAT(error.what(), testing::HasSubstr(fragment));
  }
}

} // namespace assay
