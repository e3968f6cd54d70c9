// One list of commands for each form of recipe.
#include "qualifier/subject/programs/ProgramBuild.h"

#include "qualifier/subject/GoFlags.h"
#include "support/Sha256.h"
#include "support/Text.h"

#include <algorithm>
#include <fmt/format.h>
#include <fstream>

namespace assay {
namespace {

using Words = std::vector<std::string>;
using Form = ProgramRecipe::Form;

constexpr std::chrono::minutes generatorLimit(10);

Words operator+(Words first, const Words &second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

fs::path besideProgram(const ProgramBuild &build, const std::string &name) { return build.binary.parent_path() / name; }

fs::path archiveOf(const ProgramBuild &build, const Program::Package &package) {
  // Where nothing is linked, the last archive is the result.
  bool isResult = !build.program.recipe.links && package.path == build.program.packages.back().path;
  return isResult ? build.binary : besideProgram(build, package.path + ".a");
}

bool isMeantToFail(const Program &program, const Program::Package &package) {
  return program.recipe.hasBrokenPackage && &package + 1 == &program.packages.back();
}

Words assemblyFilesOf(const Program &program) {
  Words files;
  if (program.recipe.form == Form::Assembly)
    for (const fs::directory_entry &entry : fs::directory_iterator(program.folder()))
      if (entry.path().extension() == ".s") files.push_back(entry.path());
  std::ranges::sort(files);
  return files;
}

class StepWriter {
public:
  explicit StepWriter(const ProgramBuild &build) : build(build), program(build.program), recipe(program.recipe) {}

  std::vector<BuildStep> write() {
    const Words &files = program.packages.front().files;
    switch (recipe.form) {
    case Form::Command: goBuild(build.binary, files); break;
    case Form::Module: goBuild(build.binary, {"."}); break;
    case Form::Generator:
      goBuild(besideProgram(build, "generator"), files);
      add({}, build.workingFolder()).generates = besideProgram(build, "generated.go");
      steps.back().command.argv = Words{besideProgram(build, "generator")} + recipe.arguments;
      steps.back().command.timeout = generatorLimit;
      goBuild(build.binary, {besideProgram(build, "generated.go")});
      break;
    case Form::File:
    case Form::Packages:
    case Form::Assembly:
      for (const Program::Package &package : program.packages) compile(package);
      if (recipe.links) link();
    }
    return steps;
  }

private:
  BuildStep &add(const Words &arguments, const fs::path &directory) {
    ProcessOptions command = build.go.command(arguments);
    command.directory = directory;
    Environment environment = build.environment();
    environment.merge(*command.environment);
    command.environment = environment;
    command.mergeErrors = true;
    return steps.emplace_back(command);
  }

  BuildStep &tool(const Words &arguments) { return add(Words{"tool"} + arguments, build.binary.parent_path()); }

  /// The program's own name stands for its last package, which has no path worth the name.
  Words flagsFor(const Program::Package &package) const {
    Words flags;
    for (const auto &[path, own] : build.flags)
      if (path == package.path || (path == program.name && &package == &program.packages.back())) flags = flags + own;
    return flags;
  }

  Words linkerFlags() const { return Words{"-w"} + recipe.linkerFlags; }

  Words buildMode() const {
    return build.go.build.buildmode.empty() ? Words() : Words{"-buildmode=" + build.go.build.buildmode};
  }

  /// The go command takes it from GOFLAGS, and its tools do not.
  Words race() const { return build.go.build.race ? Words{"-race"} : Words(); }

  void compile(const Program::Package &package) {
    Words assembly = assemblyFilesOf(program), mode = build.go.build.buildmode == "pie" ? Words{"-shared"} : Words();
    Words flags = {"compile", "-e", "-p=" + package.path,     "-importcfg=importcfg",
                   "-pack",   "-o", archiveOf(build, package)};
    if (recipe.form != Form::File) flags = flags + Words{"-D", recipe.form == Form::Assembly ? "." : "test"};
    if (!assembly.empty()) {
      tool(Words{"asm", "-p=main", "-gensymabis", "-o", "symabis"} + assembly);
      flags = flags + Words{"-asmhdr", "go_asm.h", "-symabis", "symabis"};
    }
    tool(flags + mode + race() + recipe.flags + flagsFor(package) + package.files).mayFail =
        isMeantToFail(program, package);
    if (assembly.empty()) return;
    tool(Words{"asm", "-p=main", "-I", ".", "-o", "asm.o"} + mode + assembly);
    // Go would build its packer on demand, and through LLVM.
    (*tool({"pack", "r", archiveOf(build, package), "asm.o"}).command.environment)["ASSAY_SCOPE"] = "stock";
  }

  void link() {
    tool(Words{"link", "-buildid=test", "-importcfg=importcfg", "-o", build.binary} + buildMode() + race() +
         linkerFlags() + splitQuoted(build.go.build.ldflags) + Words{archiveOf(build, program.packages.back())});
  }

  /// Of several -gcflags that match a package only the last applies, so each of ours repeats the recipe's.
  void goBuild(const fs::path &binary, const Words &sources) {
    Words forAll, forMain;
    for (std::string_view flag : recipe.flags)
      if (flag.starts_with("-gcflags=all="))
        forMain = forAll = splitQuoted(std::string(flag.substr(sizeof "-gcflags=all=" - 1)));
      else if (flag.starts_with("-gcflags="))
        forMain = splitQuoted(std::string(flag.substr(sizeof "-gcflags=" - 1)));
    // Go's own build id names the compiler, and equal code must give equal binaries.
    Words forLinker = linkerFlags() + Words{"-buildid=test", build.go.build.ldflags};
    Words flags = recipe.flags + buildMode() + Words{"-ldflags=" + join(forLinker, " ")};
    for (const auto &[path, own] : build.flags) flags.push_back(gcflags(path, forAll + own));
    if (Words own = flagsFor(program.packages.back()); !own.empty())
      flags.push_back(gcflags(recipe.form == Form::Module ? "." : "command-line-arguments", forMain + own));
    add(Words{"build", "-buildvcs=false", "-o", binary} + flags + sources, build.workingFolder());
  }

  const ProgramBuild &build;
  const Program &program;
  const ProgramRecipe &recipe;
  std::vector<BuildStep> steps;
};

void copyAsModule(const Program &program, const fs::path &copy) {
  removeTree(copy);
  writeFileAtomically(copy / "go.mod",
                      fmt::format("module {}\ngo {}\n", copy.filename().string(), program.recipe.moduleVersion));
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(program.folder()))
    if (entry.is_regular_file())
      writeFileAtomically(copy / entry.path().lexically_relative(program.folder()), readFile(entry));
}

} // namespace

std::vector<BuildStep> ProgramBuild::steps() const { return StepWriter(*this).write(); }

Environment ProgramBuild::environment() const {
  Environment variables = program.recipe.environment;
  variables["STDLIB_IMPORTCFG"] = besideProgram(*this, "importcfg");
  if (program.recipe.needsCgo) variables["CGO_ENABLED"] = "1";
  variables.merge(go.environmentFor(program.packagePaths()));
  addEmulatorLibraries(go, variables);
  return variables;
}

fs::path ProgramBuild::workingFolder() const {
  if (program.recipe.form == Form::Module) return besideProgram(*this, program.folder().filename());
  bool inTestFolder = program.recipe.action == "run" || program.recipe.form == Form::Generator;
  return inTestFolder ? go.payload.goRoot() / "test" : binary.parent_path();
}

std::vector<fs::path> ProgramBuild::products() const {
  if (program.recipe.form == Form::Generator) return {besideProgram(*this, "generator"), binary};
  if (program.recipe.links) return {binary};
  std::set<fs::path> archives;
  for (const Program::Package &package : program.packages) archives.insert(archiveOf(*this, package));
  return {archives.begin(), archives.end()};
}

std::string ProgramBuild::contentKey() const {
  std::string code = readFile(binary, file_size(binary));
  // The binary names its sources, which lie in the payload or in the job's folder.
  for (const std::string &place : {go.payload.root.string(), binary.parent_path().string()})
    for (size_t at = 0; (at = code.find(place, at)) != std::string::npos;)
      code.replace(at, place.size(), place.size(), '\0');
  return sha256(code);
}

std::string ProgramBuild::run(const std::string &importConfig) const {
  std::string config = importConfig;
  for (const Program::Package &package : program.packages) {
    create_directories(archiveOf(*this, package).parent_path());
    config += fmt::format("packagefile {}={}\n", package.path, archiveOf(*this, package).string());
  }
  std::ofstream(besideProgram(*this, "importcfg")) << config;
  // The assembly includes this header, which the compiler can write only after a first reading of the assembly.
  if (program.recipe.form == Form::Assembly) std::ofstream(besideProgram(*this, "go_asm.h")).flush();
  if (program.recipe.form == Form::Module) copyAsModule(program, workingFolder());
  for (const fs::path &product : products()) remove(product);

  for (const BuildStep &step : steps()) {
    ProcessResult ended = step.generates.empty() ? runProcess(step.command) : executor.run(step.command);
    if (!ended.succeeded() && !step.mayFail)
      return fmt::format("{}[{} ended with {}]\n", ended.output, quoteCommand(step.command.argv), ended.describe());
    if (step.generates.empty())
      showDiagnostics(go, ended.output);
    else
      std::ofstream(step.generates) << ended.output;
  }
  for (const fs::path &product : products())
    if (!exists(product)) return "the recipe's commands did not make " + product.filename().string() + "\n";
  return {};
}

} // namespace assay
