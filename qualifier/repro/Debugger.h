// Leaves the running of a test binary to a person: as lines for a shell, or under gdb.
#pragma once

#include "qualifier/run/TestBinary.h"

namespace assay {

/// Runs the command from any folder, with exactly its environment.
std::string shellLine(const ProcessOptions &command);
/// The steps rely on the files that an earlier build left beside the program.
std::string shellLine(const ProgramBuild &build, const Executor &executor);

/// With output for people, and through the emulator if there is one.
ProcessOptions plainCommand(const TestBinary &binary);

/// Becomes gdb. An emulated binary is already started, and waits at its first instruction.
[[noreturn]] void becomeDebugger(const TestBinary &binary, const Package &package, const fs::path &goRoot);

} // namespace assay
