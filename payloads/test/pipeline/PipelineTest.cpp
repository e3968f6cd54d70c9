// The whole way from a description to a release, through the `assay` command and the stages of ci/pipeline, with the
// real compiler. Building a payload takes a while, so this is one story and not many tests.
#include "payloads/Store.h"
#include "payloads/pin/Lock.h"
#include "payloads/test/fixtures/GitHubServer.h"
#include "support/Error.h"
#include "support/Process.h"
#include "support/Text.h"

#include <gmock/gmock.h>

namespace assay {
namespace {

using testing::HasSubstr;

struct Pipeline : testing::Test {
  SmallLlvmProject llvm{ASSAY_LLVM_CMAKE_FOLDER};
  GitHubServer github{llvm};
  TestRepository checkout;
  TemporaryFolder scratch;
  fs::path work = scratch.path() / "work";
  std::string host = Platform::host().str(), otherPlatform = host == "linux/amd64" ? "linux/arm64" : "linux/amd64";
  Environment environment = currentEnvironment();

  Pipeline() {
    fs::copy(ASSAY_SOURCE_DIR "/compiler", checkout.path() / "compiler", fs::copy_options::recursive);
    checkout.commit(
        {{Sources::lockPath, fmt::format("version: 1\ngo: {}\nllvm-repo: llvm/llvm-project\nllvm-base: {}\nllvm: "
                                         "22.1.8\napi-url: {}\nremotes: [github:acme/assay]\ngo-sources: {}\n",
                                         loadLock({ASSAY_SOURCE_DIR}).go, SmallLlvmProject::base, github.url(),
                                         Store(Home::at(ASSAY_TEST_HOME)).resolve().manifest.goSources)},
         {"policies/whitelist.yaml", "version: 1\npackages:\n  container/list: passes\n"},
         {"policies/blacklist.yaml", "version: 1\npackages:\n  \"*\": not yet qualified\n"},
         {"policies/promotion.yaml", rule(host)}});
    environment.erase("GITHUB_REPOSITORY");
    environment["GITHUB_TOKEN"] = GitHubServer::token;
    environment["ASSAY_NETWORK_TIMEOUT"] = "20s";
    environment["PIPELINE_ASSAY"] = ASSAY_COMMAND;
    environment["PIPELINE_DIR"] = work;
  }

  static std::string rule(const std::string &platforms) {
    return "version: 1\nplatforms: [" + platforms + "]\nscope: no-runtime\nopt: O2\npasses: 3\nemulator_counts: true\n";
  }

  /// An empty store. The caches of compiled Go are shared, which saves minutes.
  Store moveToMachine(const std::string &name) {
    environment["ASSAY_HOME"] = scratch.path() / name;
    Home home = Home::at(scratch.path() / name), shared = Home::at(ASSAY_TEST_HOME);
    if (create_directories(home.cache))
      for (const char *cache : {"go-build", "functions"}) {
        create_directories(shared.cache / cache);
        create_directory_symlink(shared.cache / cache, home.cache / cache);
      }
    return Store(home);
  }

  /// Both streams. Any other exit code ends the story.
  std::string run(int exitCode, const char *program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program);
    ProcessResult result =
        runProcess({.argv = arguments, .directory = checkout.path(), .environment = environment, .mergeErrors = true});
    EXPECT_THAT(result.output, testing::Not(HasSubstr(GitHubServer::token)));
    if (result.exitCode != exitCode)
      throw std::runtime_error(quoteCommand(arguments) + " ended with " + result.describe() + ":\n" + result.output);
    return result.output;
  }
  std::string assay(int exitCode, const std::vector<std::string> &arguments) {
    return run(exitCode, ASSAY_COMMAND, arguments);
  }
  std::string stage(int exitCode, const std::vector<std::string> &arguments) {
    return run(exitCode, ASSAY_SOURCE_DIR "/ci/pipeline", arguments);
  }

  std::string planQualifyAndJudge(int verdict) {
    stage(0, {"plan"});
    stage(0, {"qualify", host});
    stage(verdict, {"verdict"});
    return readFile(work / "summary.md");
  }

