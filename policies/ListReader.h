// Turns the two files into Lists, and refuses with file and line whatever could be read in two ways.
#pragma once

#include "policies/Lists.h"
#include "support/Yaml.h"

namespace assay {

struct ListFile {
  /// As errors should name it.
  std::string name;
  std::string bytes;
};

struct ParsedLists {
  Lists lists;
  /// "FILE:LINE" of each entry.
  std::map<std::string, std::string> whitelistPlaces, blacklistPlaces;
  /// Only while faults are gathered can it be false.
  bool whitelistWasRead = true;
};

ParsedLists parseLists(const ListFile &whitelist, const ListFile &blacklist, Faults faults = {});

/// "FILE:LINE", and the name or pattern that stands there.
using PlacedNames = std::vector<std::pair<std::string, std::string>>;

PlacedNames namesIn(const ParsedLists &parsed);

/// A name of nothing among `known`, which is sorted, is a fault. `universe` is "Go 1.26.3" or the like.
void checkNames(const PlacedNames &names, const std::vector<std::string> &known, const std::string &universe,
                Faults faults = {});

std::set<Platform> readPlatforms(const YamlFile &file, const YamlNode &node);

} // namespace assay
