#include "qualifier/generator/Generated.h"

#include "policies/Kinds.h"
#include "qualifier/generator/Draft.h"
#include "qualifier/generator/Forms.h"
#include "qualifier/generator/Types.h"
#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace assay {
namespace {

constexpr int mixedFunctions = 80, functionsOfKernels = 20, functionsOfIdioms = 10;

constexpr std::string_view harnessSource =
#include "harness.inc"
    , reportsSource =
#include "reports.inc"
    ;

std::set<std::string> wordsIn(const std::string &code) {
  std::set<std::string> words;
  std::string word;
  for (unsigned char c : code + " ")
    if (std::isalnum(c) != 0)
      word += static_cast<char>(c);
    else
      words.insert(std::exchange(word, {}));
  return words;
}

/// Empty if the word is no variable. Forms.cpp says what each letter is for.
std::string typeOfVariable(const std::string &word) {
  if (word == "n" || word == "i" || word == "j") return "int";
  for (const NumberType &type : numberTypes) {
    if (word.empty() || word.substr(1) != type.tag) continue;
    if (word[0] == 'v' || word[0] == 'w') return "[8]" + type.name;
    if (word[0] == 'r' || word[0] == 's') return fmt::format("struct{{ A {0}; B [2]{0}; C uint8; D {0} }}", type.name);
    return (word[0] <= 'f' ? "[]" : "") + type.name;
  }
  return {};
}

/// Every variable is a parameter, so none can be unused or undeclared.
struct Signature {
  explicit Signature(const std::string &body) {
    std::set<std::string> words = wordsIn(body);
    words.insert("n");
    for (const std::string &word : words) {
      const std::string type = typeOfVariable(word);
      if (type.empty()) continue;
      names.push_back(word);
      parameters.push_back(word + " " + type);
      if (type.starts_with("[]")) slices.push_back(word);
      if (std::string_view("xyvwrs").find(word[0]) == std::string_view::npos) continue;
      results.push_back(word);
      resultTypes.push_back(type);
    }
  }

  std::vector<std::string> names, parameters, slices, results, resultTypes;
};

std::string functionOf(const std::string &name, const std::string &body, const Signature &signature) {
  std::string text = fmt::format("//go:noinline\nfunc {}({}){} {{\n", name, join(signature.parameters, ", "),
                                 signature.results.empty() ? "" : " (" + join(signature.resultTypes, ", ") + ")");
  // With one length, the bounds checks go, and loops can vectorise.
  if (!signature.slices.empty())
    text += join(signature.slices, ", ") + " = " + join(signature.slices, "[:n], ") + "[:n]\n";
  return text + body + (signature.results.empty() ? "" : "\nreturn " + join(signature.results, ", ")) + "\n}\n\n";
}

std::string indented(const std::string &code) {
  std::string text;
  size_t depth = 0;
  for (const std::string &line : splitLines(code)) {
    depth -= line.starts_with('}');
    const bool isCase = line.starts_with("case ") || line == "default:";
    text += std::string(line.empty() ? 0 : depth - isCase, '\t') + line + "\n";
    depth += line.ends_with('{');
  }
  return text;
}

/// Adds the helpers and the imports that the code names.
std::string fileOf(std::string code) {
  for (const std::set<std::string> words = wordsIn(code); const Helper &helper : helpers)
    if (words.contains(std::string(helper.name))) code += fmt::format("\n{}\n", helper.source);
  std::string imports;
  for (const std::set<std::string> words = wordsIn(code);
       const std::string path : {"encoding/binary", "fmt", "generated/harness", "math", "math/bits", "runtime"})
    if (words.contains(path.substr(path.find('/') + 1))) imports += "import \"" + path + "\"\n";
  return "package main\n\n" + imports + "\n" + indented(code);
}

/// `calls` are the rows of the harness's table.
std::map<std::string, std::string> moduleOf(const std::string &functions, const std::string &calls) {
  return {{"go.mod", "module generated\n\ngo 1.26\n"},
          {"harness/harness.go", std::string(harnessSource)},
          {"main.go", fileOf(functions + "func main() {\nharness.Run([]harness.Function{\n" + calls + "})\n}\n")}};
}

GeneratedProgram regressionSet(const Tuning &tuning) {
  GeneratedProgram program{.tuning = tuning};
  std::string calls;
  for (const std::string &line : splitLines(reportsSource))
    if (line.starts_with("func report")) {
      const std::string &name = program.functions.emplace_back(line.substr(5, line.find('(') - 5));
      calls += fmt::format("{{Name: \"{0}\", Code: {0}}},\n", name);
    }
  program.files = moduleOf("", calls);
  program.files["reports.go"] = reportsSource;
  return program;
}

} // namespace

GeneratedProgram programOf(const std::vector<Code> &bodies, const Tuning &tuning,
                           const std::set<std::string> &leftOut) {
  GeneratedProgram program{.bodies = bodies, .tuning = tuning};
  std::string functions, calls;
  for (const Code &code : bodies) {
    const std::string name = fmt::format("f{}", program.functions.size()), body = code.render();
    program.functions.push_back(name);
    if (leftOut.contains(name)) {
      calls += fmt::format("{{Name: \"{}\"}},\n", name);
      continue;
    }
    const Signature signature(body);
    functions += functionOf(name, body, signature);
    calls += fmt::format("{{Name: \"{0}\", Code: {0}, Parameters: \"{1}\"}},\n", name, join(signature.names, " "));
  }
  program.files = moduleOf(functions, calls);
  return program;
}

std::optional<GeneratedProgram> generateProgram(const std::string &name) {
  if (name == regressionSets[0]) return regressionSet({});
  if (name == regressionSets[1]) return regressionSet({"O3", {{"GOAMD64", "v3"}, {"GOARM64", "v8.1"}}});
  const std::optional<uint64_t> seed = seedOf(name);
  if (!seed) return std::nullopt;
  Dice dice(*seed);
  const Tuning tuning{
      dice.oneOf({"O2", "O2", "O2", "O2", "O2", "O2", "O3", "O3", "O3", "O3", "O1", "O0"}),
      {{"GOAMD64", dice.oneOf({"v1", "v1", "v2", "v3"})}, {"GOARM64", dice.oneOf({"v8.0", "v8.0", "v8.0", "v8.1"})}}};
  std::vector<Code> bodies(mixedFunctions);
  for (Code &body : bodies) body = draftBody(dice);
  for (int left = functionsOfKernels; left > 0; --left) bodies.push_back(draftKernels(dice));
  for (int left = functionsOfIdioms; left > 0; --left) bodies.push_back(draftIdioms(dice));
  return programOf(bodies, tuning);
}

std::string standAlone(const Code &body, const std::vector<std::string> &arguments) {
  const Signature signature(body.render());
  std::string main = "func main() {\n" + join(arguments, "\n") + "\n", call = "f(" + join(signature.names, ", ") + ")";
  if (!signature.slices.empty()) main += "defer fmt.Println(" + join(signature.slices, ", ") + ")\n";
  return fileOf(functionOf("f", body.render(), signature) + main +
                (signature.results.empty() ? call : "fmt.Println(" + call + ")") + "\n}\n");
}

} // namespace assay
