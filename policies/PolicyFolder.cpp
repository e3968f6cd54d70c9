// Two files cannot be renamed at once. Both new texts are first staged beside the old ones, the whitelist's first; the
// rename of the whitelist is then the moment of change. So a staged whitelist means that nothing has happened yet, and
// a staged blacklist alone means that only its rename is left to do. A copy of the text that it is to replace tells
// whether someone has edited the blacklist since.
#include "policies/PolicyFolder.h"

#include "policies/Commit.h"
#include "policies/ListEditor.h"
#include "support/Installation.h"
#include "support/NearestFile.h"
#include "support/Process.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <array>

namespace assay {
namespace {

const std::string emptyWhitelist = "# The packages that must pass. `assay promote` adds them.\nversion: 1\npackages:\n";
const std::string emptyBlacklist =
    "# The packages and tests that are not expected to pass. `assay demote` adds them.\nversion: 1\npackages:\n";

/// A list's real place, behind any symbolic link, and where its next text waits.
struct Staging {
  explicit Staging(const fs::path &list)
      : target(weakly_canonical(list)), staged(target.parent_path() / ("." + target.filename().string() + ".staged")),
        replaced(fs::path(staged).replace_extension(".replaced")) {}

  void write(const fs::path &path, const std::string &bytes) const {
    FileDescriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file) throw systemError("cannot write " + path.string());
    writeAll(file, bytes, path);
    if (fsync(file.get()) != 0) throw systemError("cannot write " + path.string());
    if (exists(target)) permissions(path, status(target).permissions());
  }

  void finishUnlessEdited() const {
    if (exists(replaced) && readFile(replaced) == readFile(target)) return rename(staged, target);
    const fs::path kept = target.string() + ".unapplied";
    rename(staged, kept);
    note(fmt::format(
        "warning: a killed command had changed the whitelist, and not yet {}, which may have been edited since. "
        "Its text is in {}; take over what you need, and delete that file",
        target.string(), kept.string()));
  }

  fs::path target, staged, replaced;
};

void recover(const Staging &whitelist, const Staging &blacklist) {
  if (exists(whitelist.staged)) {
    remove(blacklist.staged);
    remove(whitelist.staged);
  } else if (exists(blacklist.staged)) {
    blacklist.finishUnlessEdited();
  }
  if (exists(blacklist.replaced)) remove(blacklist.replaced);
}

/// Locking the folder itself leaves no file in the user's repository.
FileDescriptor lockFolder(const fs::path &folder) {
  FileDescriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock || flock(lock.get(), LOCK_EX) != 0) throw systemError("cannot lock " + folder.string());
  return lock;
}

/// New lists begin to exist with the whitelist, while the blacklist is still staged.
void finishCreation(const fs::path &folder) {
  const Staging blacklist(folder / blacklistFile);
  if (exists(folder / whitelistFile) && !exists(blacklist.target) && exists(blacklist.staged))
    rename(blacklist.staged, blacklist.target);
}

bool holdsAList(const fs::path &folder) {
  std::error_code unreadable;
  return std::ranges::any_of(std::array{"whitelist.yaml", "blacklist.yaml", "whitelist.yml", "blacklist.yml"},
                             [&](const char *list) { return exists(folder / list, unreadable); });
}

/// The other place that a policy's lists may have.
fs::path counterpartOf(const fs::path &folder) {
  return folder.filename() == rulesFolderName ? folder.parent_path() : folder / rulesFolderName;
}

/// A profile's relative folders start at the lists, wherever the command runs.
Policy anchoredAt(const fs::path &folder, Policy policy) {
  for (auto &[name, profile] : policy.profiles) {
    if (profile.gopath.empty()) continue;
    std::vector<std::string> roots = split(profile.gopath, ':');
    for (std::string &root : roots) root = (folder / root).lexically_normal();
    profile.gopath = join(roots, ":");
  }
  return policy;
}

fs::path folderOfLists(const fs::path &named) {
  const fs::path folder = (weakly_canonical(absolute(named)) / "").parent_path();
  return !holdsAList(folder) && holdsAList(counterpartOf(folder)) ? counterpartOf(folder) : folder;
}

/// The folders whose files may belong to the policy of the lists in `folder`.
std::array<fs::path, 4> placesOf(const fs::path &folder) {
  return {folder, folder / "profiles", folder / rulesFolderName, folder / rulesFolderName / "profiles"};
}

