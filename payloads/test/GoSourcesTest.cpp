// What of a Go root goes into an identity.
#include "payloads/GoSources.h"
#include "payloads/Workspace.h"
#include "payloads/test/Samples.h"

namespace assay {
namespace {

struct SmallGoRoot : testing::Test {
  SmallGoRoot() {
    for (const char *file : {"bin/go", "src/sort/sort.go", "test/run.go"}) writeFileAtomically(root / file, "");
    writeFileAtomically(root / "VERSION", "go1.26.3\n");
  }

  std::string identity() const {
    Recipe recipe = Workspace({.source = ASSAY_SOURCE_DIR}).recipe({.goRoot = root});
    recipe.pin = {.revision = std::string(40, 'a')};
    return identityOf(recipe);
  }

  TemporaryFolder payload;
  fs::path root = payload.path() / "go";
};

TEST_F(SmallGoRoot, ItsSourcesAndTestsMakeTheIdentityAndItsHostDoesNot) {
  std::set<std::string> identities = {identity()};
  for (const char *file : {"bin/go", "pkg/tool/linux_arm64/link", "src/cmd/cgo/zdefaultcc.go"}) {
    writeFileAtomically(root / file, "another host's");
    EXPECT_FALSE(identities.insert(identity()).second) << file;
  }
  for (const char *file : {"src/sort/sort.go", "src/sort/sort_test.go", "src/sort/testdata/x", "test/run.go"}) {
    writeFileAtomically(root / file, "edited");
    EXPECT_TRUE(identities.insert(identity()).second) << file;
  }
  fs::permissions(root / "test/run.go", fs::perms::owner_all);
  EXPECT_EQ(hashOfGoSources(listFiles(payload.path())), hashOfGoSources(root));
}

TEST_F(SmallGoRoot, APayloadOfAnEarlierAssayOpensAndIsDirtyIfItsGoIsUnknown) {
  Manifest manifest = {
      .name = "old", .host = Platform::host(), .goVersion = "1.26.3", .files = listFiles(payload.path())};
  manifest.identity = sha256("15:assay payload 15:built0:0:0:6:1.26.30:0:0:");
  EXPECT_THAT(parseManifest(toJson(manifest), "old").whyNotEvidence(),
              testing::Optional(testing::HasSubstr("go-sources: " + hashOfGoSources(root))));
}

} // namespace
} // namespace assay
