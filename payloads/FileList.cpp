// Walks and compares trees.
#include "payloads/FileList.h"

#include "support/Error.h"
#include "support/Interrupt.h"
#include "support/Sha256.h"
#include "support/Text.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace assay {

std::vector<std::string> pathsBelow(const fs::path &root) {
  std::vector<std::string> paths;
  size_t rootLength = (root / "").native().size();
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(root)) {
    if (entry.is_symlink() || entry.is_regular_file())
      paths.push_back(entry.path().native().substr(rootLength));
    else if (!entry.is_directory())
      throw badInput("{} is no file, folder or link; remove it", entry.path().string());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

bool isExecutable(const fs::path &file) {
  return (status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

bool linkStaysInside(const fs::path &path, const fs::path &target) {
  if (target.empty() || target.is_absolute()) return false;
  auto depth = std::distance(path.begin(), path.end()) - 1;
  bool descended = false;
  for (const fs::path &part : target) {
    if (part != "..")
      descended = true;
    else if (descended || --depth < 0)
      return false;
  }
  return true;
}

FileList listFiles(const fs::path &root, const std::string &except) {
  const std::vector<std::string> paths = pathsBelow(root);
  std::atomic<size_t> next = 0;
  auto listSome = [&] {
    FileList some;
    for (size_t i = 0; (i = next++) < paths.size();) {
      throwIfInterrupted();
      if (paths[i] == except) continue;
      fs::path file = root / paths[i];
      some[paths[i]] = is_symlink(file) ? "-> " + read_symlink(file).string()
                                        : sha256OfFile(file) + (isExecutable(file) ? " x" : "");
    }
    return some;
  };
  std::vector<std::future<FileList>> threads(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
  for (std::future<FileList> &thread : threads) thread = std::async(std::launch::async, listSome);
  FileList files;
  for (std::future<FileList> &thread : threads) files.merge(thread.get());
  return files;
}

std::vector<std::string> differences(const FileList &expected, const FileList &actual) {
  std::vector<std::string> lines;
  for (const auto &[path, content] : expected) {
    auto found = actual.find(path);
    if (found == actual.end())
      lines.push_back("missing: " + path);
    else if (found->second != content)
      lines.push_back("changed: " + path);
  }
  for (const auto &[path, content] : actual)
    if (!expected.contains(path)) lines.push_back("added: " + path);
  return lines;
}

void requireSameFiles(const FileList &expected, const FileList &actual, const std::string &what,
                      const std::string &remedy) {
  std::vector<std::string> lines = differences(expected, actual);
  if (lines.empty()) return;
  size_t count = lines.size();
  lines.resize(std::min<size_t>(count, 10));
  throw refusal("{} is damaged; its manifest disagrees with {} of its files:\n  {}\n{}", what, count,
                join(lines, "\n  "), remedy);
}

std::string hashOf(const FileList &files) {
  Sha256 hash;
  for (const auto &[path, content] : files) hash.field(path).field(content);
  return hash.finish();
}

} // namespace assay
