// A run's id sorts by time, so `last` needs no pointer. A record made elsewhere with --out is linked into the store.
#include "qualifier/record/RunStore.h"

#include "payloads/Names.h"
#include "qualifier/record/Codec.h"
#include "qualifier/record/Printable.h"
#include "qualifier/record/Unpacking.h"
#include "support/Error.h"
#include "support/Progress.h"
#include "support/Text.h"
#include "support/Time.h"

#include <algorithm>
#include <charconv>

namespace assay {
namespace {

const fs::path headFile = "run.json";

fs::path resultFile(size_t job) { return fs::path("results") / fmt::format("{}.json", job); }
fs::path suspicionFile(size_t job) { return fs::path("suspects") / resultFile(job).filename(); }

std::optional<Result> resultIn(const fs::path &file, const Record &record, size_t job) {
  if (!exists(file)) return std::nullopt;
  return decodeResult(record.plan.jobs[job], readFile(file), file, sealOf(record, job));
}

void writeResultTo(const fs::path &file, const Record &record, size_t job, const Result &result) {
  std::string text = encodeResult(record.plan.jobs[job], result, sealOf(record, job));
  if (text.size() > fileSizeLimit)
    throw OwnLimit("its result is too large to be read again; choose some tests with `assay qualify --test`");
  writeFileAtomically(file, text);
}

bool isRecord(const fs::path &folder) {
  std::error_code unreachable;
  return exists(folder / headFile, unreachable);
}

/// The folder behind a link may since have been given to another run.
bool isStoredRun(const fs::path &entry) {
  if (!isRecord(entry)) return false;
  try {
    return !is_symlink(entry) ||
           readFile(entry / headFile).find('"' + entry.filename().string() + '"') != std::string::npos;
  } catch (const Error &) {
    return true; // whoever reads it will say what is wrong
  }
}

/// Both are copies of one run. Afterwards `folder` holds the worse of what they say about each job.
void takeIn(const StoredRun &other, const RecordFolder &folder) {
  const FileLock claim = folder.claim();
  const Record own = folder.read();
  if (own.part != other.record.part)
    throw badInput("the store has another part of run {}; resume that, or remove it with `assay run rm`", own.id);
  Record both = mergeRecords(own.id, own.plan, {own, other.record});
  for (size_t job : own.part) {
    const auto suspect = both.suspects.find(job);
    const std::optional<Result> earlier =
        suspect == both.suspects.end() ? std::nullopt : std::optional(suspect->second);
    folder.copyLogs(job, other.folder);
    if (auto result = both.results.find(job); result != both.results.end()) {
      holdToSuspicion(result->second, earlier);
      folder.writeResult(own, job, result->second);
    } else if (earlier) {
      folder.writeSuspicion(own, job, *earlier);
    }
  }
}

/// 0 for "last" and N for "last~N", as git counts; nothing for another word.
std::optional<size_t> stepsBackIn(const std::string &run) {
  constexpr std::string_view start = "last~";
  if (run == "last") return 0;
  if (!run.starts_with(start)) return std::nullopt;
  size_t steps = 1;
  const char *end = run.data() + run.size();
  const auto [stop, failure] = std::from_chars(run.data() + start.size(), end, steps);
  if (run != start && (stop != end || failure != std::errc()))
    throw badInput("\"{}\" is not a run; write last~1 for the one before the last", run);
  return steps;
}

/// A damaged run keeps its place, so that an older one cannot answer for it.
bool isRepeat(const RecordFolder &folder) {
  try {
    return folder.readHead().plan.profile == reproProfile;
  } catch (const Error &) {
    return false;
  }
}

RecordFolder runBeforeLast(const RunStore &store, size_t steps) {
  size_t passed = 0;
  for (std::vector<RecordFolder> all = store.list(); !all.empty(); all.pop_back())
    if (!isRepeat(all.back()) && passed++ == steps) return all.back();
  if (passed == 0) throw badInput("there is no run yet in {}; make one with `assay qualify`", store.folder().string());
  throw badInput("there is no run last~{}, since the oldest is last~{}; `assay run list` shows them", steps,
                 passed - 1);
}

RecordFolder runAbbreviatedAs(const RunStore &store, const std::string &part) {
  constexpr size_t shortest = 4, shown = 5;
  std::vector<std::string> ids;
  for (const RecordFolder &folder : store.list())
    if (std::string id = folder.path().filename();
        part.size() >= shortest && (id.starts_with(part) || id.ends_with(part)))
      ids.push_back(id);
  if (ids.size() == 1) return RecordFolder(store.folder() / ids.front());
  if (ids.empty())
    throw badInput("\"{}\" is not a run's id, folder or archive; `assay run list` shows the stored runs", part);
  throw badInput("\"{}\" fits {} runs, such as {}; give more of the id", part, ids.size(),
                 join({ids.end() - std::min(ids.size(), shown), ids.end()}, ", "));
}

} // namespace

Record RecordFolder::readHead() const { return decodeRecord(readFile(folder / headFile), folder / headFile); }

Record RecordFolder::read() const {
  Record record = readHead();
  for (size_t job : record.part) {
    // In this order, since a run that goes on replaces the suspect with the result.
    std::optional<Result> suspect = readSuspicion(record, job), result = readResult(record, job);
    if (suspect && suspect->run.empty()) suspect->run = record.id;
    // Only the run that raised a suspicion can settle it. In a merge, two copies of one run may disagree.
    const bool isSettled = suspect && result && suspect->run == record.id && result->run == record.id;
    if (suspect && !isSettled) record.suspects[job] = std::move(*suspect);
    if (result) record.results[job] = std::move(*result);
  }
  for (size_t job = 0; job < record.plan.jobs.size(); ++job)
    if (!std::ranges::binary_search(record.part, job) && exists(folder / resultFile(job)))
      throw badInput("{} is damaged (it holds a result that its part leaves out); make it again", folder.string());
  return record;
}

std::optional<Result> RecordFolder::readResult(const Record &record, size_t index) const {
  return resultIn(folder / resultFile(index), record, index);
}

std::optional<Result> RecordFolder::readSuspicion(const Record &record, size_t index) const {
  try {
    return resultIn(folder / suspicionFile(index), record, index);
  } catch (const Error &) {
    if (exists(folder / suspicionFile(index))) throw;
    return std::nullopt; // its run has just replaced it
  }
}

void RecordFolder::writeSuspicion(const Record &record, size_t index, const Result &result) const {
  writeResultTo(folder / suspicionFile(index), record, index, result);
}

void RecordFolder::writeHead(const Record &record) const {
  writeFileAtomically(folder / headFile, encodeRecord(record));
}

void RecordFolder::writeResult(const Record &record, size_t index, const Result &result) const {
  writeResultTo(folder / resultFile(index), record, index, result);
  remove(folder / suspicionFile(index));
}

std::string RecordFolder::writeLog(size_t job, const std::string &name, std::string_view text) const {
  std::string path = fmt::format("logs/{}/{}", job, name);
  writeFileAtomically(folder / path, text);
  return path;
}

void RecordFolder::copyLogs(size_t job, const RecordFolder &from) const {
  if (fs::path logs = from.folder / "logs" / std::to_string(job); is_directory(symlink_status(logs)))
    for (const fs::directory_entry &log : fs::directory_iterator(logs))
      if (is_regular_file(log.symlink_status())) writeLog(job, log.path().filename(), readFile(log));
}

FileLock RecordFolder::claim() const {
  if (std::optional<FileLock> lock = tryClaim()) return std::move(*lock);
  throw badInput("another command is still running {}; wait for it to end", folder.string());
}

bool holdToSuspicion(Result &result, const std::optional<Result> &earlier) {
  if (!earlier) return false;
  bool mayBeExcused = result.outcome == Outcome::BaselineFail || result.stockFlakes;
  bool lacksItsFailures = !std::ranges::includes(result.failedTests, earlier->failedTests);
  bool stands = wentWrong(earlier->outcome) && (ranClean(result.outcome) || (mayBeExcused && lacksItsFailures));
  if (stands) {
    result = *earlier;
    result.notes.emplace_back("it failed before the run was interrupted, and passed when it was resumed");
  }
  result.ranOutOfTime |= result.outcome == Outcome::Pass;
  return stands;
}

std::string RunStore::newId() {
  auto now = std::chrono::system_clock::now();
  auto fraction = now - std::chrono::floor<std::chrono::seconds>(now);
  return fmt::format("{}-{:04x}", timestamp(now), fraction * 0x10000 / std::chrono::seconds(1));
}

RecordFolder RunStore::create(const Record &record, const fs::path &out,
                              const std::function<void(const RecordFolder &)> &addFiles) const {
  fs::path place = out.empty() ? home.runs() / record.id : absolute(out);
  if (exists(place) && !(is_directory(place) && is_empty(place)))
    throw badInput("{} is already there; name a new or empty folder{}", place.string(),
                   isRecord(place) ? ", or continue its run with `assay qualify --resume`" : "");
  RecordFolder folder(place);
  for (const auto &[index, result] : record.results) folder.writeResult(record, index, result);
  for (const auto &[index, suspect] : record.suspects) folder.writeSuspicion(record, index, suspect);
  if (addFiles) addFiles(folder);
  folder.writeHead(record);
  if (!out.empty()) {
    create_directories(home.runs());
    create_directory_symlink(place, home.runs() / record.id);
  }
  return folder;
}

StoredRun RunStore::start(const Plan &plan, const std::vector<size_t> &part, const fs::path &directory,
                          const fs::path &out) const {
  Record record{newId(), plan, part, directory};
  record.seal = sealOf(record);
  return {record, create(record, out), true};
}

void RunStore::discard(const std::string &id, const RecordFolder &folder) const {
  remove(folder.path() / headFile);
  removeTree(home.runs() / id);
  for (const char *own : {"lock", "results", "suspects", "logs", "shards"}) removeTree(folder.path() / own);
}

RecordFolder RunStore::find(const std::string &run) const {
  if (std::optional<size_t> steps = stepsBackIn(run)) return runBeforeLast(*this, *steps);
  if (isRecord(run)) return RecordFolder(run);
  if (isStoredRun(home.runs() / run)) return RecordFolder(home.runs() / run);
  if (!fs::is_regular_file(run)) return runAbbreviatedAs(*this, run);
  return RecordFolder(unpacked(run, home.cache / "records", headFile));
}

StoredRun RunStore::open(const std::string &run) const {
  RecordFolder folder = find(run);
  return {folder.read(), folder};
}

StoredRun RunStore::openToContinue(const std::string &run) const {
  StoredRun found = open(run);
  if (!fs::is_regular_file(run)) return found;
  const std::string &id = found.record.id;
  if (!isPlainName(id)) throw badInput("{} is damaged (its run has no proper id); make it again", run);
  const RecordFolder stored(home.runs() / id);
  if (isStoredRun(stored.path())) {
    takeIn(found, stored);
  } else {
    removeTree(home.runs() / id);
    create(found.record, {}, [&](const RecordFolder &copy) {
      for (size_t job : found.record.part) copy.copyLogs(job, found.folder);
    });
  }
  return {stored.read(), stored};
}

std::vector<Record> RunStore::readAll(const std::vector<std::string> &runs) const {
  std::vector<Record> records;
  records.reserve(runs.size());
  for (const std::string &run : runs) records.push_back(open(run).record);
  return records;
}

std::vector<RecordFolder> RunStore::list() const {
  std::set<fs::path> places;
  if (exists(home.runs()))
    for (const fs::directory_entry &entry : fs::directory_iterator(home.runs()))
      if (isStoredRun(entry)) places.insert(entry);
  return {places.begin(), places.end()};
}

void RunStore::forEachHead(const std::function<bool(const Record &, const RecordFolder &)> &visit) const {
  for (std::vector<RecordFolder> all = list(); !all.empty(); all.pop_back()) {
    std::optional<Record> head;
    try {
      head = all.back().readHead();
    } catch (const Error &damaged) {
      note(forTerminal(std::string("left out: ") + damaged.what()));
    }
    if (head && !visit(*head, all.back())) return;
  }
}

} // namespace assay
