// What every report says, worked out once from the record. The formats only lay it out.
#pragma once

#include "qualifier/record/Record.h"

namespace assay {

struct Summary {
  explicit Summary(const Record &record);

  const Record &record;
  /// By package, then platform.
  std::vector<Record::Row> required, probes;
  /// The required rows that are negative.
  std::vector<Record::Row> problems;
  /// "PKG on PLATFORM" or "PKG: TEST on PLATFORM", for what the blacklist excludes and now passes.
  std::vector<std::string> nowPassing;

  /// "pass" or "fail".
  std::string verdict() const;
  /// "4 pass, 1 fail"
  std::string tally() const;
  /// What the result cache saved; empty if nothing.
  std::string cacheRemark() const;
  /// "3 of the module's packages are in neither list"; empty if none is.
  std::string unlistedRemark() const;
  /// Each that shaped the run: "PAYLOAD", "scope closure", "O2", "--short".
  std::vector<std::string> allSettings() const;
  /// The same in one line.
  std::string settings() const;
  /// Why a negative row is negative, in one line.
  std::string problemOf(const Record::Row &row) const;
  std::string reproCommand(const Record::Row &row) const;
};

inline constexpr const char *leftOutHeading = "Left out, for cgo or build constraints";

struct CauseGroup {
  std::string cause;
  std::set<std::string> packages;
};

/// The cause that blocks the most packages comes first.
std::vector<CauseGroup> groupByCause(const std::map<std::string, std::set<std::string>> &packagesByCause);

/// At most `limit` names, then "and N more".
std::string someOf(const std::vector<std::string> &names, size_t limit);

/// A past run, for the chart in the HTML report.
struct HistoryPoint {
  std::string run;
  /// Packages of std whose tests passed, or that have none, on every platform of the run.
  int qualified = 0, standard = 0;
};

HistoryPoint historyPointOf(const Record &record);

} // namespace assay
