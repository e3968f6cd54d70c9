// The grammar of the two lists.
#include "policies/ListReader.h"

#include "support/Spelling.h"

#include <algorithm>

namespace assay {
namespace {

const std::vector<YamlNode> &namedEntries(const YamlFile &file, const YamlNode &section) {
  if (section.kind == YamlNode::Kind::Text || (section.kind == YamlNode::Kind::Sequence && !section.children.empty()))
    throw file.errorAt(section, "\"" + section.key + "\" needs one indented `name: reason` line for each entry");
  return section.children;
}

/// A plain string is the reason.
std::string readReason(const YamlFile &file, const YamlNode &entry) {
  const YamlNode *reason = entry.kind == YamlNode::Kind::Map ? field(entry, "reason") : &entry;
  if (reason && !oneLine(reason->text).empty()) return file.text(*reason);
  file.faults().add(file.errorAt(entry, "\"" + entry.key + "\" has no reason; say why it is listed"));
  return {};
}

Exclusion readExclusion(const YamlFile &file, const YamlNode &entry) {
  Exclusion exclusion{readReason(file, entry)};
  if (const YamlNode *platforms = field(entry, "platforms")) {
    // Without its platforms it would seem to exclude them all, which could be a second fault.
    if (!file.faults().attempt([&] { exclusion.platforms = readPlatforms(file, *platforms); }))
      exclusion.platforms = {Platform::host()};
  }
  return exclusion;
}

WhitelistEntry readWhitelistEntry(const YamlFile &file, const YamlNode &entry) {
  if (isPattern(entry.key))
    throw file.errorAt(entry, "\"" + entry.key + "\" is a pattern, and the whitelist takes only exact names");
  if (entry.kind == YamlNode::Kind::Map) file.expectKeys(entry, {"reason", "payload"});
  const YamlNode *payload = field(entry, "payload");
  return {readReason(file, entry), payload ? file.text(*payload) : ""};
}

BlacklistEntry readBlacklistEntry(const YamlFile &file, const YamlNode &entry) {
  if (entry.kind == YamlNode::Kind::Map) file.expectKeys(entry, {"reason", "platforms", "tests"});
  const YamlNode *tests = field(entry, "tests");
  if (!tests) return {readExclusion(file, entry), {}};

  if (isPattern(entry.key)) throw file.errorAt(*tests, "tests belong to one package, not to a pattern");
  BlacklistEntry read;
  if (field(entry, "reason"))
    read.package = readExclusion(file, entry);
  else if (const YamlNode *platforms = field(entry, "platforms"))
    throw file.errorAt(*platforms, "these platforms have no reason. Add one to exclude the whole package there, or "
                                   "move `platforms` under a test to skip only that test there");
  for (const YamlNode &test : namedEntries(file, *tests)) {
    if (auto fault = faultInTestName(test.key)) file.faults().add(file.errorAt(test, "\"" + test.key + "\" " + *fault));
    if (test.kind == YamlNode::Kind::Map) file.expectKeys(test, {"reason", "platforms"});
    read.tests[test.key] = readExclusion(file, test);
  }
  if (read.tests.empty()) throw file.errorAt(*tests, "\"tests\" names no test; remove the line");
  return read;
}

template <class Entry>
std::map<std::string, Entry> readList(const YamlFile &file, Entry (*readEntry)(const YamlFile &, const YamlNode &),
                                      std::map<std::string, std::string> &places) {
  file.expectKeys(file.root(), {"version", "packages", "programs"});
  std::map<std::string, Entry> entries;
  auto add = [&](const YamlNode &entry, bool programs) {
    std::string name = programs ? "test/" + entry.key : entry.key;
    if (auto fault = faultInName(name)) throw file.errorAt(entry, "\"" + entry.key + "\" " + *fault);
    if (isProgram(name) != programs)
      throw file.errorAt(entry, "`programs` holds the .go files of Go's test/ folder, and `packages` all else");
    places[name] = file.placeOf(entry);
    Entry &read = entries[name];
    read = readEntry(file, entry);
  };
  for (bool programs : {false, true})
    file.withField(file.root(), programs ? "programs" : "packages", [&](const YamlNode &section) {
      for (const YamlNode &entry : namedEntries(file, section)) file.faults().attempt([&] { add(entry, programs); });
    });
  return entries;
}

bool namesSomething(const std::string &name, const std::vector<std::string> &known) {
  if (name == "*" || std::ranges::binary_search(known, name)) return true;
  if (!isPattern(name)) return false;
  std::string parent = name.substr(0, name.size() - 4);
  auto child = std::ranges::lower_bound(known, parent + "/");
  return std::ranges::binary_search(known, parent) || (child != known.end() && child->starts_with(parent + "/"));
}

} // namespace

std::set<Platform> readPlatforms(const YamlFile &file, const YamlNode &node) {
  std::set<Platform> platforms;
  for (const YamlNode *item : file.items(node)) platforms.insert(file.parsed(*item, Platform::parse));
  return platforms;
}

ParsedLists parseLists(const ListFile &whitelist, const ListFile &blacklist, Faults faults) {
  ParsedLists parsed;
  parsed.whitelistWasRead = faults.attempt([&] {
    parsed.lists.whitelist =
        readList({whitelist.name, whitelist.bytes, faults}, readWhitelistEntry, parsed.whitelistPlaces);
  });
  faults.attempt([&] {
    parsed.lists.blacklist =
        readList({blacklist.name, blacklist.bytes, faults}, readBlacklistEntry, parsed.blacklistPlaces);
  });
  for (const auto &[name, entry] : parsed.lists.blacklist)
    if (entry.excludesWholly() && parsed.lists.whitelist.contains(name))
      faults.add(badInput("{}: \"{}\" is wholly in both lists (see {}). Remove one entry, or narrow this one: a reason "
                          "with `platforms`, or `tests` and no other reason",
                          parsed.blacklistPlaces[name], name, parsed.whitelistPlaces[name]));
  return parsed;
}

PlacedNames namesIn(const ParsedLists &parsed) {
  PlacedNames names;
  for (const auto *places : {&parsed.whitelistPlaces, &parsed.blacklistPlaces})
    for (const auto &[name, place] : *places) names.emplace_back(place, name);
  return names;
}

void checkNames(const PlacedNames &names, const std::vector<std::string> &known, const std::string &universe,
                Faults faults) {
  int hintsLeft = 100; // each compares a name with all that are known
  for (const auto &[place, name] : names)
    if (!namesSomething(name, known))
      faults.add(badInput("{}: \"{}\" {} of {}{}", place, name,
                          isPattern(name)   ? "matches no package"
                          : isProgram(name) ? "is not a test program"
                                            : "is not a package",
                          universe, hintsLeft-- > 0 ? didYouMean(name, known) : ""));
}

} // namespace assay
