// Reads the lock strictly, because yaml-cpp lets duplicate keys and stray words pass, and edits it by line.
#include "payloads/pin/Lock.h"

#include "payloads/Git.h"
#include "payloads/Names.h"
#include "support/Error.h"
#include "support/Text.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <set>
#include <sstream>

namespace assay {
namespace {

constexpr size_t lockSizeLimit = 1 << 20;

struct LockKey {
  std::string Lock::*member;
  bool required;
  bool (*valid)(const std::string &);
  const char *expected;
};

bool isOneLine(const std::string &text) {
  return !text.empty() && !text.ends_with(' ') && text.find('\n') == std::string::npos;
}

const std::map<std::string, LockKey> lockKeys = {
    {"go", {&Lock::go, true, isVersion, "a version such as 1.26.3"}},
    {"go-sources", {&Lock::goSources, false, isSha256, "the 64-digit hash that `assay payload show` gives"}},
    {"llvm",
     {&Lock::llvm, true, [](const std::string &text) { return isRevision(text) || isVersion(text); },
      "a 40-digit revision or a version such as 22.1.8"}},
    {"llvm-repo", {&Lock::llvmRepo, true, isRepositoryName, "OWNER/REPO"}},
    {"llvm-base", {&Lock::llvmBase, true, isRefName, "a branch"}},
    {"llvm-git", {&Lock::llvmGit, false, isOneLine, "a git URL"}},
    {"api-url", {&Lock::apiUrl, false, isOneLine, "a URL"}},
    {"payload", {&Lock::payload, false, isPlainName, "a payload's name"}},
    {"released-at", {&Lock::releasedAt, false, isRevision, "a 40-digit commit"}},
};

/// YAML::Load ignores whatever follows the first document, and LoadAll can loop for ever.
class DocumentCounter : public YAML::EventHandler {
public:
  static bool hasSecond(const std::string &text) {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    DocumentCounter counter;
    parser.HandleNextDocument(counter);
    return parser.HandleNextDocument(counter);
  }

