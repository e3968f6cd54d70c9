// Replacing, limiting and locking files.
#include "support/Files.h"
#include "support/test/Expect.h"

#include "support/Sha256.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace assay {
namespace {

TEST(Files, APipeIsWrittenToAndNotReplaced) {
  TemporaryFolder folder;
  fs::path pipe = folder.path() / "pipe";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  FileDescriptor reader(open(pipe.c_str(), O_RDONLY | O_NONBLOCK));
  writeFileAtomically(pipe, "text");
  std::string got(8, 0);
  EXPECT_EQ(read(reader.get(), got.data(), got.size()), 4);
  EXPECT_TRUE(is_fifo(pipe));
}

TEST(Files, ReplacementKeepsModeAndLink) {
  TemporaryFolder folder;
  fs::path file = folder.path() / "new/file", link = folder.path() / "link";
  writeFileAtomically(file, "old");
  fs::permissions(file, fs::perms::owner_all);
  create_symlink(file, link);
  writeFileAtomically(link, "abc");
  EXPECT_TRUE(is_symlink(link));
  EXPECT_EQ(status(file).permissions(), fs::perms::owner_all);
  EXPECT_EQ(sha256OfFile(file), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(std::distance(fs::directory_iterator(file.parent_path()), {}), 1);
}

TEST(Files, WrongPathOrSizeIsBadInput) {
  TemporaryFolder folder;
  writeFileAtomically(folder.path() / "file", "12345");
  expectError([&] { readFile(folder.path() / "file", 4); }, ExitCode::BadInput, "limit of 4 bytes");
  expectError([&] { readFile(folder.path() / "absent"); }, ExitCode::BadInput, "absent");
  expectError([&] { readFile(folder.path()); }, ExitCode::BadInput, "directory");
}

TEST(Files, LockHasOneHolder) {
  TemporaryFolder folder;
  {
    FileLock held(folder.path() / "lock");
    EXPECT_FALSE(FileLock::tryAcquire(folder.path() / "lock"));
  }
  EXPECT_TRUE(FileLock::tryAcquire(folder.path() / "lock"));
}

TEST(Files, OnlyAnAbandonedTemporaryFolderIsRemoved) {
  TemporaryFolder inUse, strangers(fs::temp_directory_path());
  const fs::path abandoned = inUse.path().parent_path().string() + "-abandoned";
  TemporaryFolder(inUse.path()).moveTo(abandoned);
  TemporaryFolder::removeAbandoned();
  EXPECT_FALSE(exists(abandoned));
  EXPECT_TRUE(exists(inUse.path()));
  EXPECT_TRUE(exists(strangers.path()));
}

} // namespace
} // namespace assay
