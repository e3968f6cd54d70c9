// Adopting a real Go SDK.
#include "payloads/make/Builder.h"
#include "support/Process.h"
#include "support/test/Expect.h"

namespace assay {
namespace {

TEST(Adopt, FlagsReachGoAndNothingIsAttested) {
  TemporaryFolder folder;
  Store store(Home::at(folder.path()));
  GoRoot sdk = GoRoot::find(Store(Home::at(ASSAY_TEST_HOME)).resolve().manifest.goVersion);
  expectError([&] { adoptSdk(store, sdk, {"-gcflags=all=-enablellvm"}); }, ExitCode::Negative,
              "not defined: -enablellvm");
  EXPECT_THAT(store.list(), testing::IsEmpty());

  Payload payload = adoptSdk(store, sdk, {"-gcflags=all=-N -l"});
  EXPECT_THAT(payload.manifest.whyNotEvidence(), testing::Optional(testing::HasSubstr("adopted")));
  ProcessResult plan = runProcess(
      {.argv = {payload.go(), "build", "-n", "unicode/utf16"}, .environment = payload.goEnvironment(store.home())});
  EXPECT_THAT(plan.errors, testing::HasSubstr(" -N -l "));
}

} // namespace
} // namespace assay