  void OnDocumentStart(const YAML::Mark &) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark &, YAML::anchor_t) override {}
  void OnAlias(const YAML::Mark &, YAML::anchor_t) override {}
  void OnScalar(const YAML::Mark &, const std::string &, YAML::anchor_t, const std::string &) override {}
  void OnSequenceStart(const YAML::Mark &, const std::string &, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(const YAML::Mark &, const std::string &, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnMapEnd() override {}
};

/// The causes that cannot be seen in an editor come first.
const char *likelyFix(const std::string &text) {
  if (text.find('\r') != std::string::npos && text.find('\n') == std::string::npos)
    return "its lines end in CR alone; save it with LF or CRLF";
  if (text.find("\xC2\xA0") != std::string::npos) return "it has a no-break space; use plain spaces";
  return "write only lines of `key: value` and comments, close quotes, and indent with spaces";
}

YAML::Node loadLockDocument(const std::string &text, const std::string &where) {
  try {
    if (DocumentCounter::hasSecond(text))
      throw badInput("{} goes on after its first YAML document; remove the rest", where);
    YAML::Node document = YAML::Load(text);
    if (!document.IsMap()) throw badInput("{}:1: no keys were found; {}", where, likelyFix(text));
    return document;
  } catch (const YAML::Exception &failure) {
    throw badInput("{}:{}: not valid YAML: {}; {}", where, failure.mark.line + 1, failure.msg, likelyFix(text));
  }
}

std::vector<std::string> readRemotes(const YAML::Node &list, const std::string &place) {
  if (!list.IsNull() && !list.IsSequence())
    throw badInput("{}: remotes must be a list, such as [github:OWNER/REPO]", place);
  std::vector<std::string> remotes;
  for (const YAML::Node &remote : list) {
    if (!remote.IsScalar() || !isOneLine(remote.Scalar()) || remote.Scalar().find(" - ") != std::string::npos)
      throw badInput("{}: each remote must be github:OWNER/REPO, a URL or a folder, on a line of its own", place);
    remotes.push_back(remote.Scalar());
  }
  return remotes;
}

ReleasedArchives readArchives(const YAML::Node &map, const std::string &where) {
  auto mistakeAt = [&](const YAML::Node &node) {
    return badInput("{}:{}: each of the archives is one line, `NAME.tar.zst: {{sha256: CHECKSUM, key: KEY}}`, and "
                    "appears once; `assay release` writes them",
                    where, node.Mark().line + 1);
  };
  if (!map.IsNull() && !map.IsMap()) throw mistakeAt(map);
  ReleasedArchives archives;
  for (const auto &entry : map) {
    const YAML::Node fields = entry.second;
    if (!fields.IsMap() || fields.size() != 2 || !fields["sha256"] || !fields["key"]) throw mistakeAt(entry.first);
    const std::string &name = entry.first.Scalar();
    const ReleasedArchive archive{toLower(fields["sha256"].Scalar()), fields["key"].Scalar()};
    bool isSound = name.ends_with(archiveName("")) && isSha256(archive.sha256) && isPlainName(archive.key);
    if (!isSound || !archives.emplace(name, archive).second) throw mistakeAt(entry.first);
  }
  return archives;
}

std::string lineEndOf(const std::string &text) { return text.find("\r\n") == std::string::npos ? "\n" : "\r\n"; }

} // namespace

Lock parseLock(const std::string &text, const std::string &where) {
  Lock lock;
  std::set<std::string> seen;
  for (const auto &entry : loadLockDocument(text, where)) {
    std::string key = toLower(entry.first.Scalar()), value = entry.second.Scalar();
    std::string place = fmt::format("{}:{}", where, entry.first.Mark().line + 1);
    if (!seen.insert(key).second) throw badInput("{}: \"{}\" appears twice; keep one", place, key);
    if (key == "version") {
      if (value != "1") throw badInput("{}: version \"{}\" is not 1, which this assay reads", place, value);
    } else if (key == "remotes") {
      lock.remotes = readRemotes(entry.second, place);
    } else if (key == "archives") {
      lock.archives = readArchives(entry.second, where);
    } else if (auto known = lockKeys.find(key); known == lockKeys.end()) {
      throw badInput("{}: unknown key \"{}\"; docs/pinning.md lists the keys", place, entry.first.Scalar());
    } else {
      if (isRevision(toLower(value))) value = toLower(value);
      if (!known->second.valid(value))
        throw badInput("{}: {} is \"{}\"; it must be {}", place, key, value, known->second.expected);
      lock.*known->second.member = value;
    }
  }
  if (!seen.contains("version")) throw badInput("{}:1: add `version: 1`", where);
  for (const auto &[key, rule] : lockKeys)
    if (rule.required && !seen.contains(key)) throw badInput("{}: add `{}:` with {}", where, key, rule.expected);
  return lock;
}

Lock loadLock(const Sources &sources, const std::string &against) {
  if (fs::path twin = sources.lockFile().replace_extension(".yml"); exists(twin))
    throw badInput("{} would not be read; move its settings to {}, and remove it", twin.string(),
                   sources.lockFile().string());
  Lock lock = parseLock(readFile(sources.lockFile(), lockSizeLimit), sources.lockFile());
  if (!against.empty()) {
    std::optional<GitRepository> repository = GitRepository::open(sources.root);
    std::optional<std::string> commit = repository ? repository->commit(against) : std::nullopt;
    std::optional<std::string> text = commit ? repository->fileAt(*commit, Sources::lockPath) : std::nullopt;
    if (!text)
      throw badInput("\"{}\" is no commit of {} that has {}; fetch it first", against, sources.root.string(),
                     Sources::lockPath);
    Lock trusted = parseLock(*text, against + ":" + Sources::lockPath);
    trusted.go = lock.go;
    trusted.llvm = lock.llvm;
    lock = trusted;
  }
  for (std::string &remote : lock.remotes)
    if (remote.find(':') == std::string::npos) remote = sources.root / remote;
  return lock;
}

std::string editLock(const std::string &text, const std::string &where,
                     const std::map<std::string, std::string> &values) {
  Lock before = parseLock(text, where), wanted = before;
  std::map<std::string, size_t> lineOfKey;
  for (const auto &entry : loadLockDocument(text, where))
    lineOfKey[toLower(entry.first.Scalar())] = entry.first.Mark().line;

  std::string lineEnd = lineEndOf(text), added;
  std::vector<std::string> lines = split(text, '\n');
  for (const auto &[key, value] : values) {
    std::string Lock::*member = lockKeys.at(key).member;
    wanted.*member = value;
    if (!lineOfKey.contains(key)) {
      added += key + ": " + value + lineEnd;
      continue;
    }
    std::string &line = lines.at(lineOfKey[key]);
    if (size_t start = toLower(line).find(toLower(before.*member), line.find(':')); start != std::string::npos)
      line.replace(start, (before.*member).size(), value);
  }
  std::string edited = join(lines, "\n");
  edited += (added.empty() || edited.ends_with('\n') ? "" : lineEnd) + added;
  if (text.find('\0') != std::string::npos || parseLock(edited, where) != wanted)
    throw badInput("cannot edit {}; save it as UTF-8, with each `key: value` on one line", where);
  return edited;
}

std::string addArchivesToLock(const std::string &text, const std::string &where, const ReleasedArchives &archives) {
  Lock wanted = parseLock(text, where);
  const std::string lineEnd = lineEndOf(text);
  std::optional<int> lineOfKey;
  int indentation = 2;
  for (const auto &entry : loadLockDocument(text, where)) {
    if (toLower(entry.first.Scalar()) != "archives") continue;
    lineOfKey = entry.first.Mark().line;
    if (entry.second.size() > 0) indentation = entry.second.begin()->first.Mark().column;
  }
  std::string added;
  for (const auto &[name, archive] : archives) {
    auto [known, isNew] = wanted.archives.emplace(name, archive);
    if (known->second != archive)
      throw refusal("{} has another checksum for {} than its remote; find out who replaced that archive", where, name);
    if (isNew)
      added += fmt::format("{:{}}{}: {{sha256: {}, key: {}}}{}", "", indentation, name, archive.sha256, archive.key,
                           lineEnd);
  }
  if (added.empty()) return text;

  std::string edited = text + (text.ends_with('\n') ? "" : lineEnd) + (lineOfKey ? "" : "archives:" + lineEnd);
  size_t place = lineOfKey ? 0 : edited.size();
  for (int line = 0; lineOfKey && line <= *lineOfKey; ++line) place = edited.find('\n', place) + 1;
  edited.insert(place, added);
  try {
    if (parseLock(edited, where) == wanted) return edited;
  } catch (const Error &) { // NOLINT(bugprone-empty-catch): its line numbers are not those of the file
  }
  throw badInput("cannot edit {}; write `archives:` on a line of its own, with each archive on a line below it", where);
}

} // namespace assay
