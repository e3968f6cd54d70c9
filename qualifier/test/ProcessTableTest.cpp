// What the kernel tells of real processes.
#include "qualifier/run/ProcessTable.h"

#include <gmock/gmock.h>
#include <sys/wait.h>

namespace assay {
namespace {

bool startsPrograms(const char *script) {
  pid_t shell = fork();
  if (shell == 0) _exit(execl("/bin/bash", "bash", "--norc", "-c", script, nullptr));
  siginfo_t ended = {};
  waitid(P_PID, shell, &ended, WEXITED | WNOWAIT);
  EXPECT_THAT(childrenOf(getpid()), testing::Contains(shell));
  bool answer = mayHaveStartedPrograms(shell, "/bin/bash");
  waitpid(shell, nullptr, 0);
  return answer;
}

TEST(ProcessTable, AChildOrAnExecShowsWhateverItsEnvironment) {
  EXPECT_FALSE(startsPrograms(":"));
  EXPECT_TRUE(startsPrograms("env -i /bin/true; :"));
  EXPECT_TRUE(startsPrograms("exec /bin/true"));
}

} // namespace
} // namespace assay
