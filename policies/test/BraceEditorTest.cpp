// Lists in braces keep their style and their comments.
#include "policies/Moves.h"
#include "policies/test/Samples.h"
#include "support/Json.h"

#include <rapidcheck.h>

#include <algorithm>

namespace assay {
namespace {

/// The blacklist's text after the move.
std::string bracesAfter(const std::string &blacklist, const std::function<void(Lists &)> &move) {
  const ListFiles files = {{"w", "version: 1\n"}, {"b", blacklist}};
  Lists lists = meaningOf(files);
  move(lists);
  return rewriteLists(files, lists).blacklist.bytes;
}

void swapIoForNet(Lists &lists) {
  admit(lists, "io", {"passed"});
  demote(lists, "net", {}, "a, b");
}

TEST(BraceEditor, MembersInARowStayInARow) {
  EXPECT_EQ(bracesAfter("version: 1\npackages: { io: a, os: 'b, }' } # end\n", swapIoForNet),
            "version: 1\npackages: { net: \"a, b\", os: 'b, }' } # end\n");
  EXPECT_EQ(bracesAfter("{version: 1, packages: {fmt: it's, io: a}}", swapIoForNet),
            "{version: 1, packages: {fmt: it's, net: \"a, b\"}}");
}

TEST(BraceEditor, MembersOnLinesOfTheirOwnKeepTheirComments) {
  const std::string start = "\xef\xbb\xbfversion: 1\r\npackages: { # all\r\n  fmt: é, # one, }\r\n  # above\r\n";
  EXPECT_EQ(bracesAfter(start + "  io: a, # gone\r\n  os: b # last\r\n}\r\n",
                        [](Lists &lists) {
                          admit(lists, "io", {"passed"});
                          demote(lists, "sort", {}, "c");
                          demote(lists, "test/x.go", {}, "d");
                        }),
            start + "  os: b, # last\r\n  sort: c\r\n}\r\nprograms:\r\n  x.go: d\r\n");
}

TEST(BraceEditor, JsonStaysJson) {
  const Json before = {{"version", 1}, {"packages", {{"io", "a"}, {"os", {{"tests", {{"TestA", "a"}}}}}}}};
  for (int indent : {-1, 2})
    EXPECT_EQ(Json::parse(bracesAfter(before.dump(indent),
                                      [](Lists &lists) {
                                        admit(lists, "io", {"passed"});
                                        demote(lists, "os", {{arm64}, {"TestB"}}, "\"b\"");
                                        demote(lists, "test/x.go", {}, "c");
                                      })),
              Json::parse(R"({"version": 1, "programs": {"x.go": "c"}, "packages": {"os": {"tests":
                  {"TestA": "a", "TestB": {"reason": "\"b\"", "platforms": ["linux/arm64"]}}}}})"));
}

template <class Choices> auto oneOf(const Choices &choices) { return *rc::gen::elementOf(choices); }

TEST(BraceEditor, AnyLayoutTakesAnyMovesAndKeepsTheCommentsBetweenEntries) {
  using Texts = std::vector<std::string>;
  const Texts spaces = {"", " ", "\n  ", " # a, '}\n  ", "\n\n  # @ {\n  "};
  const Texts values = {"plain",
                        "don't",
                        "a:'b",
                        "'it''s, #'",
                        R"("\"}")",
                        "&x 'a, b'",
                        "{reason: a, platforms: [linux/arm64]}",
                        "{ tests: {TestA: a,}}",
                        "two\n   lines"};
  setenv("RC_PARAMS", "seed=20261225 max_success=300", 0);
  EXPECT_TRUE(rc::check([&] {
    const bool isWhole = oneOf(std::vector{0, 1}) == 1;
    std::string text = isWhole ? "{version: 1, packages: {" : "version: 1\npackages: {";
    for (int left = oneOf(std::vector{1, 2, 3, 5}); left-- > 0;)
      text += fmt::format("{}p{}: {}{}{}", oneOf(spaces), left, oneOf(values), oneOf(spaces),
                          left > 0 ? "," : oneOf(Texts{"", ","}));
    text += oneOf(spaces) + (isWhole ? "}}" : "}\n");
    RC_LOG() << text;
    // rewriteLists throws unless the new text has the wanted meaning.
    const std::string edited = bracesAfter(text, [&](Lists &lists) {
      for (int moves = oneOf(std::vector{1, 2, 6}); moves-- > 0;) {
        const std::string package = oneOf(Texts{"a", "p0", "p1", "p1/x", "p2", "z"});
        if (oneOf(std::vector{0, 1}) == 0)
          admit(lists, package, {"passed"});
        else
          demote(lists, package, oneOf(std::vector<Part>{{}, {{amd64}}, {{}, {"TestB"}}}),
                 oneOf(Texts{"r", "[x]: #", "a?"}));
      }
    });
    RC_ASSERT(std::ranges::count(edited, '@') == std::ranges::count(text, '@'));
  }));
}

} // namespace
} // namespace assay
