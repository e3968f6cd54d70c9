// The policy on disk. The two lists change together or not at all, whenever a command is killed and however many run.
#pragma once

#include "policies/Policy.h"
#include "support/Files.h"

namespace assay {

class PolicyFolder {
public:
  explicit PolicyFolder(const fs::path &folder);

  /// The nearest folder at or above `start` that holds a list, itself or in its policies/.
  static std::optional<PolicyFolder> nearest(const fs::path &start);

  Policy load() const;
  /// As a commit of the enclosing git repository has it.
  Policy loadAt(const std::string &gitRef) const;
  /// What a reviewer must see: the differences of the two policies, and in a folder named policies, every other edit.
  std::vector<Change> changesSince(const std::string &gitRef, const Policy &then, const Policy &now) const;

  /// Hands `change` the lists as they are now, with every other command kept out, and stores what it makes of them.
  void edit(const std::function<void(Lists &)> &change) const;

  const fs::path &path() const { return folder; }

private:
  FileDescriptor lockAndRecover() const;
  PolicyFiles readFiles() const;
  std::string prefix() const;

  fs::path folder;
};

} // namespace assay
