#include "qualifier/run/BinaryCache.h"

#include "payloads/FileList.h"
#include "support/Sha256.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(BinaryCache, PastItsLimitDropsWhatWasUsedLongestAgo) {
  TemporaryFolder home;
  const BinaryCache cache(home.path() / "cache", 25);
  const fs::path file = home.path() / "binary";
  auto keep = [&](const std::string &key) {
    writeFileAtomically(file, "ten bytes!");
    cache.keep(key, file, {sha256OfFile(file)});
  };
  for (int age = 2; const char *key : {"first", "second"}) {
    keep(key);
    last_write_time(home.path() / "cache" / key, fs::file_time_type::clock::now() - std::chrono::hours(age--));
  }
  EXPECT_TRUE(cache.fetch("first", file));
  keep("third");
  EXPECT_TRUE(cache.fetch("first", file));
  EXPECT_FALSE(cache.fetch("second", file));
  EXPECT_TRUE(cache.fetch("third", file));
  EXPECT_EQ(pathsBelow(home.path() / "cache").size(), 4U);
}

} // namespace
} // namespace assay
