// Edits touch only the lines that they must, and the files afterwards mean what was asked.
#include "policies/Moves.h"
#include "policies/test/Samples.h"
#include "support/Text.h"

#include <rapidcheck.h>

#include <algorithm>

namespace assay {
namespace {

ListFiles edited(const ListFiles &files, const std::function<void(Lists &)> &move) {
  Lists lists = meaningOf(files);
  move(lists);
  return rewriteLists(files, lists);
}

void expectFiles(const ListFiles &files, const std::string &whitelist, const std::string &blacklist) {
  EXPECT_EQ(files.whitelist.bytes, filesOf(whitelist, "").whitelist.bytes);
  EXPECT_EQ(files.blacklist.bytes, filesOf("", blacklist).blacklist.bytes);
}

TEST(Editor, APromotionLandsInOrderAndLeavesCommentsAlone) {
  expectFiles(edited(filesOf("  bytes: a # why\n\n  # about sort\n  sort: b\n", "  '*': c\n  os: old\n  # end\n"),
                     [](Lists &lists) { admit(lists, "os", {"passed: twice", "p"}); }),
              "  bytes: a # why\n  os:\n    reason: \"passed: twice\"\n    payload: p\n\n  # about sort\n  sort: b\n",
              "  '*': c\n  # end\n");
}

TEST(Editor, ANarrowingAddsItsLinesAndLiftingRemovesThem) {
  std::string blacklist = "  os:  # notes\n    tests:\n      # flaky\n      TestA: 'a'\n";
  ListFiles narrowed =
      edited(filesOf("  os: a\n", blacklist), [](Lists &lists) { demote(lists, "os", {{arm64}, {"TestB"}}, "slow"); });
  expectFiles(narrowed, "  os: a\n",
              blacklist + "      TestB:\n        reason: slow\n        platforms: [linux/arm64]\n");
  expectFiles(edited(narrowed, [](Lists &lists) { liftNarrowing(lists, "os", {{}, {"TestB"}}); }), "  os: a\n",
              blacklist);
}

TEST(Editor, ARefreshKeepsTheEntrysComment) {
  expectFiles(edited(filesOf("  os: 'it''s #1' # mine\n", ""), [](Lists &lists) { admit(lists, "os", {"new", "p"}); }),
              "  os: # mine\n    reason: new\n    payload: p\n", "");
}

TEST(Editor, FillsAnEmptyOrAbsentSection) {
  ListFiles files = {{"w", "version: 1\npackages: {} # none\n"}, {"b", "version: 1"}};
  files = edited(files, [](Lists &lists) {
    admit(lists, "os", {"a", ""});
    demote(lists, "test/x.go", {}, "b");
  });
  EXPECT_EQ(files.whitelist.bytes, "version: 1\npackages: # none\n  os: a\n");
  EXPECT_EQ(files.blacklist.bytes, "version: 1\nprograms:\n  x.go: b");
}

TEST(Editor, RefusesALayoutThatItCannotEditSafely) {
  auto demoteIo = [](Lists &lists) { demote(lists, "io", {}, "b"); };
  expectError([&] { edited(filesOf("  io: &a a\n  os: *a\n", ""), demoteIo); }, ExitCode::BadInput, "no anchor");
}

int pick(int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); }

/// A list as a person might have typed it. Each '>' is one step of indentation, and '@' is the name.
struct TypedList {
  std::string text;
  /// The text before and after the moved package's own lines; all is in `before` if it has none.
  std::string before, after;

  TypedList(const std::vector<std::string> &names, const std::vector<std::string> &forms, const std::string &moved) {
    std::string step(1 + pick(4), ' '), ending = pick(2) ? "\n" : "\r\n";
    auto expand = [&](const std::string &form, const std::string &name) {
      std::string lines;
      for (char c : form) lines += c == '>' ? step : c == '\n' ? ending : c == '@' ? name : std::string(1, c);
      return lines;
    };
    const std::vector<std::string> fillers = {"", "", "\n", ">#@: a comment\n", "# at the margin: \"\n\n"};
    std::string *side = &before, own;
    before = (pick(4) ? "" : "\xef\xbb\xbf") + expand("# header\nversion: 1\npackages: # all\n", "");
    for (const std::string &name : names) {
      *side += expand(fillers[pick(std::ssize(fillers))], name);
      (name == moved ? own : *side) += expand(forms[pick(std::ssize(forms))], name);
      if (name == moved) side = &after;
    }
    *side += expand("# footer\n", "");
    text = before + own + after;
  }
};

/// Whether `text` is `old` with one run of lines, which starts with the package's name, put in.
bool onlyGains(const std::string &old, const std::string &text, const std::string &package) {
  std::vector<std::string> was = split(old, '\n'), now = split(text, '\n');
  auto first = std::ranges::find_if(now, [&](const std::string &line) { return trim(line) == package + ":"; });
  if (now.end() - first < 3) return false;
  now.erase(first, first + 3);
  return now == was;
}

TEST(Editor, APromotionTouchesOnlyThatPackagesLines) {
  const std::vector<std::string> forms = {">@: plain\n",
                                          ">\"@\": 'quoted: #1' # trailing\n",
                                          ">@:\n>># inner\n\n>>reason: nested\n",
                                          ">@: |\n>>block\n\n>># text\n",
                                          ">@: folded\n>>over lines\n",
                                          ">@: {reason: braces}\n"};
  setenv("RC_PARAMS", "seed=20261225 max_success=300", 0);
  EXPECT_TRUE(rc::check([&] {
    std::vector<std::string> white, black;
    for (int i = pick(12); i >= 0; --i) {
      std::vector<std::string> &side = pick(2) ? white : black;
      side.insert(side.begin() + pick(std::ssize(side) + 1), fmt::format("p{}/q", i));
    }
    std::string moved = black.empty() || pick(4) == 0 ? "p5/new" : black[pick(std::ssize(black))];
    TypedList whitelist(white, forms, moved), blacklist(black, forms, moved);
    ListFiles old = {{"w", whitelist.text}, {"b", blacklist.text}};
    ListFiles now = edited(old, [&](Lists &lists) { admit(lists, moved, {"passed", "p"}); });

    RC_ASSERT(now.blacklist.bytes == blacklist.before + blacklist.after);
    RC_ASSERT(onlyGains(whitelist.text, now.whitelist.bytes, moved));
    Lists expected = meaningOf(old);
    expected.blacklist.erase(moved);
    expected.whitelist[moved] = {"passed", "p"};
    RC_ASSERT(meaningOf(now) == expected);
    RC_ASSERT(edited(now, [&](Lists &lists) { demote(lists, moved, {}, "back"); }).whitelist.bytes == whitelist.text);
  }));
}

TEST(Editor, AnyReasonComesBackAsItWasGiven) {
  for (const char *reason : {"#1", "a: b", "- x", "null", "~", "'", "\"\\", "*a &b !c", "[x", "é\x1b[31m", "a:", "%"})
    EXPECT_EQ(meaningOf(edited(filesOf("", ""), [&](Lists &lists) { demote(lists, "os", {}, reason); }))
                  .blacklist["os"]
                  .package->reason,
              reason);
}

} // namespace
} // namespace assay
