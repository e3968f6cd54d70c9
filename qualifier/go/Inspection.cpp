// Runs `assay-core inspect` and reads its answer.
#include "qualifier/go/Inspection.h"

#include "support/Json.h"
#include "support/Process.h"
#include "support/Text.h"

namespace assay {
namespace {

std::vector<std::string> detailsOf(const Json &symbol) {
  std::vector<std::string> lines;
  if (!symbol.contains("relocations")) return lines;
  for (const Json &item : symbol["relocations"])
    lines.push_back(fmt::format("relocation at {}: {}{} to {}{:+}", item.at("offset").dump(),
                                item.value("weak", false) ? "weak " : "", item.at("type").get<std::string>(),
                                item.at("target").get<std::string>(), item.at("addend").get<int64_t>()));
  for (const char *table : {"pcsp", "map_numbers"})
    for (const Json &run : symbol.value(table, Json::array()))
      lines.push_back(
          fmt::format("{} {}..{}: {}", table, run.at("start").dump(), run.at("end").dump(), run.at("value").dump()));
  for (const char *maps : {"argument_maps", "local_maps"})
    if (symbol.contains(maps)) lines.push_back(fmt::format("{}: {}", maps, symbol[maps].dump()));
  return lines;
}

} // namespace

void Inspection::add(const Inspection &other) {
  for (auto count :
       {&FunctionCounts::llvm, &FunctionCounts::native, &FunctionCounts::nativeInScope, &FunctionCounts::assembly})
    functions.*count += other.functions.*count;
  symbols.insert(symbols.end(), other.symbols.begin(), other.symbols.end());
}

Inspection inspectFile(const Payload &payload, const fs::path &file, Scope scope,
                       const std::vector<std::string> &packages, const std::string &function) {
  if (payload.manifest.kind == PayloadKind::Adopted)
    throw badInput("{} is adopted, and has no core to inspect with; choose another --payload", payload.manifest.name);
  ProcessOptions command{.argv = {payload.core(), "inspect", "--scope", nameOf(scope)}};
  for (const std::string &package : packages) command.argv.insert(command.argv.end(), {"--package", package});
  if (!function.empty()) command.argv.insert(command.argv.end(), {"--function", function});
  command.argv.push_back(absolute(file));
  ProcessResult answer = runProcess(command);
  if (answer.exitCode == 2) throw badInput("{}", trim(answer.errors));
  if (!answer.succeeded())
    throw environmentError("{} ended with {}:\n{}", quoteCommand(command.argv), answer.describe(), answer.errors);

  return readDocument(answer.output, "the core's answer", [&](const Json &document) {
    const Json &counts = document.at("functions");
    Inspection inspection{
        {counts.at("llvm"), counts.at("native"), counts.at("native_in_scope"), counts.at("assembly")}};
    for (const Json &symbol : document.at("symbols"))
      inspection.symbols.push_back({symbol.at("name"), symbol.at("compiler"), symbol.value("package", ""),
                                    symbol.value("in_scope", false), symbol.value("frame", 0), symbol.value("size", 0),
                                    detailsOf(symbol)});
    inspection.json = answer.output;
    return inspection;
  });
}

std::string faultInCoverage(const Inspection &inspection, const std::string &package, Scope scope) {
  constexpr size_t shownLimit = 20;
  std::vector<std::string> native;
  size_t ownNative = 0;
  for (const Inspection::Symbol &symbol : inspection.symbols) {
    if (symbol.compiler != "native") continue;
    if (symbol.inScope && native.size() < shownLimit) native.push_back(symbol.name);
    ownNative += !symbol.inScope && symbol.package == package && symbol.name.starts_with(package + ".");
  }
  if (inspection.functions.nativeInScope > 0)
    return fmt::format("functions inside scope {} are native\nthere are {}, among them:\n{}\n", nameOf(scope),
                       inspection.functions.nativeInScope, join(native, "\n"));
  if (ownNative > 0)
    return fmt::format(
        "the package itself lies outside scope {}\n{} of its functions are native; it needs scope closure\n",
        nameOf(scope), ownNative);
  return inspection.functions.llvm == 0 ? "LLVM compiled no function of the test binary\n" : "";
}

} // namespace assay
