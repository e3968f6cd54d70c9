// A real miscompilation, and no hints.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

TEST(Bisect, NamesAPairOfFunctionsAndThePassBehindARareFailure) {
  Project project;
  project.expect(1, "assay qualify ./victim --test Pair --llvm-plugin " SABOTAGE_PLUGIN);
  Json found = project.json(0, "assay bisect ./victim");
  EXPECT_EQ(found["package"], "example.com/m/victim");
  EXPECT_EQ(found["functions"], Json({"example.com/m/victim.firstVictim", "example.com/m/victim.secondVictim"}));
  EXPECT_THAT(found["pass"], HasSubstr("SabotagePass"));
  EXPECT_THAT(found["diff"], HasSubstr("\n+"));
  EXPECT_LT(found["confidence"], 1);
}

TEST(Bisect, BlamesNothingForWhatPassesOrWhatStockGoFails) {
  Project project;
  EXPECT_THAT(project.expect(1, "assay qualify ./good && assay bisect ./good"), HasSubstr("it passes here"));
  project.write("good/testdata/sum.txt", "wrong");
  EXPECT_THAT(project.expect(1, "assay bisect ./good"), HasSubstr("under stock Go too"));
}

} // namespace
} // namespace assay