  void llvmIsBuiltInRounds(const Store &store) {
    const fs::path prefix = store.llvmPrefix(trim(readFile(work / "llvm-key.txt")));
    writeFileAtomically(llvm.gate(), "");
    environment["PIPELINE_LLVM_TIME"] = "3s";
    EXPECT_THAT(stage(0, {"llvm"}), HasSubstr("run this stage again"));
    EXPECT_FALSE(exists(prefix));
    fs::remove(llvm.gate());
    environment.erase("PIPELINE_LLVM_TIME");
    stage(0, {"llvm"});
    EXPECT_TRUE(exists(prefix));
  }

  static void expectLicences(const Payload &payload) {
    const std::string index = readFile(payload.root / "licenses/index.txt");
    for (const std::string &library : pathsBelow(payload.root / "lib"))
      EXPECT_THAT(index, HasSubstr("lib/" + library + ":\n  "));
    for (const std::string &line : splitLines(index))
      EXPECT_TRUE(line.ends_with(':') || payload.manifest.files.contains("licenses/" + trim(line))) << line;
    EXPECT_EQ(readFile(payload.root / "licenses/llvm/LICENSE.TXT"), "the licence of this LLVM");
    EXPECT_THAT(readFile(payload.root / "licenses/go/LICENSE"), HasSubstr("The Go Authors"));
  }

  Manifest pinBuildAndPublish() {
    Store store = moveToMachine("builder");
    std::string head = llvm.pushPullRequest(7, {{"llvm/X86.txt", "pinned"}});
    github.pullRequests["acme/assay#3"] = {{"body", "<!-- LLVM-PR: #1 -->\r\nLLVM-PR: #7\r\n"}};
    stage(0, {"pin", "--pr", "acme/assay#3"});
    EXPECT_THAT(stage(1, {"check-lock", "--pr", "acme/assay#3"}), HasSubstr("not merged"));

    llvm.pushPullRequest(7, {{"llvm/X86.txt", "forced"}});
    llvmIsBuiltInRounds(store);
    stage(0, {"payload"});
    Manifest manifest = store.resolve().manifest;
    EXPECT_EQ(manifest.llvm.describe(), "22.1.8 at llvm/llvm-project@" + head.substr(0, 12) + " (#7)");
    EXPECT_EQ(readFile(store.llvmPrefix(head + "-asserts") / "lib/libLLVMX86.a"), "pinned");
    expectLicences(store.resolve());
    EXPECT_EQ(store.resolve(trim(readFile(work / ("payload-base-" + Platform::host().str('-') + ".txt"))))
                  .manifest.llvm.revision,
              manifest.mergeBase);
    EXPECT_THAT(assay(0, {"payload", "build", "--pin", work / "pin.json"}),
                HasSubstr("already has this payload\n" + manifest.name));
    stage(0, {"publish"});
    return manifest;
  }

  void missingPlatformIsRed() {
    checkout.commit({{"policies/promotion.yaml", rule(host + ", " + otherPlatform)}});
    EXPECT_THAT(planQualifyAndJudge(1), HasSubstr("not-run"));
    EXPECT_THAT(assay(1, {"release", "--from", work / "merged"}), HasSubstr("container/list: " + otherPlatform));
    checkout.git({"reset", "--hard", "HEAD^"});
  }

  void deletingARedEntryNeedsTheLabel() {
    std::string whitelist = readFile(checkout.path() / "policies/whitelist.yaml");
    environment["PIPELINE_AGAINST"] = checkout.commit(
        {{"go.mod", "module example.com/m\n\ngo 1.21\n\nignore ./compiler\n"},
         {"red/red_test.go", "package red\n\nimport (\n\"os\"\n\"testing\"\n)\n\nfunc TestRed(t *testing.T) {\n"
                             "if os.Getenv(\"ASSAY_SCOPE\") != \"stock\" { t.Fail() }\n}\n"},
         {"policies/whitelist.yaml", whitelist + "  example.com/m/red: it passed once\n"}});
    stage(0, {"impact", host});
    EXPECT_THAT(planQualifyAndJudge(1),
                testing::AllOf(HasSubstr("**fail** `example.com/m/red`"), HasSubstr("### Already on its base"),
                               HasSubstr("### Impact, against"), HasSubstr(" | 0 | 0 | 1.0000 | ")));
    fs::remove_all(work / ("impact-" + Platform::host().str('-')));

    // The lists move to the top of the checkout, which must not hide what they lose on the way.
    checkout.git({"mv", "policies/whitelist.yaml", "policies/blacklist.yaml", "."});
    checkout.commit({{"whitelist.yaml", whitelist}});
    std::string removed = "**removed** `example.com/m/red`";
    EXPECT_THAT(planQualifyAndJudge(1),
                testing::AllOf(HasSubstr(removed), HasSubstr("consent"), testing::Not(HasSubstr("### Problems"))));
    environment["PIPELINE_ALLOW_WEAKENING"] = "true";
    EXPECT_THAT(planQualifyAndJudge(0), HasSubstr(removed));
    environment.erase("PIPELINE_AGAINST");
    environment.erase("PIPELINE_ALLOW_WEAKENING");
  }

