// A file is behind tags if some choice of them would have it built here.
#include "qualifier/subject/TaggedTests.h"

#include "qualifier/subject/programs/Constraint.h"
#include "support/Text.h"

#include <algorithm>

namespace assay {
namespace {

using TagSet = std::set<std::string>;

/// As in Go's internal/syslist.
const TagSet systemsOfGo = {"aix",     "android", "darwin",  "dragonfly", "freebsd", "hurd",
                            "illumos", "ios",     "js",      "linux",     "nacl",    "netbsd",
                            "openbsd", "plan9",   "solaris", "wasip1",    "windows", "zos"};
const TagSet architecturesOfGo = {"386",       "amd64",       "amd64p32", "arm",    "armbe",   "arm64",
                                  "arm64be",   "loong64",     "mips",     "mipsle", "mips64",  "mips64le",
                                  "mips64p32", "mips64p32le", "ppc",      "ppc64",  "ppc64le", "riscv",
                                  "riscv64",   "s390",        "s390x",    "sparc",  "sparc64", "wasm"};

/// By the rule for names such as x_windows_arm64_test.go.
bool isNamedForAnother(const std::string &file, const Platform &platform) {
  std::vector<std::string> parts = split(file.substr(0, file.find('.')), '_');
  if (parts.back() == "test") parts.pop_back();
  if (parts.size() > 1 && architecturesOfGo.contains(parts.back())) {
    if (parts.back() != platform.arch) return true;
    parts.pop_back();
  }
  return parts.size() > 1 && systemsOfGo.contains(parts.back()) && parts.back() != platform.os;
}

bool declaresTest(const std::string &line) {
  return (line.starts_with("func Test") && !line.starts_with("func TestMain(")) || line.starts_with("func Example") ||
         line.starts_with("func Fuzz");
}

/// Go still reads the old form, where a space means "or", a comma "and", and every line must hold.
std::string constraintIn(const std::vector<std::string> &lines) {
  constexpr std::string_view newForm = "//go:build", oldForm = "+build ";
  std::vector<std::string> old;
  for (const std::string &line : lines) {
    if (line.starts_with("package ")) break;
    if (const size_t place = line.find(newForm); place != std::string::npos) return line.substr(place + newForm.size());
    if (const size_t place = line.find(oldForm); place != std::string::npos) {
      std::vector<std::string> choices = split(line.substr(place + oldForm.size()), ' ');
      std::erase(choices, "");
      old.push_back("(" + join(split(join(choices, "||"), ','), "&&") + ")");
    }
  }
  return join(old, "&&");
}

/// Those of the constraint, if some choice of them makes it hold.
std::vector<std::string> tagsThatCouldAdmit(const std::string &constraint, const Platform &platform) {
  TagSet fixed = {platform.os, platform.arch, "unix", "gc"};
  std::string words = constraint;
  std::ranges::replace_if(words, [](char c) { return std::string_view("!&|()\t").find(c) != std::string::npos; }, ' ');
  std::vector<std::string> free;
  for (const std::string &tag : split(words, ' ')) {
    if (tag.starts_with("go1.")) fixed.insert(tag);
    const bool isNeverSet = tag.empty() || tag == "ignore" || tag == "gccgo" || systemsOfGo.contains(tag) ||
                            architecturesOfGo.contains(tag);
    if (!isNeverSet && !fixed.contains(tag)) free.push_back(tag);
  }
  sortUnique(free);
  if (constexpr size_t mostToTry = 12; free.size() > mostToTry) return free;
  for (size_t choice = 0; choice < size_t{1} << free.size(); ++choice) {
    TagSet set = fixed;
    for (size_t i = 0; i < free.size(); ++i)
      if ((choice >> i & 1) != 0) set.insert(free[i]);
    if (constraintHolds(constraint, set).value_or(true)) return free;
  }
  return {};
}

} // namespace

std::vector<std::string> tagsThatHideTests(const Package &package, const Platform &platform) {
  std::vector<std::string> tags;
  for (const std::string &file : package.ignoredFiles) {
    if (!file.ends_with("_test.go") || isNamedForAnother(file, platform)) continue;
    std::vector<std::string> lines = splitLines(readFile(package.directory / file));
    for (std::string &line : lines) line = trim(line);
    if (std::ranges::any_of(lines, declaresTest))
      std::ranges::copy(tagsThatCouldAdmit(constraintIn(lines), platform), std::back_inserter(tags));
  }
  sortUnique(tags);
  return tags;
}

} // namespace assay
