// libarchive reads and writes the format. What may be created, and where, is decided here.
#include "payloads/ship/Archive.h"

#include "payloads/FileList.h"
#include "support/Error.h"
#include "support/Interrupt.h"
#include "support/Progress.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <array>
#include <memory>

namespace assay {
namespace {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive *)>;

/// 2020-01-01. Some tools take a time of zero for "unknown".
constexpr time_t entryTime = 1577836800;

const char *archiveProblem(const ArchiveHandle &handle) {
  const char *text = archive_error_string(handle.get());
  return text ? text : "it ends too early";
}

class Unpacker {
public:
  Unpacker(const fs::path &file, const fs::path &folder, const ArchiveLimits &limits)
      : file(file), folder(folder), limits(limits) {}

  void run() {
    if (!is_regular_file(file)) throw badInput("there is no archive {}", file.string());
    if (file_size(file) > limits.packedBytes)
      throw damaged(fmt::format("it is larger than the limit of {} bytes", limits.packedBytes));
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_format_tar(reader.get());
    if (archive_read_open_filename(reader.get(), file.c_str(), 65536) != ARCHIVE_OK)
      throw damaged(archiveProblem(reader));
    archive_entry *entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
      throwIfInterrupted();
      if (status != ARCHIVE_OK) throw damaged(archiveProblem(reader));
      if (++entries > limits.entries)
        throw damaged(fmt::format("it has more than the limit of {} entries", limits.entries));
      take(entry);
    }
    // Links come last, so that nothing is ever written through one.
    for (const auto &[path, target] : links) {
      std::error_code failure;
      create_symlink(target, folder / path, failure);
      checkCreated(path, failure);
    }
  }

private:
  Error damaged(const std::string &why) const {
    return refusal("{} is not a sound archive: {}; get it again from its publisher", file.filename().string(), why);
  }

  void checkCreated(const fs::path &path, std::error_code failure) const {
    if (failure == std::errc::file_exists || failure == std::errc::not_a_directory ||
        failure == std::errc::is_a_directory)
      throw damaged(fmt::format("\"{}\" collides with another entry", path.string()));
    if (failure) throw environmentError("cannot make {}: {}", (folder / path).string(), failure.message());
  }

  fs::path pathBelowTop(const fs::path &name) {
    if (top.empty() && !name.empty()) top = *name.begin();
    if (name.empty() || name.is_absolute() || *name.begin() != top ||
        std::find(name.begin(), name.end(), "..") != name.end())
      throw damaged(fmt::format("the entry \"{}\" leaves the folder", name.string()));
    if (name.native().size() > 1024) throw damaged("a name is longer than the limit of 1024 bytes");
    return name.lexically_normal().lexically_relative(top);
  }

  void take(archive_entry *entry) {
    const char *name = archive_entry_pathname(entry);
    fs::path path = pathBelowTop(name ? name : "");
    mode_t type = archive_entry_filetype(entry);
    if (type == AE_IFDIR) return;
    if (archive_entry_hardlink(entry) || (type != AE_IFREG && type != AE_IFLNK))
      throw damaged(fmt::format("\"{}\" is not a plain file, a folder or a symbolic link", path.string()));
    std::error_code failure;
    create_directories((folder / path).parent_path(), failure);
    checkCreated(path, failure);
    if (type == AE_IFREG) return takeFile(path, archive_entry_perm(entry) & 0100 ? 0755 : 0644);
    const char *target = archive_entry_symlink(entry);
    if (!target || !linkStaysInside(path, target))
      throw damaged(fmt::format("the link \"{}\" leaves the folder", path.string()));
    links.emplace_back(path, target);
  }

  void takeFile(const fs::path &path, mode_t mode) {
    FileDescriptor output(open((folder / path).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!output) checkCreated(path, {errno, std::generic_category()});
    std::array<char, 65536> buffer;
    while (la_ssize_t count = archive_read_data(reader.get(), buffer.data(), buffer.size())) {
      if (count < 0) throw damaged(archiveProblem(reader));
      bytes += count;
      if (bytes > limits.unpackedBytes)
        throw damaged(fmt::format("it unpacks to more than the limit of {} bytes", limits.unpackedBytes));
      writeAll(output, {buffer.data(), static_cast<size_t>(count)}, folder / path);
    }
  }

  const fs::path &file, &folder;
  const ArchiveLimits &limits;
  ArchiveHandle reader{archive_read_new(), archive_read_free};
  fs::path top;
  uint64_t entries = 0, bytes = 0;
  std::vector<std::pair<fs::path, fs::path>> links;
};

} // namespace

void packFolder(const fs::path &folder, const std::string &topName, const fs::path &archive) {
  std::vector<std::string> paths = pathsBelow(folder);
  TemporaryFolder beside(absolute(archive).parent_path(), ".assay-");
  fs::path draft = beside.path() / "archive";
  ArchiveHandle writer(archive_write_new(), archive_write_free);
  auto check = [&](bool succeeded) {
    if (!succeeded) throw environmentError("cannot write {}: {}", archive.string(), archiveProblem(writer));
  };
  // GNU tar's format stores names as bytes; pax would convert them by the locale.
  check(archive_write_set_format_gnutar(writer.get()) == ARCHIVE_OK &&
        archive_write_add_filter_zstd(writer.get()) == ARCHIVE_OK &&
        archive_write_open_filename(writer.get(), draft.c_str()) == ARCHIVE_OK);

  Progress progress("packing " + topName);
  for (size_t i = 0; i < paths.size(); ++i) {
    throwIfInterrupted();
    progress.update(i, paths.size());
    fs::path file = folder / paths[i];
    bool isLink = is_symlink(file);
    if (isLink && !linkStaysInside(paths[i], read_symlink(file)))
      throw badInput("cannot pack {}: the link leaves the folder", file.string());
    std::unique_ptr<archive_entry, void (*)(archive_entry *)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), (topName + "/" + paths[i]).c_str());
    archive_entry_set_mtime(entry.get(), entryTime, 0);
    archive_entry_set_mode(entry.get(), isLink ? AE_IFLNK | 0777 : AE_IFREG | (isExecutable(file) ? 0755 : 0644));
    if (isLink)
      archive_entry_set_symlink(entry.get(), read_symlink(file).c_str());
    else
      archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file_size(file)));
    check(archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK);
    if (!isLink)
      readChunks(file, [&](std::string_view chunk) {
        check(archive_write_data(writer.get(), chunk.data(), chunk.size()) == std::ssize(chunk));
      });
  }
  check(archive_write_close(writer.get()) == ARCHIVE_OK);
  fs::rename(draft, archive);
}

void unpackArchive(const fs::path &archive, const fs::path &folder, const ArchiveLimits &limits) {
  Unpacker(archive, folder, limits).run();
}

} // namespace assay
