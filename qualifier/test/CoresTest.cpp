#include "qualifier/run/Cores.h"

#include <gtest/gtest.h>

#include <sstream>

namespace assay {
namespace {

TEST(Cores, OnlyTheIdleTimeOfOwnCoresCounts) {
  cpu_set_t own = {};
  for (int core : {1, 12}) CPU_SET(core, &own);
  std::istringstream statistics(
      "cpu  1 1 1 7000 1\ncpu0 1 2 3 1000 5\ncpu1 1 2 3 200 5\ncpu12 1 2 3 40 5\nintr 1 1 1 1 1\n");
  EXPECT_EQ(idleTicks(statistics, own), 240U);
}

} // namespace
} // namespace assay
