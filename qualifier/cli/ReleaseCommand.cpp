// `assay release`.
#include "qualifier/cli/Shared.h"
#include "qualifier/cli/WorkspaceOptions.h"
#include "qualifier/release/Release.h"
#include "support/Text.h"

namespace assay {
namespace {

std::vector<std::string> whatAReleaseWouldDo(const Released &released) {
  std::vector<std::string> lines;
  lines.reserve(released.coverage.size());
  for (const auto &[platform, coverage] : released.coverage)
    lines.push_back(fmt::format("Profile release covers {} of the whitelist's {} entries on {}.", coverage.selected,
                                coverage.whitelisted, platform.str()));
  lines.push_back(released.remotes.empty()
                      ? "There is no remote to publish to; give --remote, or add one to `remotes` in the lock."
                      : "It would be published to " + join(released.remotes, " and ") + ".");
  lines.push_back(released.lockFile.string() + " would get the checksums of the archives" +
                  (released.lockChanges.empty() ? "." : ", and these changes:"));
  for (const std::string &change : released.lockChanges) lines.push_back("  " + change);
  lines.emplace_back("Nothing was published.");
  return lines;
}

Answer runRelease(const ReleaseRequest &options, bool json) {
  const Released released = release(options);
  Json coverage = Json::array();
  for (const auto &[platform, counts] : released.coverage)
    coverage.push_back(
        {{"platform", platform.str()}, {"selected", counts.selected}, {"whitelisted", counts.whitelisted}});
  std::vector<std::string> lines = {"Released. Commit " + released.lockFile.string() + "."};
  if (options.dryRun) lines = whatAReleaseWouldDo(released);
  lines.insert(lines.begin(), released.notes);
  printAnswer(json,
              {{"payload", released.name},
               {"identity", released.identity},
               {"released", !options.dryRun},
               {"notes", released.notes},
               {"remotes", released.remotes},
               {"lock_changes", released.lockChanges},
               {"coverage", coverage}},
              lines);
  return Answer::Positive;
}

void addReleaseCommand(Command &root) {
  Command release = root.subcommand("release", "Publish a payload that passed on every platform, and update the lock",
                                    "assay release --from merged/");
  auto &options = release.options<ReleaseRequest>();
  release.option("--from", options.from, "RUN",
                 "The evidence; by default the payload's stored runs of the release profile");
  release.flag("--dry-run", options.dryRun, "Check the evidence and say what would be done, but change nothing");
  addPayloadOption(release, options.payload);
  addPolicyOption(release, options.policy);
  addRemoteOptions(release, options.workspace);
  release.action([&options](bool json) { return runRelease(options, json); });
}

const CommandFile releaseCommandFile(80, addReleaseCommand);

} // namespace
} // namespace assay
