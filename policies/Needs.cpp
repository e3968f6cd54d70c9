#include "policies/Needs.h"

#include "policies/Kinds.h"
#include "policies/Lists.h"
#include "support/Error.h"
#include "support/Process.h"
#include "support/Text.h"

#include <algorithm>
#include <cctype>

namespace assay {

std::vector<std::string> parseTags(const std::vector<std::string> &texts) {
  auto isInTag = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.' || c >= 0x80; };
  std::vector<std::string> tags;
  for (std::string text : texts) {
    const size_t before = tags.size();
    std::ranges::replace(text, ' ', ',');
    for (const std::string &tag : split(text, ',')) {
      if (!std::ranges::all_of(tag, isInTag))
        throw badInput("\"{}\" is not a build tag; a tag has only letters, digits, underscores and dots", tag);
      if (!tag.empty()) tags.push_back(tag);
    }
    if (tags.size() == before) throw badInput("the list of tags is empty; name some, as in integration,purego");
  }
  sortUnique(tags);
  return tags;
}

void requireHarmless(const std::string &argument) {
  static const std::map<std::string, std::string> ourOptions = {{"run", "use `assay qualify --test`"},
                                                                {"skip", "use `assay demote --test`"},
                                                                {"short", "use `assay qualify --short`"},
                                                                {"count", "use `assay qualify --count`"},
                                                                {"timeout", "use `assay qualify --timeout`"},
                                                                {"shuffle", "use `assay qualify --shuffle`"},
                                                                {"bench", "use `assay bench`"},
                                                                {"parallel", "write -test.parallel=N"}};
  const std::string flag = argument.starts_with("--") ? argument.substr(1) : argument;
  if (argument.empty()) throw badInput("an argument for the tests is empty; join it to its flag, as in -name=");
  if (flag == "-h" || flag == "-help") throw badInput("the tests cannot be given {}, since none would run", argument);
  if (!flag.starts_with("-test.") || flag.starts_with("-test.parallel=") || flag == "-test.fullpath") return;
  const auto ours = ourOptions.find(flag.substr(0, flag.find('=')).substr(sizeof "-test." - 1));
  throw badInput("the tests cannot be given {}, since assay must know which of them run and how each ends; {}",
                 argument, ours == ourOptions.end() ? "leave it out" : ours->second);
}

TestArguments argumentsForAll(const std::vector<std::string> &words) {
  std::ranges::for_each(words, requireHarmless);
  return words.empty() ? TestArguments() : TestArguments{{"*", words}};
}

std::vector<std::string> argumentsFor(const TestArguments &arguments, const std::string &package) {
  if (arguments.empty() || !kindOf(package).isPackage) return {};
  if (arguments.contains(package)) return arguments.at(package);
  for (const std::string &pattern : patternsOver(package))
    if (arguments.contains(pattern)) return arguments.at(pattern);
  return {};
}

std::vector<std::string> departuresFrom(const Needs &demanded, const Needs &used, const std::string &package) {
  std::vector<std::string> departures;
  auto compare = [&](const std::string &wanted, const std::string &given) {
    if (wanted == given) return;
    departures.push_back(given.empty()    ? "the rule asks for " + wanted
                         : wanted.empty() ? "it used " + given + ", and the rule does not"
                                          : "it used " + given + ", and the rule asks for " + wanted);
  };
  auto tags = [](const Needs &needs) { return needs.tags.empty() ? "" : "--tags " + join(needs.tags, ","); };
  auto arguments = [&](const Needs &needs) {
    const std::vector<std::string> words = argumentsFor(needs.arguments, package);
    return words.empty() ? "" : "`-- " + quoteCommand(words) + "`";
  };
  // The race detector brings cgo with it.
  auto cgoOrRace = [](const Needs &needs) { return needs.race ? "--race" : needs.cgo ? "--cgo" : ""; };
  compare(tags(demanded), tags(used));
  compare(cgoOrRace(demanded), cgoOrRace(used));
  compare(demanded.noWorkspace ? "--no-workspace" : "", used.noWorkspace ? "--no-workspace" : "");
  compare(arguments(demanded), arguments(used));
  return departures;
}

} // namespace assay
