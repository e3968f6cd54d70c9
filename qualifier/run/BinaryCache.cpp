// An entry is KEY, the binary, and KEY.json. The hash in the second makes a half-written first harmless.
#include "qualifier/run/BinaryCache.h"

#include "qualifier/run/CacheEntry.h"
#include "support/Process.h"
#include "support/Sha256.h"

#include <algorithm>

namespace assay {
namespace {

/// Were this process to write the file, another thread's new child could hold it open, and Linux would not start it.
bool copyProgram(const fs::path &from, const fs::path &to) {
  if (runProcess({.argv = {"install", "-D", "-T", "--", from, to}}).succeeded()) return true;
  // What was written of it may have filled the disk.
  std::error_code absent;
  remove(to, absent);
  return false;
}

} // namespace

std::optional<BinaryFacts> BinaryCache::fetch(const std::string &key, const fs::path &file) const {
  auto facts = readEntry(folder / (key + ".json"), [](const Json &entry) -> std::optional<BinaryFacts> {
    return BinaryFacts{entry.at("sha256"),
                       {entry.at("llvm"), entry.at("native"), 0, entry.at("assembly")},
                       entry.at("depends_on_payload")};
  });
  if (!facts || !copyProgram(folder / key, file) || sha256OfFile(file) != facts->sha256) return std::nullopt;
  std::error_code gone;
  last_write_time(folder / key, fs::file_time_type::clock::now(), gone);
  return facts;
}

void BinaryCache::keep(const std::string &key, const fs::path &file, const BinaryFacts &facts) const {
  if (!copyProgram(file, folder / key)) return;
  writeEntry(folder / (key + ".json"), {{"sha256", facts.sha256},
                                        {"llvm", facts.functions.llvm},
                                        {"native", facts.functions.native},
                                        {"assembly", facts.functions.assembly},
                                        {"depends_on_payload", facts.dependsOnPayload}});
  trim();
}

void BinaryCache::trim() const {
  std::error_code gone;
  std::vector<std::pair<fs::file_time_type, fs::path>> newestFirst;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder, gone))
    if (!entry.path().filename().string().starts_with('.') && !entry.path().has_extension())
      newestFirst.emplace_back(entry.last_write_time(gone), entry);
  std::ranges::sort(newestFirst, std::greater());
  for (uintmax_t total = 0; auto &[used, binary] : newestFirst) {
    uintmax_t size = file_size(binary, gone);
    total += gone ? 0 : size;
    if (total <= limit) continue;
    remove(binary, gone);
    remove(binary += ".json", gone);
  }
}

} // namespace assay
