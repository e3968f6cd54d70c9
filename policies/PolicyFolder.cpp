// Two files cannot be renamed at once. Both new texts are first staged beside the old ones, the whitelist's first; the
// rename of the whitelist is then the moment of change. So a staged whitelist means that nothing has happened yet, and
// a staged blacklist alone means that only its rename is left to do. A copy of the text that it is to replace tells
// whether someone has edited the blacklist since.
#include "policies/PolicyFolder.h"

#include "policies/ListEditor.h"
#include "support/Process.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <fcntl.h>
#include <sys/file.h>

namespace assay {
namespace {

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
    permissions(path, status(target).permissions());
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

} // namespace

PolicyFolder::PolicyFolder(const fs::path &folder) : folder(weakly_canonical(absolute(folder))) {
  for (const std::string &name : {whitelistFile, blacklistFile})
    if (!exists(folder / name))
      throw badInput("{} is missing; a policy folder holds both lists, each with at least the line `version: 1`",
                     (folder / name).string());
}

std::optional<PolicyFolder> PolicyFolder::nearest(const fs::path &start) {
  for (fs::path above = absolute(start);; above = above.parent_path()) {
    for (const fs::path &candidate : {above, above / "policies"}) {
      std::error_code unreadable;
      for (const char *list : {"whitelist.yaml", "blacklist.yaml", "whitelist.yml", "blacklist.yml"})
        if (exists(candidate / list, unreadable)) return PolicyFolder(candidate);
    }
    if (above == above.root_path()) return std::nullopt;
  }
}

FileDescriptor PolicyFolder::lockAndRecover() const {
  // Locking the folder itself leaves no file in the user's repository.
  FileDescriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock || flock(lock.get(), LOCK_EX) != 0) throw systemError("cannot lock " + folder.string());
  recover(Staging(folder / whitelistFile), Staging(folder / blacklistFile));
  return lock;
}

std::string PolicyFolder::prefix() const {
  std::string near = proximate(folder).string();
  return near == "." ? "" : (near.size() < folder.string().size() ? near : folder.string()) + "/";
}

PolicyFiles PolicyFolder::readFiles() const {
  PolicyFiles files;
  for (const fs::path &place : {folder, folder / "profiles"}) {
    if (!is_directory(place)) continue;
    for (const fs::directory_entry &entry : fs::directory_iterator(place)) {
      const std::string path = entry.path().lexically_relative(folder);
      if (std::optional<std::string> meant = policyFileMeantBy(path))
        throw badInput("{}{} would not be read; rename it to {}, or remove it", prefix(), path, *meant);
      if (isPolicyFile(path)) files[path] = readFile(entry.path(), yamlSizeLimit);
    }
  }
  return files;
}

Policy PolicyFolder::load() const {
  FileDescriptor lock = lockAndRecover();
  return parsePolicy(readFiles(), prefix());
}

Policy PolicyFolder::loadAt(const std::string &gitRef) const {
  ProcessResult found = runProcess(
      {.argv = {"git", "rev-parse", "--verify", "--end-of-options", gitRef + "^{commit}"}, .directory = folder});
  if (!found.succeeded())
    throw badInput("\"{}\" is not a commit of a git repository around {}; fetch it first ({})", gitRef, folder.string(),
                   trim(found.errors));
  std::string commit = trim(found.output);
  PolicyFiles files;
  for (const std::string &path :
       split(runChecked({.argv = {"git", "ls-tree", "-rz", "--name-only", commit}, .directory = folder}), '\0'))
    if (isPolicyFile(path))
      files[path] = runChecked({.argv = {"git", "cat-file", "blob", commit + ":./" + path}, .directory = folder});
  // New lists have nothing to be compared with, so they must not stand in for the old ones.
  if (!files.contains(whitelistFile))
    for (const std::string &path : split(
             runChecked({.argv = {"git", "ls-tree", "-rz", "--name-only", "--full-tree", commit}, .directory = folder}),
             '\0'))
      if (fs::path(path).filename() == whitelistFile)
        throw badInput("{} has its lists at {}, and none in {}; name their folder with --policy", gitRef, path,
                       folder.string());
  return parsePolicy(files, gitRef + ":");
}

std::vector<Change> PolicyFolder::changesSince(const std::string &gitRef, const Policy &then, const Policy &now) const {
  std::vector<Change> changes = comparePolicies(then, now);
  // Lists may also lie at the top of a module, whose other files are no policy.
  if (folder.filename() != "policies") return changes;
  for (const std::string &path : split(runChecked({.argv = {"git", "diff", "--name-only", "-z", "--no-renames",
                                                            "--relative", "--end-of-options", gitRef, "--"},
                                                   .directory = folder}),
                                       '\0'))
    if (!path.empty() && !isPolicyFile(path)) changes.push_back({Change::Kind::Redefined, path});
  return changes;
}

void PolicyFolder::edit(const std::function<void(Lists &)> &change) const {
  FileDescriptor lock = lockAndRecover();
  PolicyFiles files = readFiles();
  ListFiles old = {{prefix() + whitelistFile, files[whitelistFile]}, {prefix() + blacklistFile, files[blacklistFile]}};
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