  void release(const Manifest &manifest) {
    EXPECT_THAT(stage(1, {"release"}), HasSubstr("came from the result cache"));
    environment["PIPELINE_PROFILE"] = "release";
    planQualifyAndJudge(0);
    environment["PIPELINE_LIT"] = "failure";
    stage(3, {"verdict"});
    writeFileAtomically(work / "lit-failed-somewhere.txt", "");
    stage(1, {"verdict"});
    EXPECT_THAT(readFile(work / "summary.md"), testing::StartsWith("## assay: fail, the compiler's own tests"));
    for (const char *refused : {"release", "propose"})
      EXPECT_THAT(stage(1, {refused}), HasSubstr("the compiler's own tests"));
    fs::remove(work / "lit-failed-somewhere.txt");
    environment.erase("PIPELINE_LIT");
    stage(0, {"verdict"});
    github.pushed.push_back(checkout.git({"rev-parse", "HEAD"}));
    const std::string lockBefore = readFile(checkout.path() / Sources::lockPath);
    const std::string foreseen = assay(0, {"release", "--dry-run", "--from", work / "merged"});
    for (const std::string &words : {"covers 1 of the whitelist's 1 entries on " + host, "+payload: " + manifest.name,
                                     std::string("would be published to github:acme/")})
      EXPECT_THAT(foreseen, HasSubstr(words));
    EXPECT_EQ(readFile(checkout.path() / Sources::lockPath), lockBefore);
    stage(0, {"release"});
    EXPECT_EQ(github.releases.back()["tag_name"], manifest.name);
    EXPECT_THAT(github.releases.back()["body"].get<std::string>(), HasSubstr("| " + host + " | `native` | 1 | 0 |"));
    Lock lock = loadLock({checkout.path()});
    EXPECT_EQ(std::tie(lock.payload, lock.llvm), std::tie(manifest.name, manifest.llvm.revision));
    EXPECT_EQ(lock.archives.size(), 2U) << "the payload and its LLVM";

    checkout.commit({});
    assay(0, {"demote", "container/list", "--test", "TestZeroList", "--reason", "an example"});
    EXPECT_THAT(assay(0, {"release", "--dry-run", "--from", work / "merged"}),
                HasSubstr("- narrowed `container/list`"));
    checkout.git({"checkout", "policies", "whitelist.yaml", "blacklist.yaml"});
  }

  /// The release left the head of an open pull request in the lock.
  void lockMustBeMergedAndTested(const Manifest &manifest) {
    github.pullRequests["acme/assay#4"] = {{"body", "It names no LLVM."}};
    EXPECT_THAT(stage(1, {"check-lock", "--pr", "acme/assay#4"}), HasSubstr("is not on"));

    llvm.git({"merge", "--ff-only", manifest.llvm.revision});
    github.pullRequests["llvm/llvm-project#7"] = {
        {"state", "closed"}, {"merged", true}, {"merge_commit_sha", manifest.llvm.revision}};
    std::string later = llvm.commit({});
    fs::path lock = checkout.path() / Sources::lockPath;
    writeFileAtomically(lock, editLock(readFile(lock), lock, {{"llvm", later}}));
    EXPECT_THAT(stage(1, {"check-lock", "--pr", "acme/assay#3"}), HasSubstr("run the whole pipeline again"));
    EXPECT_THAT(stage(0, {"pin", "--pr", "acme/assay#3"}), HasSubstr(later + ", from the lock"));
    stage(0, {"check-lock", "--pr", "acme/assay#3"});
    checkout.git({"checkout", Sources::lockPath});
  }

