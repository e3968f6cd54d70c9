// Records on disk. A record is a folder: run.json, written once, and one file for each result, each put in place by a
// rename. Whenever its run is killed, it therefore opens, and says what is left to do.
#pragma once

#include "qualifier/record/Record.h"
#include "support/Files.h"
#include "support/Home.h"

namespace assay {

/// The profile's name in the records that `repro` itself makes.
inline constexpr const char *reproProfile = "repro";

class RecordFolder {
public:
  explicit RecordFolder(fs::path folder) : folder(std::move(folder)) {}

  /// Anything damaged is bad input.
  Record read() const;
  /// Without its results and suspects.
  Record readHead() const;
  /// Nothing while the job has no result.
  std::optional<Result> readResult(const Record &record, size_t index) const;
  /// Until it has its head, a folder is no record.
  void writeHead(const Record &record) const;
  void writeResult(const Record &record, size_t index, const Result &result) const;
  /// What a job's first failure would mean if it never came back. It is no result, but nothing may forget it.
  void writeSuspicion(const Record &record, size_t index, const Result &result) const;
  std::optional<Result> readSuspicion(const Record &record, size_t index) const;
  /// Returns the log's path in the record.
  std::string writeLog(size_t job, const std::string &name, std::string_view text) const;
  void copyLogs(size_t job, const RecordFolder &from) const;
  /// Keeps other commands from adding to it; bad input if one is doing so.
  FileLock claim() const;
  std::optional<FileLock> tryClaim() const { return FileLock::tryAcquire(folder / "lock"); }
  bool wasEverClaimed() const { return exists(folder / "lock"); }

  const fs::path &path() const { return folder; }

private:
  fs::path folder;
};

/// A pass, or a failure of other tests that stock Go shares, does not undo the failure that an interrupted run saw.
/// Says whether `result` was replaced by it.
bool holdToSuspicion(Result &result, const std::optional<Result> &earlier);

struct StoredRun {
  Record record;
  RecordFolder folder;
  /// This command made it, and so may take it back.
  bool isNew = false;
};

class RunStore {
public:
  explicit RunStore(Home home = Home::fromEnvironment()) : home(std::move(home)) {}

  static std::string newId();
  fs::path folder() const { return home.runs(); }

  /// Stores the record with its results, in the store or, when `out` is given, in that new or empty folder.
  RecordFolder create(const Record &record, const fs::path &out = {},
                      const std::function<void(const RecordFolder &)> &addFiles = {}) const;
  /// A run of these jobs of the plan, with no results yet. `directory` is where it is to work.
  StoredRun start(const Plan &plan, const std::vector<size_t> &part, const fs::path &directory,
                  const fs::path &out = {}) const;
  /// Removes a run that found nothing, also from the folder that --out named.
  void discard(const std::string &id, const RecordFolder &folder) const;

  /// What RUN means on a command line: a record's folder or archive, an id or either end of one, `last` or `last~N`.
  RecordFolder find(const std::string &run) const;
  StoredRun open(const std::string &run) const;
  /// As `open`. An archive's run is first copied into the store, where what is added to it will last, or joined with
  /// the copy there.
  StoredRun openToContinue(const std::string &run) const;
  std::vector<Record> readAll(const std::vector<std::string> &runs) const;
  /// Oldest first.
  std::vector<RecordFolder> list() const;
  /// Newest first, for as long as `visit` gives true. A run whose head is damaged is named on stderr, and left out.
  void forEachHead(const std::function<bool(const Record &head, const RecordFolder &folder)> &visit) const;

private:
  Home home;
};

} // namespace assay