/// Of all in those folders, relative to `folder`.
std::set<std::string> pathsOfPolicy(const fs::path &folder) {
  std::set<std::string> paths;
  for (const fs::path &place : placesOf(folder))
    if (is_directory(place))
      for (const fs::directory_entry &entry : fs::directory_iterator(place))
        paths.insert(entry.path().lexically_relative(folder));
  return paths;
}

/// For lists in policies/: a rule or a profile above that folder would look as if it applied.
void requireNoRulesAbove(const fs::path &folder, const Policy &policy) {
  std::vector<fs::path> files = {ruleFile};
  for (const auto &[name, profile] : policy.profiles) files.push_back(fs::path("profiles") / (name + ".yaml"));
  for (const fs::path &file : files)
    if (const fs::path above = folder.parent_path() / file; exists(above))
      throw badInput("{} would not be read, since the lists are in {}; move it there, or the lists beside it",
                     above.string(), folder.string());
}

} // namespace

PolicyFolder::PolicyFolder(const fs::path &named) : folder(folderOfLists(named)) {
  if (holdsAList(folder) && holdsAList(counterpartOf(folder)))
    throw badInput("there are lists in both {} and {}; keep one pair", folder.string(), counterpartOf(folder).string());
  if (exists(folder / whitelistFile) && !exists(folder / blacklistFile)) {
    const FileDescriptor lock = lockFolder(folder);
    finishCreation(folder);
  }
  for (const std::string &name : {whitelistFile, blacklistFile})
    if (!exists(folder / name))
      throw badInput(
          "{} is missing; a policy folder holds both lists, and `assay policy init --policy {}` adds what it lacks",
          (folder / name).string(), quoteCommand({folder}));
}

std::optional<PolicyFolder> PolicyFolder::installed() {
  if (!holdsAList(installedFiles())) return std::nullopt;
  PolicyFolder ofStd(installedFiles());
  ofStd.standsIn = true;
  return ofStd;
}

std::optional<PolicyFolder> PolicyFolder::findToRead(const std::string &flag) {
  const std::optional<PolicyFolder> own = find(flag);
  const bool isInModule = nearestFile(fs::current_path(), "go.mod") || nearestFile(fs::current_path(), "go.work");
  return own || isInModule ? own : installed();
}

PolicyFolder PolicyFolder::requireToRead(const std::string &flag) {
  const std::optional<PolicyFolder> folder = findToRead(flag);
  return folder ? *folder : require(flag);
}

std::vector<fs::path> PolicyFolder::create(const fs::path &named, const std::string &ruleText, bool mustBeThisRule) {
  const fs::path folder = folderOfLists(named);
  create_directories(folder);
  const FileDescriptor lock = lockFolder(folder);
  finishCreation(folder);
  const Staging whitelist(folder / whitelistFile), blacklist(folder / blacklistFile);
  if (exists(whitelist.target) && exists(blacklist.target))
    throw badInput("{} has its lists already; `assay policy list` shows them", folder.string());
  const Layout present(pathsOfPolicy(folder), (folder / "").string());
  const fs::path rule = folder / present.rulesFolder / ruleFile;
  if (mustBeThisRule && exists(rule) && readFile(rule, yamlSizeLimit) != ruleText)
    throw badInput("{} is there already; leave out the rule's options, and edit that file", rule.string());

  std::vector<fs::path> made;
  for (const fs::path &file : {whitelist.target, blacklist.target, rule})
    if (!exists(file)) made.push_back(file);
  // Without lists, nothing reads the rule.
  if (!exists(rule)) writeFileAtomically(rule, ruleText);
  if (!exists(blacklist.target)) blacklist.write(blacklist.staged, emptyBlacklist);
  if (!exists(whitelist.target)) writeFileAtomically(whitelist.target, emptyWhitelist);
  finishCreation(folder);
  return made;
}

std::optional<PolicyFolder> PolicyFolder::nearest(const fs::path &start) {
  for (fs::path above = absolute(start);; above = above.parent_path()) {
    if (holdsAList(above) || holdsAList(above / rulesFolderName)) return PolicyFolder(above);
    if (above == above.root_path()) return std::nullopt;
  }
}

std::optional<PolicyFolder> PolicyFolder::find(const std::string &flag) {
  return flag.empty() ? nearest(fs::current_path()) : PolicyFolder(flag);
}

PolicyFolder PolicyFolder::require(const std::string &flag) {
  if (std::optional<PolicyFolder> folder = find(flag)) return *folder;
  throw badInput("there is no whitelist.yaml in or above this folder; name the lists' folder with --policy, or start "
                 "them with `assay policy init`");
}

