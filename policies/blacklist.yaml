# What is not expected to pass. The most specific entry of the two lists decides; `assay policy explain PKG` names it.
version: 1
packages:
  "*": not yet qualified
  runtime:
    tests:
      TestGdbBacktrace:
        reason: gdb cannot start a program under qemu-user, so stock Go fails it too
        platforms: [linux/arm64]
      TestGdbPython: asserts the native compiler's DWARF locations of local variables, which the core does not write
