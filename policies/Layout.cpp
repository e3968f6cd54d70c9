#include "policies/Layout.h"

namespace assay {

Layout::Layout(const std::set<std::string> &paths, std::string errorPrefix, Faults faults)
    : prefix(std::move(errorPrefix)), faults(faults) {
  const std::string below = rulesFolderName + "/";
  // An old commit may have a second policy there, with lists of its own.
  const bool belowIsOurs = !paths.contains(below + whitelistFile);
  std::string ruleBeside, ruleBelow;
  for (const std::string &path : paths) {
    const bool isBelow = belowIsOurs && path.starts_with(below);
    const std::string name = isBelow ? path.substr(below.size()) : path;
    if (std::optional<std::string> meant = policyFileMeantBy(name); meant && (!isBelow || isRulesFile(*meant)))
      faults.add(badInput("{}{} would not be read; rename it to {}, or remove it", prefix, path, *meant));
    if (isRulesFile(name)) (isBelow ? ruleBelow : ruleBeside) = path;
    if (isBelow ? isRulesFile(name) : isPolicyFile(name)) pathOf[name] = path;
  }
  if (!ruleBeside.empty() && !ruleBelow.empty())
    faults.add(badInput("there are both {0}{1} and {0}{2}; keep the rule and the profiles in one of the two folders",
                        prefix, ruleBeside, ruleBelow));
  if (!ruleBelow.empty()) rulesFolder = below;
}

Policy Layout::parse(const std::function<std::string(const std::string &)> &read) const {
  PolicyFiles files;
  for (const auto &[name, path] : pathOf) files[name] = read(path);
  return parsePolicy(files, prefix, rulesFolder, faults);
}

} // namespace assay
