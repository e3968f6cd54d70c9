// Children really start, really end, and leave nothing behind.
#include "support/Process.h"
#include "support/test/Expect.h"

#include "support/Files.h"
#include "support/Text.h"

#include <csignal>

namespace assay {
namespace {

using namespace std::chrono_literals;

TEST(Process, KeepsStreamsAndExitCodeApart) {
  ProcessResult result = runProcess({.argv = {"sh", "-c", "echo out; echo err >&2; exit 7"}});
  EXPECT_EQ(result.output, "out\n");
  EXPECT_EQ(result.errors, "err\n");
  EXPECT_EQ(result.describe(), "exit code 7");
  EXPECT_FALSE(result.succeeded());
}

TEST(Process, CountsTheCpuTimeOfGrandchildrenAndNotTheirSleep) {
  ProcessResult result = runProcess({.argv = {"sh", "-c", "(ulimit -t 1; while :; do :; done); sleep 1"}});
  EXPECT_NEAR(result.cpuSeconds, 1, 0.5);
}

TEST(Process, GetsOnlyTheGivenEnvironment) {
  EXPECT_EQ(runChecked({.argv = {"env"}, .environment = Environment{{"A", "b c"}}}), "A=b c\n");
}

TEST(Process, DeathBySignalIsNoSuccess) {
  ProcessResult result = runProcess({.argv = {"sh", "-c", "kill -KILL $$"}});
  EXPECT_EQ(result.signal, SIGKILL);
  EXPECT_FALSE(result.succeeded());
}

TEST(Process, ExitingWithZeroAfterTheDeadlineIsNoSuccess) {
  ProcessResult result = runProcess({.argv = {"sh", "-c", "trap 'echo stacks; exit 0' QUIT; echo; while :; do :; done"},
                                     .silenceTimeout = 1s,
                                     .quitGrace = 60s});
  EXPECT_EQ(result.output, "\nstacks\n");
  EXPECT_EQ(result.exitCode, 0);
  EXPECT_FALSE(result.succeeded());
}

TEST(Process, GrandchildrenEndWithTheChild) {
  TemporaryFolder folder;
  runChecked({.argv = {"sh", "-c", "exec 9>lock; flock 9; sleep 3600 &"}, .directory = folder.path()});
  EXPECT_TRUE(runProcess({.argv = {"flock", "-w", "60", "lock", "true"}, .directory = folder.path()}).succeeded());
}

TEST(Process, AbandonedChildMayCleanUp) {
  TemporaryFolder folder;
  ProcessOptions options = {.argv = {"sh", "-c", "trap ': >cleaned; exit' TERM; echo; while :; do :; done"},
                            .directory = folder.path(),
                            .onOutput = [](std::string_view) { throw refusal("enough"); }};
  expectError([&] { runProcess(options); }, ExitCode::Negative, "enough");
  EXPECT_TRUE(exists(folder.path() / "cleaned"));
}

TEST(Process, BodyThatHangsIsKilled) {
  EXPECT_TRUE(runProcess({.timeout = 50ms, .body = [] { return pause(); }}).timedOut);
}

TEST(Process, FailureToStartIsAnEnvironmentError) {
  expectError([] { runProcess({.argv = {"no-such-program"}}); }, ExitCode::Environment, "not on PATH");
  expectError([] { runProcess({.argv = {"true"}, .directory = "/no/such"}); }, ExitCode::Environment, "/no/such");
}

TEST(Process, EndlessOutputIsAnError) {
  expectError([] { runProcess({.argv = {"yes"}, .captureLimit = 1000}); }, ExitCode::Environment, "more than 1000");
}

TEST(Process, QuotedCommandSurvivesAShell) {
  std::string command = quoteCommand({"printf", "%s|", "it's", "$HOME", "", "a b"});
  EXPECT_EQ(runChecked({.argv = {"sh", "-c", command}}), "it's|$HOME||a b|");
}

} // namespace
} // namespace assay