Policy policyOrDefaults(const std::string &flag) {
  std::optional<PolicyFolder> folder = PolicyFolder::find(flag);
  return folder ? folder->load() : parsePolicy({}, "");
}

fs::path PolicyFolder::durationsFile() const {
  const fs::path beside = folder / "durations.json";
  return exists(beside) ? beside : folder / rulesFolderName / beside.filename();
}

FileDescriptor PolicyFolder::lockAndRecover() const {
  FileDescriptor lock = lockFolder(folder);
  recover(Staging(folder / whitelistFile), Staging(folder / blacklistFile));
  return lock;
}

std::string PolicyFolder::prefix() const {
  std::string near = proximate(folder).string();
  return near == "." ? "" : (near.size() < folder.string().size() ? near : folder.string()) + "/";
}

Layout PolicyFolder::layout(Faults faults) const { return {pathsOfPolicy(folder), prefix(), faults}; }

Policy PolicyFolder::load(Faults faults) const {
  FileDescriptor lock = lockAndRecover();
  Policy policy = layout(faults).parse([&](const std::string &path) { return readFile(folder / path, yamlSizeLimit); });
  if (folder.filename() == rulesFolderName) faults.attempt([&] { requireNoRulesAbove(folder, policy); });
  return anchoredAt(folder, std::move(policy));
}

Policy PolicyFolder::loadAt(const std::string &gitRef) const {
  const Commit commit(gitRef, folder);
  auto hadLists = [&](const fs::path &place) { return commit.namesIn(place).contains(whitelistFile); };
  // If it had lists in both places, those that are gone must be answered for.
  const fs::path then = hadLists(counterpartOf(folder)) ? counterpartOf(folder) : folder;
  // New lists have nothing to be compared with, so they must not stand in for the old ones.
  if (!hadLists(then))
    for (const std::string &path : commit.paths())
      if (fs::path(path).filename() == whitelistFile)
        throw badInput("{} has its lists at {}, and none in {}; name their folder with --policy", gitRef, path,
                       folder.string());
  std::set<std::string> paths;
  for (const fs::path &place : placesOf(then))
    for (const std::string &name : commit.namesIn(place)) paths.insert((place / name).lexically_relative(then));
  // A misnamed file of that commit must not keep the next one from correcting it.
  std::erase_if(paths, [](const std::string &path) { return !path.ends_with(".yaml"); });
  auto read = [&](const std::string &path) { return commit.read(then / path); };
  return anchoredAt(folder, Layout(paths, gitRef + ":").parse(read));
}

std::vector<Change> PolicyFolder::changesSince(const std::string &gitRef, const Policy &then, const Policy &now) const {
  std::vector<Change> changes = comparePolicies(then, now);
  // Lists may also lie at the top of a module, whose other files are no policy.
  const std::string rulesFolder = layout().rulesFolder;
  if (rulesFolder.empty() && folder.filename() != rulesFolderName) return changes;
  for (const std::string &path : split(runChecked({.argv = {"git", "diff", "--name-only", "-z", "--no-renames",
                                                            "--relative", "--end-of-options", gitRef, "--"},
                                                   .directory = folder / rulesFolder}),
                                       '\0'))
    if (!path.empty() && !isPolicyFile(path)) changes.push_back({Change::Kind::Redefined, path});
  return changes;
}

void PolicyFolder::edit(const std::function<void(Lists &)> &change) const {
  FileDescriptor lock = lockAndRecover();
  auto read = [&](const std::string &list) {
    return ListFile{prefix() + list, readFile(folder / list, yamlSizeLimit)};
  };
  const ListFiles old = {read(whitelistFile), read(blacklistFile)};
  const Lists before = parseLists(old.whitelist, old.blacklist).lists;
  Lists after = before;
  change(after);
  if (after == before) return;

  ListFiles edited = rewriteLists(old, after);
  Staging whitelist(folder / whitelistFile), blacklist(folder / blacklistFile);
  try {
    whitelist.write(whitelist.staged, edited.whitelist.bytes);
    blacklist.write(blacklist.replaced, old.blacklist.bytes);
    blacklist.write(blacklist.staged, edited.blacklist.bytes);
    rename(whitelist.staged, whitelist.target);
  } catch (...) {
    recover(whitelist, blacklist);
    throw;
  }
  recover(whitelist, blacklist);
}

} // namespace assay
