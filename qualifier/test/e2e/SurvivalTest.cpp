// Kills, full disks, commands at once, and children that will not leave.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

std::string killedAt(int step) { return fmt::format("LD_PRELOAD={} KILL_AT={} ", KILL_SWITCH, step); }

/// Waits a while for the process in state/daemon to be gone. A zombie is.
const std::string daemonEnds = R"sh(for i in $(seq 500); do
  grep -qs '^State:.[^Z]' /proc/$(cat ../state/daemon)/status || exit 0; sleep 0.02; done; exit 1)sh";

TEST(Survival, ABackgroundChildNeitherOutlivesTheRunNorHoldsItUp) {
  Project project;
  EXPECT_THAT(project.expect(0, "timeout 500 assay qualify $ODD=daemon"), HasSubstr("left a process behind"));
  project.expect(1, "test -e /proc/$(cat ../state/daemon)");
}

class Stopped : public testing::TestWithParam<std::string> {};

TEST_P(Stopped, ResumeRunsOnlyWhatIsLeft) {
  Project project;
  // Job control keeps SIGINT alive in a background job.
  project.expect(GetParam() == "INT" ? 130 : 137, R"sh(set -m
    assay qualify ./good $ODD=daemon --env WAIT=$PWD/../state/go --jobs 1 &
    until test -s ../state/daemon; do kill -0 $! || exit; sleep 0.02; done
    assay qualify --resume last 2>&1 | grep -q 'still running' || exit
    kill -)sh" + GetParam() + " $!; wait $!");
  project.expect(0, daemonEnds);
  if (GetParam() == "INT") project.expect(0, "test -z \"$(ls ../tmp)\"");
  EXPECT_THAT(outcomesOf(project.json(0, "assay report")["results"]), testing::ElementsAre("good pass", "odd not-run"));

  project.write("../state/go", "");
  project.write("good/testdata/sum.txt", "it would fail if it ran again");
  EXPECT_THAT(outcomesOf(project.json(0, "assay qualify --resume last")["results"]),
              testing::ElementsAre("good pass", "odd pass"));
  EXPECT_EQ(project.expect(0, "ls ../tmp"), "") << "the later run clears what the killed one left";
}

INSTANTIATE_TEST_SUITE_P(Survival, Stopped, testing::Values("INT", "KILL"));

TEST(Survival, AFailureIsNotForgottenWhenTheRunIsKilledBeforeItsSecondLook) {
  Project project;
  project.addPackageThatWaits();
  project.expect(137, R"sh(assay qualify $ODD=flaky ./waits --jobs 2 2> ../progress &
    until grep -q ^suspect ../progress; do kill -0 $! || exit; sleep 0.02; done; kill -KILL $!; wait $!)sh");
  EXPECT_EQ(project.json(0, "assay run list")["runs"][0]["verdict"], "incomplete");
  EXPECT_THAT(project.expect(1, "assay promote ./odd --from last"), HasSubstr("flaky (TestDeed fails)"));
  Json results = project.json(1, "touch waits/go && assay qualify --resume last")["results"];
  EXPECT_THAT(outcomesOf(results), testing::ElementsAre("odd flaky", "waits pass"));
  EXPECT_THAT(results[0]["excerpt"], HasSubstr("it went wrong"));
}

TEST(Survival, AResumeThatIsRefusedKeepsTheResults) {
  Project project;
  project.expect(0, "assay qualify ./good ./user -o ../run && rm ../run/results/1.json");
  std::string module = project.read("go.mod");
  project.write("go.mod", "broken\n");
  EXPECT_THAT(project.expect(2, "assay qualify --resume ../run"), HasSubstr("go.mod"));
  EXPECT_THAT(outcomesOf(project.json(0, "assay report")["results"]),
              testing::ElementsAre("good pass", "user not-run"));
  project.write("go.mod", module);
  project.expect(0, "assay qualify --resume ../run");
}

TEST(Survival, AKillAtAnyStepOfARunLeavesARecordThatResumes) {
  Project project;
  project.expect(0, "assay qualify ./good");
  int step = 1;
  for (std::string fresh = "rm -rf ../home/state/runs ../home/cache/results; ";
       !project.run(fresh + killedAt(step) + "assay qualify ./good").succeeded(); ++step) {
    ASSERT_LT(step, 30);
    if (project.json(0, "assay run list")["runs"].empty()) continue;
    EXPECT_EQ(project.result(0, "assay qualify --resume last")["outcome"], "pass") << step;
  }
  EXPECT_GT(step, 4);
}

TEST(Survival, AKillAtAnyStepOfAMoveLeavesBothListsOldOrBothNew) {
  Project project;
  project.write("blacklist.yaml", "version: 1\npackages:\n  example.com/m/good: broken\n");
  project.expect(0, "assay qualify ./good --count 3");
  for (const char *move : {"promote example.com/m/good --from last", "demote example.com/m/good --reason again"}) {
    std::string whitelist = project.read("whitelist.yaml"), blacklist = project.read("blacklist.yaml");
    std::set<std::string> states;
    for (int step = 1; !project.run(killedAt(step) + "assay " + move).succeeded(); ++step) {
      ASSERT_LT(step, 30);
      project.expect(0, "assay policy explain example.com/m/good");
      states.insert(project.lists());
      project.write("whitelist.yaml", whitelist);
      project.write("blacklist.yaml", blacklist);
    }
    EXPECT_EQ(states, (std::set{whitelist + blacklist, project.lists()})) << move;
  }
}

TEST(Survival, CommandsAtOnceLoseNothing) {
  Project project;
  project.expect(0, R"sh(for i in $(seq 12); do assay demote os --test TestStat/$i --reason r & jobs="$jobs $!"; done
    for i in 1 2; do assay qualify ./good & jobs="$jobs $!"; done
    for job in $jobs; do wait $job || exit; done)sh");
  EXPECT_EQ(project.json(0, "assay policy explain os")["skipped_tests"].size(), 12);
  EXPECT_EQ(project.json(0, "assay run list")["runs"].size(), 2);
}

TEST(Survival, AFullDiskIsExitCode3) {
  Project project;
  SKIP_WITHOUT_NAMESPACES(project);
  auto onFullDisk = [&](const std::string &script) {
    std::string fill = "mkdir -p ../full && mount -t tmpfs -o size=64k none ../full && cp *.yaml ../full && "
                       "{ cat /dev/zero >../full/filler 2>/dev/null; true; } && ";
    return project.expect(3, quoteCommand({"unshare", "-Urm", "bash", "-c", fill + script}));
  };
  EXPECT_THAT(onFullDisk("assay qualify ./good --out ../full/run"), HasSubstr("No space left"));
  EXPECT_THAT(onFullDisk("TMPDIR=$PWD/../full assay qualify ./good"), HasSubstr("space"));
  onFullDisk("assay demote os --reason r --policy ../full; code=$?; cmp blacklist.yaml ../full/blacklist.yaml && "
             "test $(ls -A ../full | wc -l) = 4 && exit $code");
  project.expect(3, "assay report > /dev/full");
}

} // namespace
} // namespace assay
