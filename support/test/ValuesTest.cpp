// Platforms, durations and keys.
#include "support/test/Expect.h"

#include "support/Platform.h"
#include "support/Sha256.h"
#include "support/Time.h"

namespace assay {
namespace {

TEST(Platform, ReadsAnyCaseAndRefusesOthers) {
  EXPECT_EQ(Platform::parse("Linux/ARM64").str('_'), "linux_arm64");
  expectError([] { Platform::parse("darwin/amd64"); }, ExitCode::BadInput, "linux/amd64 or linux/arm64");
}

TEST(Time, ReadsGoDurations) {
  EXPECT_EQ(parseDuration("1h30m"), std::chrono::minutes(90));
  EXPECT_EQ(parseDuration("1.5s250ms").count(), 1750);
  for (const char *text : {"", "10", "-1s", "1d", "s", "nans", "99999h"})
    expectError([&] { parseDuration(text); }, ExitCode::BadInput, "not a duration");
}

TEST(Time, StampsInUtc) { EXPECT_EQ(timestamp(std::chrono::system_clock::from_time_t(86461)), "19700102T000101Z"); }

TEST(Sha256, FieldsDoNotRunTogether) {
  EXPECT_NE(Sha256().field("ab").field("c").finish(), Sha256().field("a").field("bc").finish());
}

} // namespace
} // namespace assay