  void nightlyProposesAPatch() {
    stage(0, {"propose"});
    EXPECT_EQ(readFile(work / "promotion.patch"), "");

    checkout.commit(
        {{"green/green_test.go", "package green\n\nimport \"testing\"\n\nfunc TestGreen(*testing.T) {}\n"}});
    environment["PIPELINE_PROFILE"] = "nightly";
    EXPECT_THAT(planQualifyAndJudge(0), HasSubstr("now passing"));
    stage(0, {"propose"});
    checkout.git({"checkout", "policies", "whitelist.yaml", "blacklist.yaml"});
    checkout.git({"apply", work / "promotion.patch"});
    EXPECT_THAT(readFile(checkout.path() / "whitelist.yaml"),
                testing::AllOf(HasSubstr("example.com/m/green:"), testing::Not(HasSubstr("example.com/m/red"))));
    checkout.git({"checkout", "policies", "whitelist.yaml", "blacklist.yaml"});
  }

  void changeToTheCompilerBuildsNoLlvm(const Manifest &released) {
    Store store = moveToMachine("contributor");
    std::string cmake = readFile(checkout.path() / "compiler/CMakeLists.txt");
    checkout.commit({{"compiler/CMakeLists.txt", cmake + "message(FATAL_ERROR \"no such LLVM function\")\n"}});
    stage(0, {"pin"});
    EXPECT_THAT(assay(3, {"payload", "fetch", "--pin", work / "pin.json"}), HasSubstr("no remote has"));
    EXPECT_THAT(assay(3, {"payload", "build"}),
                testing::AllOf(HasSubstr("does not build against LLVM 22.1.8 at"), HasSubstr("no such LLVM function"),
                               HasSubstr("build.log")));
    EXPECT_THAT(store.list(), testing::IsEmpty());

    checkout.commit({{"compiler/CMakeLists.txt", cmake + "# A change.\n"}});
    assay(0, {"payload", "build"});
    Manifest changed = store.resolve().manifest;
    EXPECT_NE(changed.identity, released.identity);
    EXPECT_EQ(changed.llvm.revision, released.llvm.revision);
    EXPECT_FALSE(exists(store.home().cache / "llvm"));
    EXPECT_THAT(assay(1, {"release", "--payload", changed.name, "--from", work / "merged"}),
                HasSubstr("identity is not that of"));
  }

  void anLlvmThatBreaksTheCoreGetsNoVerdict() {
    moveToMachine("contributor");
    llvm.git({"checkout", "-b", "main"});
    const std::string build = readFile(llvm.path() / "llvm/CMakeLists.txt");
    llvm.pushPullRequest(9, {{"cmake/Modules/LLVMVersion.cmake",
                              "set(LLVM_VERSION_MAJOR 99)\nset(LLVM_VERSION_MINOR 0)\nset(LLVM_VERSION_PATCH 0)\n"},
                             {"llvm/CMakeLists.txt", build + R"cmake(file(APPEND ${CMAKE_BINARY_DIR}/LLVMConfig.cmake
                                  "set(LLVM_DEFINITIONS \"-include no/such/Header.h\")"))cmake"}});
    github.pullRequests["llvm/llvm-project#9"] = {{"base", {{"ref", "main"}}}};
    stage(3, {"all", "--llvm-pr", "9"});
    EXPECT_THAT(
        readFile(work / "summary.md"),
        testing::AllOf(HasSubstr("no verdict"), HasSubstr("the core needs porting"), HasSubstr("no/such/Header.h")));
    stage(3, {"verdict"});
  }
};

TEST_F(Pipeline, FromDescriptionToRelease) {
  Manifest manifest = pinBuildAndPublish();

  Store tester = moveToMachine("tester");
  assay(0, {"payload", "fetch", "--pin", work / "pin.json"});
  ASSERT_EQ(tester.resolve().manifest.name, manifest.name);
  missingPlatformIsRed();
  deletingARedEntryNeedsTheLabel();
  release(manifest);
  nightlyProposesAPatch();
  lockMustBeMergedAndTested(manifest);

  changeToTheCompilerBuildsNoLlvm(manifest);
  anLlvmThatBreaksTheCoreGetsNoVerdict();
  EXPECT_EQ(github.tokensSeenByStorage, 0);
}

} // namespace
} // namespace assay
