// When the compiler's sources count as those of a commit.
#include "payloads/Sources.h"
#include "payloads/test/Samples.h"
#include "support/Process.h"

namespace assay {
namespace {

struct CompilerCheckout : testing::Test {
  TestRepository checkout;
  std::string commit =
      checkout.commit({{"compiler/CMakeLists.txt", "set(ASSAY_LLVM_MAJOR 22)\n"}, {Sources::lockPath, ""}});
  TemporaryFolder prefix;
  fs::path copy = prefix.path() / "share/assay";

  CompilerCheckout() { Sources{checkout.path()}.compiler().copyTo(copy); }
};

TEST_F(CompilerCheckout, OnlyAChangeToTheCompilerIsDirty) {
  Sources sources{checkout.path()};
  for (const char *other : {"policies/whitelist.yaml", "compiler/test/new.go"})
    writeFileAtomically(checkout.path() / other, "");
  EXPECT_FALSE(sources.compiler().dirty);
  writeFileAtomically(checkout.path() / "compiler/New.cpp", "");
  EXPECT_TRUE(sources.compiler().dirty);
}

TEST_F(CompilerCheckout, ACopyWithoutItsCommitIsDirty) {
  CompilerSources sources = Sources{copy}.compiler();
  Manifest manifest = {.assayRevision = sources.revision, .compilerDirty = sources.dirty};
  EXPECT_THAT(manifest.whyNotEvidence(), testing::Optional(testing::HasSubstr("without their commit")));
}

TEST_F(CompilerCheckout, AnInstallationKnowsItsCommit) {
  runChecked(
      {.argv = {"cmake", "-Dcheckout=" + checkout.path().string(), "-DCMAKE_INSTALL_PREFIX=" + prefix.path().string(),
                "-P", std::string(ASSAY_SOURCE_DIR) + "/cmake/RecordCommit.cmake"}});
  EXPECT_EQ(Sources{copy}.compiler().revision, commit);
  EXPECT_FALSE(Sources{copy}.compiler().dirty);
  writeFileAtomically(copy / "compiler/CMakeLists.txt", "set(ASSAY_LLVM_MAJOR 23)\n");
  EXPECT_TRUE(Sources{copy}.compiler().dirty);
}

} // namespace
} // namespace assay
