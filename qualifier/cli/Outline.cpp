#include "qualifier/cli/Outline.h"

#include <algorithm>

namespace assay {

const OutlinedOption *Outline::option(std::string_view optionName) const {
  for (const OutlinedOption &candidate : options)
    if (std::ranges::count(candidate.names, optionName) > 0) return &candidate;
  return nullptr;
}

const Outline *Outline::command(std::string_view commandName) const {
  auto found = std::ranges::find(commands, commandName, &Outline::name);
  return found == commands.end() ? nullptr : &*found;
}

std::vector<const Outline *> Outline::all() const {
  std::vector<const Outline *> found = {this};
  for (const Outline &below : commands) std::ranges::copy(below.all(), std::back_inserter(found));
  return found;
}

} // namespace assay
