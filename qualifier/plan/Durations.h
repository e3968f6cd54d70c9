// How long jobs took, and so how long they are expected to take.
#pragma once

#include "qualifier/record/Json.h"
#include "qualifier/record/Record.h"

namespace assay {

using SecondsByName = std::map<std::string, double>;

/// Each slice links a binary and starts it, which splitting a shorter package would not repay.
inline constexpr double shortestSlice = 5;

std::string durationKey(const Job &job);

/// All three go by durationKey.
struct Durations {
  /// Of one pass over the tests.
  SecondsByName seconds;
  /// To link, inspect and store the binary.
  SecondsByName links;
  /// For a package that is worth slicing: what each slow top-level test adds to it.
  std::map<std::string, SecondsByName> tests;

  double expectedSeconds(const Job &job) const;
  void fillGapsFrom(Durations other);
};

Durations durationsIn(const Json &document);
Json documentOf(const Durations &durations);

/// Gives medians, since one run may catch a test at its worst.
class DurationSamples {
public:
  /// Passes over a row whose time is not that of the package's usual work.
  void add(const Plan &plan, const Record::Row &row);
  Durations medians() const;

private:
  using Samples = std::map<std::string, std::vector<double>>;
  Samples seconds, links;
  std::map<std::string, Samples> tests;
};

} // namespace assay
