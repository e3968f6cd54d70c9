// A scheduler signals the processes of a job one by one, so a test may get its signal before assay does.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

struct StopFromOutside : testing::TestWithParam<std::string> {
  /// The nth process of either build does the nth deed: `f` fails, and `w` waits for a helper, and is then stopped.
  Json resumedAfter(const std::string &deeds, int exitCode) const {
    project.write("turns/turns_test.go", R"go(package turns
import ("fmt"; "os"; "os/exec"; "testing")
func TestTurn(t *testing.T) {
	state, deeds := os.Getenv("STATE"), os.Getenv("DEEDS")
	done, _ := os.ReadFile(state + "/turns")
	os.WriteFile(state+"/turns", append(done, '.'), 0o666)
	if len(done) >= len(deeds) { return }
	switch deeds[len(done)] {
	case 'f':
		t.Fatal("it went wrong")
	case 'w':
		helper := exec.Command("sleep", "600")
		helper.Start()
		os.WriteFile(state+"/ids", fmt.Appendln(nil, os.Getpid(), helper.Process.Pid), 0o666)
		t.Fatal(helper.Wait())
	}
})go");
    // Where only the helper is signalled, assay is held, since a busy machine could outlast its short wait.
    project.expect(143, "victim=" + GetParam() + " deeds=" + deeds + R"sh(
      assay qualify ./turns --no-cache --env STATE=$PWD/../state --env DEEDS=$deeds &
      until test -s ../state/ids; do kill -0 $! || exit; sleep 0.02; done
      read -r binary helper < ../state/ids
      test $victim = binary || kill -STOP $!
      kill -TERM ${!victim}
      while test -e /proc/$binary; do sleep 0.01; done
      sleep 0.15; kill -TERM $!; kill -CONT $!; wait $!)sh");
    return project.result(exitCode, "assay qualify --resume last");
  }

  Project project;
};

TEST_P(StopFromOutside, IsNoFailureOfTheLlvmBuild) { EXPECT_EQ(resumedAfter("-w", 0)["outcome"], "pass"); }

TEST_P(StopFromOutside, IsNoFlakeOfStockGoThatExcusesAFailure) {
  Json result = resumedAfter("-f---w", 1);
  EXPECT_EQ(result["outcome"], "flaky");
  EXPECT_THAT(result["excerpt"], HasSubstr("it went wrong"));
}

INSTANTIATE_TEST_SUITE_P(Survival, StopFromOutside, testing::Values("binary", "helper"));

} // namespace
} // namespace assay
