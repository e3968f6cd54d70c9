// Archives: the same bytes each time, and nothing bad out of them.
#include "payloads/ship/Shipping.h"
#include "payloads/test/Samples.h"

#include <archive.h>
#include <archive_entry.h>

namespace assay {
namespace {

struct TarEntry {
  std::string name;
  mode_t type = AE_IFREG;
  std::string target;
};

struct Archives : testing::Test {
  ScratchStore publisher, store;
  Payload payload = storeSamplePayload(publisher);
  fs::path file = packPayload(payload, publisher.scratch("out"));

  void resign() const { writeFileAtomically(file.string() + ".sha256", sha256OfFile(file)); }

  void expectRefused(const std::string &message, const ArchiveLimits &limits = {}) const {
    expectError([&] { fetchArchive(store, file, limits); }, ExitCode::Negative, message);
    EXPECT_THAT(store.visible(), testing::IsEmpty());
  }

  void repack() const {
    packFolder(payload.root, "top", file);
    resign();
  }

  void writeTar(const std::vector<TarEntry> &entries) const {
    archive *writer = archive_write_new();
    archive_write_set_format_gnutar(writer);
    archive_write_open_filename(writer, file.c_str());
    for (const auto &[name, type, target] : entries) {
      archive_entry *entry = archive_entry_new();
      archive_entry_set_pathname(entry, name.c_str());
      archive_entry_set_mode(entry, type | 0644);
      if (!target.empty())
        (type == AE_IFLNK ? archive_entry_set_symlink : archive_entry_set_hardlink)(entry, target.c_str());
      archive_write_header(writer, entry);
      archive_entry_free(entry);
    }
    archive_write_free(writer);
    resign();
  }
};

TEST_F(Archives, RoundTripGivesTheSameBytes) {
  Payload fetched = fetchArchive(store, file);
  EXPECT_EQ(listFiles(fetched.root), listFiles(payload.root));
  fs::last_write_time(fetched.core(), fs::file_time_type());
  fs::permissions(fetched.core(), fs::perms::owner_all);
  EXPECT_EQ(sha256OfFile(packPayload(fetched, store.scratch("again"))), sha256OfFile(file));
}

TEST_F(Archives, TruncationIsCaughtWithOrWithoutTheChecksum) {
  fs::resize_file(file, file_size(file) / 2);
  expectRefused("truncated or altered");
  resign();
  expectRefused("not a sound archive");
}

TEST_F(Archives, ChecksumMayComeFromWindows) {
  std::string hash = sha256OfFile(file);
  std::transform(hash.begin(), hash.end(), hash.begin(), [](char digit) { return std::toupper(digit); });
  writeFileAtomically(file.string() + ".sha256", "\xEF\xBB\xBF" + hash + " *archive\r\n");
  EXPECT_EQ(fetchArchive(store, file).manifest.name, payload.manifest.name);
}

TEST_F(Archives, AlteredOrAddedFileIsCaught) {
  writeFileAtomically(payload.core(), "other");
  writeFileAtomically(payload.root / "lib/extra.so", "");
  expectError([&] { packPayload(payload, store.scratch("out")); }, ExitCode::Negative, "damaged");
  repack();
  expectRefused("changed: bin/assay-core\n  added: lib/extra.so");
}

TEST_F(Archives, ManifestOfAnotherHostOrRevisionIsRefused) {
  Manifest manifest = payload.manifest;
  manifest.host = otherHost();
  writeFileAtomically(payload.root / manifestFile, toJson(manifest));
  repack();
  expectRefused("runs on " + otherHost().str());
  manifest.host = Platform::host();
  manifest.llvm.revision[0] = 'b';
  writeFileAtomically(payload.root / manifestFile, toJson(manifest));
  repack();
  expectRefused("identity does not follow");
}

TEST_F(Archives, NothingLeavesTheFolder) {
  std::string outside = store.scratch("outside");
  for (const std::vector<TarEntry> &entries :
       std::vector<std::vector<TarEntry>>{{{"top/../../../../../../outside"}},
                                          {{outside}},
                                          {{"top/a"}, {"other/a"}},
                                          {{"top/link", AE_IFLNK, outside}},
                                          {{"top/a/link", AE_IFLNK, "../../x"}},
                                          {{"top/here", AE_IFLNK, "."}, {"top/up", AE_IFLNK, "here/.."}}}) {
    writeTar(entries);
    expectRefused("leaves the folder");
  }
  writeTar({{"top/a", AE_IFLNK, "."}, {"top/a/up", AE_IFLNK, ".."}});
  expectRefused("collides");
  for (const TarEntry &entry : {TarEntry{"top/pipe", AE_IFIFO}, TarEntry{"top/hard", AE_IFREG, outside}}) {
    writeTar({entry});
    expectRefused("not a plain file");
  }
  EXPECT_FALSE(fs::exists(outside));
}

TEST_F(Archives, LimitsHold) {
  expectRefused("larger than the limit of 100 bytes", {.packedBytes = 100});
  expectRefused("unpacks to more than the limit of 100 bytes", {.unpackedBytes = 100});
  expectRefused("limit of 2 entries", {.entries = 2});
}

} // namespace
} // namespace assay
