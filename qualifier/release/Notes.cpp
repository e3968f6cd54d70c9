#include "qualifier/release/Notes.h"

#include "qualifier/record/Evidence.h"
#include "qualifier/record/Printable.h"
#include "support/Text.h"

namespace assay {
namespace {

/// One line of other people's text, where Markdown cannot act on it.
std::string asCodeSpan(const std::string &text) { return "`" + join(split(printable(headline(text)), '`'), "'") + "`"; }

std::string platformRowOfNotes(const std::vector<Record> &records, const Platform &platform, const Needs &needs) {
  auto counts = [&](const Evidence &evidence) {
    return evidence.flaws.empty() && departuresFrom(needs, evidence.needs, evidence.package).empty();
  };
  std::map<std::string, Result> results;
  for (const Record &record : records)
    for (const Record::Row &row : record.rows())
      if (row.job.platform == platform && row.job.role == Role::Required && ranClean(row.result.outcome) &&
          counts(evidenceOf(record, row, {})))
        results[row.job.package] = row.result;
  size_t passed = 0, tests = 0;
  std::set<std::string> executors, runs;
  for (const auto &[package, result] : results) {
    runs.insert(asCodeSpan(result.run));
    if (result.outcome != Outcome::Pass) continue;
    ++passed;
    tests += result.counts.passed;
    executors.insert(asCodeSpan(result.executor));
  }
  return fmt::format("| {} | {} | {} | {} | {} | {} |\n", platform.str(),
                     join({executors.begin(), executors.end()}, ", "), passed, results.size() - passed, tests,
                     join({runs.begin(), runs.end()}, ", "));
}

} // namespace

std::string changesSinceLastRelease(const PolicyFolder &folder, const Policy &policy, const Lock &lock) {
  if (lock.releasedAt.empty()) return "The lock names no earlier release.\n";
  std::vector<Change> changes = comparePolicies(folder.loadAt(lock.releasedAt), policy);
  if (changes.empty()) return fmt::format("None since {}.\n", lock.payload);
  constexpr size_t limit = 100'000; // GitHub takes 125,000 characters
  std::string text = fmt::format("Since {}:\n\n", lock.payload);
  size_t listed = 0;
  for (bool weakening : {true, false})
    for (const Change &change : changes)
      if (change.weakens() == weakening && text.size() < limit) {
        text += fmt::format("- {} {}{}\n", nameOf(change.kind), asCodeSpan(change.subject),
                            change.detail.empty() ? "" : ": " + asCodeSpan(change.detail));
        ++listed;
      }
  return listed == changes.size() ? text : text + fmt::format("- and {} more\n", changes.size() - listed);
}

std::string releaseNotes(const std::string &name, const Manifest &manifest, const std::vector<Record> &records,
                         const Policy &policy, const std::string &changes) {
  const Profile &profile = policy.profile(releaseProfile);
  std::string text = fmt::format(
      "# {0}\n\nGo {1} through LLVM {2}, qualified at scope `{3}` and `{4}`. Its identity is `{5}`.\n\n"
      "```sh\nassay payload fetch {5}\n```\n\n"
      "| Platform | Executor | Packages passed | Without tests | Tests passed | Runs |\n|---|---|---|---|---|---|\n",
      name, manifest.goVersion, asCodeSpan(manifest.llvm.describe()), nameOf(profile.scope), profile.opt,
      manifest.identity);
  for (const Platform &platform : policy.rule.platforms) text += platformRowOfNotes(records, platform, profile.needs);
  return text + "\n## Changes to the lists\n\n" + changes;
}

} // namespace assay
