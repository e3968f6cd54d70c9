# What is not expected to pass. The most specific entry of the two lists decides; `assay policy explain PKG` names it.
version: 1
packages:
  "*": not yet qualified
  internal/runtime/startlinetest:
    reason: the package exists only for amd64
    platforms: [linux/arm64]
  net:
    tests:
      TestMultiPathTCP:
        reason: qemu-user does not pass on the socket options of MPTCP, so stock Go fails it too
        platforms: [linux/arm64]
  os:
    tests:
      TestExecutable:
        reason: qemu-user cannot give /proc/self/exe once the path that started the program is gone, so stock Go fails it too
        platforms: [linux/arm64]
      TestExecutableDeleted:
        reason: qemu-user cannot give /proc/self/exe once the path that started the program is gone, so stock Go fails it too
        platforms: [linux/arm64]
  runtime:
    tests:
      TestGdbBacktrace:
        reason: gdb cannot start a program under qemu-user, so stock Go fails it too
        platforms: [linux/arm64]
      TestGdbPython:
        reason: gdb cannot start a program under qemu-user, so stock Go fails it too
        platforms: [linux/arm64]
  runtime/race/internal/amd64v1:
    reason: the package exists only for amd64
    platforms: [linux/arm64]
  sync/atomic:
    tests:
      TestStoreLoadSeqCst32:
        reason: qemu-user on amd64 lets a load-acquire pass a store-release, so stock Go fails it too
        platforms: [linux/arm64]
      TestStoreLoadSeqCst64:
        reason: qemu-user on amd64 lets a load-acquire pass a store-release, so stock Go fails it too
        platforms: [linux/arm64]
  syscall:
    tests:
      TestExecPtrace:
        reason: qemu-user has no ptrace, so stock Go fails it too
        platforms: [linux/arm64]
      TestPidFD:
        reason: qemu-user refuses CLONE_PIDFD, so stock Go fails it too
        platforms: [linux/arm64]
programs:
  fixedbugs/issue26163.go: it is built with -d=softfloat, which the core refuses
  fixedbugs/issue28688.go: it is built with -d=softfloat, which the core refuses
