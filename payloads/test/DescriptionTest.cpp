// What a description may look like.
#include "payloads/pin/Description.h"
#include "support/test/Expect.h"

namespace assay {
namespace {

std::optional<LlvmRequest> readBody(const std::string &text) {
  return parseDescription(text, "body", "llvm/llvm-project");
}

TEST(Description, EveryFormNamesThePullRequest) {
  for (const char *text :
       {"LLVM-PR: llvm/llvm-project#12", "LLVM-PR: #12", "llvm-pr:12", "\xEF\xBB\xBFLLVM-PR: 12\r\n",
        "Fix.\r\n\r\n  LLVM-PR:\t#12  \r\n", "Fix.\rLLVM-PR:\xC2\xA0#12", "- **LLVM-PR:** `#12`",
        "LLVM-PR: https://github.com/llvm/llvm-project/pull/12/files", "LLVM-PR: #12 <!-- required -->",
        "LLVM-PR: <https://github.com/llvm/llvm-project/pull/12#issuecomment-5>",
        "LLVM-PR: LLVM/llvm-project#12\nLLVM-PR: 12", "A `<!--` opens a comment.\nLLVM-PR: 12",
        "```x``` is inline\nLLVM-PR: 12", "<!--\n```\n-->\nLLVM-PR: 12", "```\n<!--\n```\nLLVM-PR: 12"}) {
    std::optional<LlvmRequest> request = readBody(text);
    EXPECT_EQ(request ? request->pullRequest.str() : "none", "llvm/llvm-project#12") << text;
  }
}

TEST(Description, CommentsFencesAndProseNameNothing) {
  for (const char *text : {"", "<!--\nLLVM-PR: #1\n-->", "<!-- LLVM-PR: #1 -->", "```text\nLLVM-PR: #1\n```",
                           "````\n```\nLLVM-PR: #1\n````", "~~~\n```\nLLVM-PR: #1\n~~~", "Parse the LLVM-PR: line."})
    EXPECT_FALSE(readBody(text)) << text;
}

TEST(Description, AnAttemptIsNeverOverlooked) {
  for (const char *line :
       {"LLVM-PR:", "LLVM-PR: TBD", "LLVM-PR: #0", "LLVM-PR: #1, #2", "LLVM-PR: 12/3", "LLVM-PR: ../x#1",
        "LLVM-PR: 99999999999", "LLVM-PR #12", "Needs LLVM-PR: #12", "> LLVM-PR: #12", "`LLVM-PR: #12`",
        "LLVM-PR: $(reboot)", "```\nLLVM-PR: #12", "<!--\nLLVM-PR: #12"})
    expectError([&] { readBody(std::string("Fix.\n") + line); }, ExitCode::BadInput, "body:2:");
}

TEST(Description, TwoDifferentLinesAreAnError) {
  expectError([] { readBody("LLVM-PR: 1\n\nLLVM-PR: 2"); }, ExitCode::BadInput, "body:3: a second LLVM-PR line");
}

TEST(Description, Utf16IsNamedAsTheCause) {
  expectError([] { readBody(std::string("L\0L\0V\0M\0", 8)); }, ExitCode::BadInput, "UTF-16");
}

TEST(Description, HeadCountsOnlyForTheRequestedPullRequest) {
  EXPECT_EQ(readBody("Depends on llvm/llvm-project#12 at\r\nhead `ABCDEF1234`.\n\nLLVM-PR: 12")->expectedHead,
            "abcdef1234");
  EXPECT_EQ(readBody("LLVM-PR: 12\n\nIt depends on that pull request at head abcdef1.")->expectedHead, "abcdef1");
  EXPECT_EQ(readBody("LLVM-PR: 12\nAlso depends on golang/go#7 at head abcdef1.")->expectedHead, "");
  for (const char *claim : {"Depends on #12 (fixes #3) at head abcdef1", "Fixes #3. Needs it at head commit abcdef1"})
    EXPECT_EQ(readBody("LLVM-PR: 12\n" + std::string(claim))->expectedHead, "abcdef1") << claim;
  expectError([] { readBody("LLVM-PR: 12\nat head abcdef1, at head 1234567"); }, ExitCode::BadInput, "two heads");
}

TEST(Description, ALineOfGitHubsGreatestLengthIsRead) {
  EXPECT_EQ(readBody("llvm" + std::string(65000, '#') + "\nLLVM-PR: 12")->pullRequest.number, 12);
}

} // namespace
} // namespace assay
