#include "policies/Shape.h"

namespace assay {
namespace {

Shape shapeOf(const std::string &key, const Exclusion &exclusion, bool mayBePlain) {
  if (exclusion.platforms.empty() && mayBePlain) return {key, exclusion.reason};
  Shape shape{key, "", {{"reason", exclusion.reason}}};
  if (exclusion.platforms.empty()) return shape;
  Shape &platforms = shape.members.emplace_back(Shape{"platforms"});
  for (const Platform &platform : exclusion.platforms) platforms.items.push_back(platform.str());
  return shape;
}

Shape shapeOf(const std::string &key, const BlacklistEntry &entry) {
  Shape shape = entry.package ? shapeOf(key, *entry.package, entry.tests.empty()) : Shape{key};
  if (entry.tests.empty()) return shape;
  Shape &tests = shape.members.emplace_back(Shape{.key = "tests", .hasFields = false});
  for (const auto &[test, exclusion] : entry.tests) tests.members.push_back(shapeOf(test, exclusion, true));
  return shape;
}

Shape shapeOf(const std::string &key, const WhitelistEntry &entry) {
  if (entry.payload.empty()) return {key, entry.reason};
  return {key, "", {{"reason", entry.reason}, {"payload", entry.payload}}};
}

template <class Entry> Shape shapeOfSection(const std::map<std::string, Entry> &list, bool programs) {
  Shape section{.key = programs ? "programs" : "packages", .hasFields = false};
  for (const auto &[name, entry] : list)
    if (isProgram(name) == programs) section.members.push_back(shapeOf(programs ? name.substr(5) : name, entry));
  return section;
}

} // namespace

Shape sectionOf(const Whitelist &list, bool programs) { return shapeOfSection(list, programs); }
Shape sectionOf(const Blacklist &list, bool programs) { return shapeOfSection(list, programs); }

} // namespace assay
