#include "qualifier/runs/Past.h"

#include "qualifier/record/Printable.h"
#include "qualifier/subject/Selection.h"
#include "support/Progress.h"
#include "support/Spelling.h"

#include <algorithm>

namespace assay {

std::set<std::string> recordedAmong(const std::string &argument, const std::set<std::string> &recorded) {
  std::set<std::string> found;
  if (argument.starts_with('.') || argument.starts_with('/') || argument == "std") {
    for (const auto &[platform, names] : resolvePackages(Go::ofPayload(""), {argument}, {Platform::host()}))
      found.insert(names.begin(), names.end());
  } else if (argument.ends_with("/...")) {
    for (const std::string &name : recorded)
      if ((name + "/").starts_with(argument.substr(0, argument.size() - 3))) found.insert(name);
  } else {
    found = {argument};
  }
  std::erase_if(found, [&](const std::string &name) { return !recorded.contains(name); });
  if (found.empty())
    throw badInput("no stored run has {}{}", argument, didYouMean(argument, {recorded.begin(), recorded.end()}));
  return found;
}

RunHistory readHistory(const RunStore &store, const std::vector<std::string> &arguments) {
  std::vector<RecordFolder> folders;
  std::set<std::string> recorded, chosen;
  store.forEachHead([&](const Record &head, const RecordFolder &folder) {
    if (head.plan.profile == reproProfile) return true;
    folders.push_back(folder);
    for (const Job &job : head.plan.jobs) recorded.insert(job.package);
    return true;
  });
  for (const std::string &argument : arguments) chosen.merge(recordedAmong(argument, recorded));
  RunHistory history;
  for (; !folders.empty(); folders.pop_back()) {
    try {
      history.add(folders.back().read(), chosen);
    } catch (const Error &damaged) {
      note(forTerminal(std::string("left out: ") + damaged.what()));
    }
  }
  return history;
}

} // namespace assay
