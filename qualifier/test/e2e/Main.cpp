// A test may start a Go binary without the command, and that binary needs a warden.
#include "qualifier/exec/Warden.h"

#include <gtest/gtest.h>

int main(int argc, char **argv) {
  assay::serveAsWardenIfAsked(argc, argv);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
