// Reads the stream of JSON objects that `go list` prints.
#include "qualifier/go/Packages.h"

#include "qualifier/go/BuildWatch.h"
#include "support/CacheEntry.h"
#include "support/Sha256.h"
#include "support/Text.h"

#include <algorithm>
#include <sstream>

namespace assay {
namespace {

Package packageFrom(const Json &entry) {
  using Names = std::vector<std::string>;
  Package package{.path = entry.value("ImportPath", ""),
                  .name = entry.value("Name", ""),
                  .directory = entry.value("Dir", ""),
                  .hasTests = entry.contains("TestGoFiles") || entry.contains("XTestGoFiles"),
                  .standard = entry.value("Standard", false),
                  .inMainModule = entry.contains("Module") && entry["Module"].value("Main", false),
                  .moduleFile = entry.value("Module", Json::object()).value("GoMod", ""),
                  .matches = entry.value("Match", Names()),
                  .ignoredFiles = entry.value("IgnoredGoFiles", Names()),
                  .dependencies = entry.value("Deps", Names()),
                  .objectFile = entry.value("Export", "")};
  for (const char *files : {"EmbedFiles", "TestEmbedFiles", "XTestEmbedFiles"})
    std::ranges::copy(entry.value(files, Names()), std::back_inserter(package.embeddedFiles));
  Json errors = entry.value("DepsErrors", Json::array());
  if (entry.contains("Error")) errors.insert(errors.begin(), entry["Error"]);
  for (const Json &error : errors) {
    std::string position = error.value("Pos", "");
    package.error += (position.empty() ? "" : position + ": ") + trim(error.value("Err", "")) + "\n";
  }
  return package;
}

} // namespace

bool Package::lacksCgo() const {
  auto importsC = [](const std::string &indented) {
    const std::string line = trim(indented);
    return line.starts_with("\"C\"") || line.starts_with("import \"C\"");
  };
  return std::ranges::any_of(ignoredFiles, [&](const std::string &file) {
    return std::ranges::any_of(splitLines(readFile(directory / file)), importsC);
  });
}

std::vector<Package> listPackages(const Go &go, const std::vector<std::string> &arguments, Environment variables) {
  ProcessOptions command =
      go.command({"list", "-e", "-buildvcs=false",
                  "-json=ImportPath,Name,Dir,Error,DepsErrors,TestGoFiles,XTestGoFiles,Standard,"
                  "Module,Match,IgnoredGoFiles,Deps,Export,EmbedFiles,TestEmbedFiles,XTestEmbedFiles"});
  if (go.watch && std::ranges::count(arguments, "-export") > 0)
    std::ranges::copy(go.watch->flagsForNextCommand(go.payload.manifest.name + join(describe(go.build), " ")),
                      std::back_inserter(command.argv));
  command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
  command.environment->merge(variables);
  ProcessResult listed = runProcess(command);
  if (!listed.succeeded()) {
    bool isTheModules =
        listed.errors.find("go.mod") != std::string::npos || listed.errors.find("go.work") != std::string::npos;
    throw Error(isTheModules ? ExitCode::BadInput : ExitCode::Environment,
                fmt::format("`go list` ended with {}:\n{}", listed.describe(), lastLines(listed.errors, 20)));
  }
  std::vector<Package> packages;
  std::istringstream stream(listed.output);
  for (Json entry; (stream >> std::ws).peek() != EOF && stream >> entry;) packages.push_back(packageFrom(entry));
  return packages;
}

std::vector<const Package *> packagesInTestOf(const std::string &path, const std::map<std::string, Package> &listed) {
  auto main = listed.find(path + ".test");
  if (main == listed.end()) main = listed.find(path);
  if (main == listed.end()) return {};
  std::vector<const Package *> packages = {&main->second};
  for (const std::string &name : main->second.dependencies)
    if (auto dependency = listed.find(name); dependency != listed.end()) packages.push_back(&dependency->second);
  return packages;
}

std::vector<Package> findPackages(const Go &go, const std::vector<std::string> &patterns) {
  if (patterns.empty()) return {};
  std::vector<std::string> arguments = {"-find", "--"};
  arguments.insert(arguments.end(), patterns.begin(), patterns.end());
  return listPackages(go, arguments);
}

std::vector<std::string> standardPackages(const Go &go) {
  using Names = std::vector<std::string>;
  const std::string choices = fmt::format("{}{}{}", go.build.usesCgo() ? "-cgo" : "", go.build.race ? "-race" : "",
                                          go.build.tags.empty() ? "" : "-" + sha256(join(go.build.tags, ",")));
  const fs::path entry =
      go.home.cache / "std-v1" / fmt::format("{}-{}{}", go.payload.manifest.identity, go.platform.str('-'), choices);
  Names names = readEntry(entry, [](const Json &known) { return known.at("packages").get<Names>(); });
  if (!names.empty()) return names;
  ProcessOptions command = go.command({"list", "-find", "std"});
  command.directory = go.payload.goRoot();
  (*command.environment)["GOWORK"] = "off";
  names = splitLines(runChecked(command));
  sortUnique(names);
  writeEntry(entry, {{"packages", names}});
  return names;
}

void markStandard(Plan &plan, const Go &go) {
  std::set<std::string> standard;
  Go target = go;
  target.build = go.build.with(plan.build.needs());
  for (std::set<Platform> seen; Job &job : plan.jobs) {
    if (target.platform = job.platform; seen.insert(job.platform).second)
      std::ranges::copy(standardPackages(target), std::inserter(standard, standard.end()));
    job.standard = standard.contains(job.package);
  }
  plan.standardPackages = static_cast<int>(standard.size());
}

} // namespace assay
