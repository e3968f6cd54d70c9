#include "ir/Reproducer.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace assay {

/// The same failure is the same message inside the same pass, so that shrinking cannot wander off to another fault.
static constexpr StringLiteral reduceScript = R"sh(
# Shrinks raw.ll to reduced.ll. llvm-reduce calls it again with each candidate.
here=$(cd "$(dirname "$0")" && pwd)
ulimit -c 0
export LLVM_DISABLE_SYMBOLIZATION=1
failure() {
  timeout 300 "$here/replay" --ir "$1" 2>&1 >/dev/null | sed -n 's/^assay-core: //p; s/.*\(Running pass .*\) on .*/\1/p'
}
if [ $# -gt 0 ]; then
  failure "$1" | cmp -s - "$here/failure.txt"
  exit
fi
"$here/replay" --print raw.ll >"$here/raw.ll" 2>/dev/null
if [ ! -s "$here/raw.ll" ]; then
  echo "it fails before there is any IR; see function.ssa" >&2
  exit 1
fi
failure "$here/raw.ll" >"$here/failure.txt"
if [ ! -s "$here/failure.txt" ]; then
  echo "it does not fail here" >&2
  exit 1
fi
exec "$(command -v "llvm-reduce-$major" || echo llvm-reduce)" --test "$here/reduce" -o "$here/reduced.ll" "$here/raw.ll"
)sh";

static std::string shellWord(StringRef text) {
  std::string word = "'";
  for (char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + "'";
}

static std::string replayScript() {
  std::string text =
      "#!/bin/sh\n# Compiles the function as the failed build did. It takes the options of `assay-core compile`.\n";
  for (const char *setting : {"ASSAY_OPT", "ASSAY_LLVM_ARGS", "ASSAY_LLVM_PLUGIN", "ASSAY_WORKAROUNDS"})
    text += std::string("export ") + setting + "=" + shellWord(sys::Process::GetEnv(setting).value_or("")) + "\n";
  return text + "exec " + shellWord(sys::fs::getMainExecutable(nullptr, nullptr)) +
         " compile \"$@\" \"$(dirname \"$0\")/function.ssa\"\n";
}

std::string leaveReproducer(StringRef exported) {
  SmallString<128> folder;
  if (sys::fs::createUniqueDirectory("assay-reproducer", folder)) return {};
  auto write = [&](StringRef name, const Twine &text, unsigned mode) {
    int file = -1;
    if (sys::fs::openFileForWrite(folder + "/" + name, file, sys::fs::CD_CreateNew, sys::fs::OF_None, mode))
      return false;
    raw_fd_ostream out(file, true);
    (out << text).flush();
    bool written = !out.has_error();
    out.clear_error();
    return written;
  };
  bool whole = write("function.ssa", exported, 0666) && write("replay", replayScript(), 0777) &&
               write("reduce", "#!/bin/sh\nmajor=" + Twine(LLVM_VERSION_MAJOR) + reduceScript, 0777);
  return whole ? folder.str().str() : "";
}

} // namespace assay
