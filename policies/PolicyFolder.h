// The policy on disk. The two lists change together or not at all, whenever a command is killed and however many run.
#pragma once

#include "policies/Layout.h"
#include "support/Files.h"

namespace assay {

class PolicyFolder {
public:
  /// `folder` may also be the policies/ beside the lists, or the folder whose policies/ holds them.
  explicit PolicyFolder(const fs::path &folder);

  /// The nearest folder at or above `start` that holds a list, itself or in its policies/.
  static std::optional<PolicyFolder> nearest(const fs::path &start);
  /// What --policy names, or else the nearest to the current folder.
  static std::optional<PolicyFolder> find(const std::string &flag);
  /// The same, and bad input if there is none.
  static PolicyFolder require(const std::string &flag);

  /// Std's, if they came with this command. They are only to be read.
  static std::optional<PolicyFolder> installed();
  /// As `find`, or else std's. But in a module that has lost its lists, std must not pass in its place.
  static std::optional<PolicyFolder> findToRead(const std::string &flag);
  static PolicyFolder requireToRead(const std::string &flag);
  /// Starts empty lists, and this rule unless there is one. Returns the files that it made.
  static std::vector<fs::path> create(const fs::path &folder, const std::string &ruleText, bool mustBeThisRule);

  Policy load(Faults faults = {}) const;
  /// As a commit of the enclosing git repository has it.
  Policy loadAt(const std::string &gitRef) const;
  /// What a reviewer must see: the differences of the two policies, and every other edit in their policies/.
  std::vector<Change> changesSince(const std::string &gitRef, const Policy &then, const Policy &now) const;

  /// Hands `change` the lists as they are now, with every other command kept out, and stores what it makes of them.
  void edit(const std::function<void(Lists &)> &change) const;

  /// Of the lists.
  const fs::path &path() const { return folder; }
  /// Nobody chose it: it stands in for lists that were not found.
  bool isStandIn() const { return standsIn; }
  /// It need not exist.
  fs::path durationsFile() const;

private:
  FileDescriptor lockAndRecover() const;
  Layout layout(Faults faults = {}) const;
  std::string prefix() const;

  fs::path folder;
  bool standsIn = false;
};

/// Of PolicyFolder::find; without one, empty lists and the built-in rule and profiles.
Policy policyOrDefaults(const std::string &flag);

} // namespace assay
