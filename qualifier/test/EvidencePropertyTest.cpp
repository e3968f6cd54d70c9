// Records are copied over each other, cut short, merged and given in any order. Whatever that promotes, the results in
// them must have earned. --gtest_random_seed=N gives other cases.
#include "qualifier/record/Codec.h"
#include "qualifier/record/Evidence.h"
#include "qualifier/record/RunStore.h"
#include "support/Error.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace assay {
namespace {

/// What one run of one package really did.
struct Deed {
  enum class End { Passed, Failed, KilledAfterFailure, Killed };
  End end;
  int passes;
  Scope scope;
  bool shortTests;
  std::string sources;
};

class EvidenceMixer {
public:
  explicit EvidenceMixer(std::mt19937 &random) : random(random) {}

  void addHonestRun() {
    using enum Deed::End;
    const Deed deed{
        std::array{Passed, Passed, Passed, Passed, Passed, Failed, KilledAfterFailure, Killed}[random() % 8],
        static_cast<int>(1 + random() % 3), oneIn(5) ? Scope::Package : Scope::Closure, oneIn(6),
        oneIn(5) ? "old" : "now"};
    Record record{nextId(),
                  {.payload = {"pay", "id"},
                   .build = {deed.scope},
                   .tests = {.shortTests = deed.shortTests},
                   .jobs = {{"p", host}}},
                  {0}};
    record.seal = sealOf(record);
    const Result result{.outcome = deed.end == Passed ? Outcome::Pass : Outcome::Flaky,
                        .run = record.id,
                        .passes = deed.end == Passed ? deed.passes : 0,
                        .functions = {.llvm = 1},
                        .binarySha256 = "same",
                        .sources = {{"p", deed.sources}},
                        .sourcesAreKnown = true};
    if (deed.end != Killed) (deed.end == KilledAfterFailure ? record.suspects : record.results)[0] = result;
    deeds[record.id] = deed;
    folders.push_back({RunStore(home).create(record).path(), {record.id}});
  }

  void meddle() {
    const Given from = folders[random() % folders.size()], other = folders[random() % folders.size()];
    Given made{scratch.path() / nextId(), from.runs};
    auto copyOver = [&](const fs::path &source) {
      fs::copy(source, made.folder, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    };
    if (oneIn(3)) return merge(from, other);
    copyOver(from.folder);
    if (oneIn(2)) {
      copyOver(other.folder);
      made.runs = other.runs;
    } else if (fs::path file = made.folder / std::array{"run.json", "results/0.json", "suspects/0.json"}[random() % 3];
               exists(file) && file_size(file) > 1) {
      resize_file(file, random() % (file_size(file) - 1));
    }
    folders.push_back(made);
  }

  /// Whether some of the records, in some order, promote; and whether the runs that they stand for deserve it.
  std::pair<bool, bool> giveSome() {
    std::ranges::shuffle(folders, random);
    std::vector<Record> records;
    std::set<std::string> runs;
    try {
      for (size_t i = 0, count = 1 + random() % 4; i < count; ++i) {
        records.push_back(RecordFolder(folders[i].folder).read());
        runs.insert(folders[i].runs.begin(), folders[i].runs.end());
      }
    } catch (const Error &refusal) {
      EXPECT_EQ(refusal.code(), ExitCode::BadInput) << refusal.what();
      return {false, false};
    }
    const Demand demand{.tests = {.longTests = true}, .sources = {{{"p", host}, {{"p", "now"}}}}};
    return {assess({{host}}, {}, "p", {host}, evidenceIn(records, demand, {})["p"]).missing.empty(), deserve(runs)};
  }

private:
  struct Given {
    fs::path folder;
    /// The honest runs that it stands for.
    std::set<std::string> runs;
  };

  bool oneIn(unsigned cases) { return random() % cases == 0; }
  std::string nextId() { return std::to_string(++ids); }

  void merge(Given one, const Given &other) {
    try {
      std::vector parts = {RecordFolder(one.folder).read(), RecordFolder(other.folder).read()};
      one.folder = RunStore(home).create(mergeRecords(nextId(), parts[0].plan, parts)).path();
      one.runs.insert(other.runs.begin(), other.runs.end());
      folders.push_back(one);
    } catch (const Error &refusal) {
      EXPECT_EQ(refusal.code(), ExitCode::BadInput) << refusal.what();
    }
  }

  bool deserve(const std::set<std::string> &runs) const {
    int passes = 0;
    for (const std::string &run : runs) {
      const Deed &deed = deeds.at(run);
      if (deed.end == Deed::End::Failed || deed.end == Deed::End::KilledAfterFailure) return false;
      if (deed.end == Deed::End::Passed && deed.scope == Scope::Closure && !deed.shortTests && deed.sources == "now")
        passes += deed.passes;
    }
    return passes >= 3;
  }

  std::mt19937 &random;
  const Platform host = Platform::host();
  TemporaryFolder scratch;
  Home home = Home::at(scratch.path());
  std::map<std::string, Deed> deeds;
  std::vector<Given> folders;
  int ids = 0;
};

TEST(EvidenceProperty, NoMixPromotesWhatTheHonestRunsWouldNot) {
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  int promotions = 0;
  for (int round = 0; round < 40; ++round) {
    EvidenceMixer mixer(random);
    for (int i = 0; i < 4; ++i) mixer.addHonestRun();
    for (int i = 0; i < 10; ++i) {
      auto [promoted, deserved] = mixer.giveSome();
      EXPECT_EQ(promoted, deserved) << "honest records, in round " << round;
    }
    for (int i = 0; i < 8; ++i) mixer.meddle();
    for (int i = 0; i < 40; ++i) {
      auto [promoted, deserved] = mixer.giveSome();
      EXPECT_TRUE(deserved || !promoted) << "in round " << round;
      promotions += promoted;
    }
  }
  EXPECT_GT(promotions, 0);
}

} // namespace
} // namespace assay
