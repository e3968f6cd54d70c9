#include "qualifier/runs/Upkeep.h"

#include "payloads/Names.h"
#include "payloads/ship/Archive.h"
#include "qualifier/record/Printable.h"
#include "qualifier/report/Summary.h"
#include "qualifier/runs/Past.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Time.h"

#include <algorithm>

namespace assay {
namespace {

/// The store's entry for what RUN names.
fs::path entryOf(const RunStore &store, const std::string &run) {
  if (isPlainName(run) && exists(symlink_status(store.folder() / run))) return store.folder() / run;
  const fs::path named = store.find(run).path();
  for (const RecordFolder &stored : store.list())
    if (equivalent(stored.path(), named)) return stored.path();
  throw badInput("{} is not a stored run; `assay run list` shows them, and any other file is yours to delete", run);
}

RemovedRun describeEntry(const fs::path &entry) {
  return {entry.filename(), is_symlink(entry) && exists(entry) ? read_symlink(entry) : fs::path()};
}

/// A record that someone put inside another with --out must not go unasked.
void requireNoRunInside(const fs::path &entry) {
  if (is_symlink(entry)) return;
  for (const fs::directory_entry &below : fs::directory_iterator(entry))
    if (exists(below.path() / "run.json"))
      throw badInput("{} is the record of another run; move it out of that folder first", below.path().string());
}

/// One rename takes it out of the store. What a kill leaves of it goes with the next.
void removeEntry(const fs::path &entry) {
  const fs::path trash = entry.parent_path().parent_path() / "removed-run";
  const FileLock oneAtATime(fs::path(trash).concat(".lock"));
  removeTree(trash);
  rename(entry, trash);
  removeTree(trash);
}

} // namespace

std::vector<RunListing> listRuns(const RunStore &store, const RunFilter &filter) {
  if (!std::set<std::string>{"", "pass", "fail", "incomplete"}.contains(filter.verdict))
    throw badInput("\"{}\" is not a verdict; use pass, fail or incomplete", filter.verdict);
  std::vector<std::pair<RunListing, std::set<std::string>>> all;
  std::set<std::string> recorded, wanted;
  for (const RecordFolder &folder : store.list()) {
    try {
      const Record record = folder.read();
      const Summary summary(record);
      std::set<std::string> packages;
      if (!filter.packages.empty())
        for (size_t job : record.part) packages.insert(record.plan.jobs[job].package);
      recorded.insert(packages.begin(), packages.end());
      all.push_back({{record.id, record.isComplete() ? summary.verdict() : "incomplete", record.plan.profile,
                      record.plan.payload.name, summary.tally(), canonical(folder.path())},
                     packages});
    } catch (const Error &damaged) {
      note(forTerminal(std::string("left out: ") + damaged.what()));
    }
  }
  for (const std::string &argument : filter.packages) wanted.merge(recordedAmong(argument, recorded));
  std::vector<RunListing> runs;
  for (const auto &[run, packages] : all) {
    const bool hasPackage =
        std::ranges::any_of(packages, [&](const std::string &name) { return wanted.contains(name); });
    if ((hasPackage || wanted.empty()) && (filter.verdict.empty() || filter.verdict == run.verdict))
      runs.push_back(run);
  }
  return runs;
}

fs::path packRun(const StoredRun &run, fs::path out) {
  const std::string name = "assay-run-" + fs::path(run.record.id).filename().string();
  if (out.empty() || is_directory(out) || !out.has_filename()) out /= name + ".tar.zst";
  packFolder(canonical(run.folder.path()), name, out);
  return out;
}

std::vector<RemovedRun> removeRuns(const RunStore &store, const std::vector<std::string> &runs) {
  std::set<fs::path> entries;
  for (const std::string &run : runs) entries.insert(entryOf(store, run));
  for (const fs::path &entry : entries) requireNoRunInside(entry);
  std::vector<FileLock> claims;
  for (const fs::path &entry : entries)
    if (RecordFolder(entry).wasEverClaimed()) claims.push_back(RecordFolder(entry).claim());
  std::vector<RemovedRun> removed;
  for (const fs::path &entry : entries) {
    removed.push_back(describeEntry(entry));
    removeEntry(entry);
  }
  return removed;
}

std::vector<RemovedRun> pruneRuns(const RunStore &store, std::chrono::milliseconds age, bool dryRun) {
  const std::string oldestKept = timestamp(std::chrono::system_clock::now() - age);
  std::vector<RemovedRun> removed;
  for (const RecordFolder &folder : store.list()) {
    const std::string id = folder.path().filename(), start = id.substr(0, id.find('-'));
    if (!isTimestamp(start) || start >= oldestKept) continue;
    const std::optional<FileLock> claim = folder.wasEverClaimed() ? folder.tryClaim() : std::nullopt;
    if (folder.wasEverClaimed() && !claim) {
      note(forTerminal("run " + id + " is still running, and stays"));
      continue;
    }
    requireNoRunInside(folder.path());
    removed.push_back(describeEntry(folder.path()));
    if (!dryRun) removeEntry(folder.path());
  }
  return removed;
}

std::set<std::string> identitiesOfRuns(const RunStore &store) {
  std::set<std::string> identities;
  store.forEachHead([&](const Record &head, const RecordFolder &) {
    identities.insert(head.plan.payload.identity);
    return true;
  });
  return identities;
}

} // namespace assay
