// How the dev payload avoids copying a Go root.
#include "payloads/make/GoRoot.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(Sharing, AGoRootLinksToWhatItsTwinHasAlikeAndCopiesTheRest) {
  TemporaryFolder folder;
  fs::path root = folder.path() / "root", twin = folder.path() / "twin", copy = folder.path() / "copy";
  const std::string compiler = "pkg/tool/linux_amd64/compile";
  for (const std::string name : {"same", "edited", "longer", "shorter", "mode", "absent", compiler.c_str()})
    writeFileAtomically(root / name, "text");
  for (auto [name, text] :
       {std::pair("same", "text"), {"edited", "next"}, {"longer", "texts"}, {"shorter", "tex"}, {"mode", "text"}})
    writeFileAtomically(twin / name, text);
  permissions(twin / "mode", fs::perms::owner_all);
  writeFileAtomically(twin / compiler, "bridged");
  writeFileAtomically(twin / (compiler + "-stock"), "text");

  GoRoot{root, "1.26.3"}.copyTo(copy, twin);
  EXPECT_TRUE(equivalent(copy / "same", twin / "same"));
  EXPECT_TRUE(equivalent(copy / compiler, twin / (compiler + "-stock")));
  for (const char *name : {"edited", "longer", "shorter", "mode", "absent"}) {
    EXPECT_EQ(readFile(copy / name), "text");
    EXPECT_EQ(hard_link_count(copy / name), 1) << name;
  }
}

} // namespace
} // namespace assay
