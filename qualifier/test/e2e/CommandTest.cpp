// What makes the command familiar: help, hints, completion, progress, and short ways to name a run.
#include "qualifier/test/e2e/Project.h"
#include "support/Text.h"

#include <regex>

namespace assay {
namespace {

void addCommandsBelow(const Json &command, std::map<std::string, Json> &all) {
  all[command["command"]] = command;
  for (const Json &below : command["commands"]) addCommandsBelow(below, all);
}

/// By "assay run list".
std::map<std::string, Json> allCommands(const Project &project) {
  std::map<std::string, Json> all;
  addCommandsBelow(project.json(0, "assay help"), all);
  return all;
}

std::set<std::string> optionNamesOf(const Json &command) {
  std::set<std::string> names;
  for (const Json &option : command["options"]) names.insert(option["names"].begin(), option["names"].end());
  return names;
}

TEST(Command, HelpAndTheManPageDescribeEveryCommand) {
  Project project;
  for (std::string words : {"", " qualify", " policy init"})
    EXPECT_EQ(project.expect(0, "assay help" + words), project.expect(0, "assay" + words + " --help"));
  EXPECT_EQ(project.expect(0, "assay help --man | groff -man -ww -z"), "");
  const std::string page = project.expect(0, "assay help --man | groff -man -Tascii -P-cbou -rLL=300n");
  for (const auto &[path, command] : allCommands(project)) {
    EXPECT_THAT(page, HasSubstr(command["summary"].get<std::string>()));
    for (const std::string &name : optionNamesOf(command)) EXPECT_THAT(page, HasSubstr(name));
  }
}

TEST(Command, VersionNamesTheCommit) {
  Project project;
  const ProcessResult head = project.run("git -C " ASSAY_SOURCE_DIR " rev-parse HEAD");
  EXPECT_THAT(project.expect(0, "assay version"),
              HasSubstr("(commit " + (head.succeeded() ? trim(head.output) : "unknown")));
}

TEST(Command, ATypoIsAnsweredWithWhatWasMeant) {
  const std::vector<std::pair<std::string, std::string>> typos = {
      {"qualfy std", "qualify"},        {"qual --help", "qualify"},
      {"policy chekc", "check"},        {"help policy lsit", "list"},
      {"qualify --tgas a", "--tags"},   {"qualify -race", "--race"},
      {"qualify -opt O1", "--opt"},     {"qualify -run=A", "--test"},
      {"demote --reson=r", "--reason"}, {"go --scpoe package build", "--scope"},
      {"completion bsh", "bash"}};
  Project project;
  for (const auto &[line, meant] : typos)
    EXPECT_THAT(project.expect(2, "assay " + line), HasSubstr("did you mean \"" + meant + "\"?"));
  project.expect(0, "assay plan ./good --ldflags -race -o../plan && assay go -C good version");
}

TEST(Command, EachShellCompletesCommandsOptionsAndValues) {
  Project project;
  project.write("bash", R"sh(source <(assay completion bash)
    read -ra COMP_WORDS <<<"$1"; [[ $1 == *' ' ]] && COMP_WORDS+=(''); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _assay; echo "${COMPREPLY[@]}")sh");
  project.write("fish", "assay completion fish | source; complete -C $argv[1] | cut -f 1");
  // Zsh completes only at a prompt, where Enter then prints the line.
  project.write("zsh", R"sh(zmodload zsh/zpty; mkdir -p functions; assay completion zsh >functions/_assay
    zpty shell zsh -f -i
    zpty -w shell 'fpath=($PWD/functions $fpath); autoload compinit; compinit -u; assay() { print -r -- ${@[-1]} >line; exit }'
    zpty -w shell "$1"$'\t'
    while zpty -r shell >/dev/null; do :; done; cat line)sh");
  const std::vector<std::pair<std::string, std::string>> lines = {{"assay qu", "qualify"},
                                                                  {"assay policy in", "init"},
                                                                  {"assay run list --verd", "--verdict"},
                                                                  {"assay qualify --scope no", "no-runtime"},
                                                                  {"assay report la", "last"}};
  for (std::string shell : {"bash", "fish", "zsh"})
    for (const auto &[line, word] : lines)
      EXPECT_THAT(project.expect(0, fmt::format("HOME=$PWD timeout 60 {0} ./{0} '{1}'", shell, line)),
                  testing::MatchesRegex(word + "=?\n"))
          << shell;
}

/// Every `assay ...` that a message or an example spells out.
TEST(Command, AdviceNamesOnlyCommandsAndOptionsThatExist) {
  Project project;
  const std::map<std::string, Json> commands = allCommands(project);
  std::vector<std::string> advice = splitLines(project.expect(
      0, "cd " ASSAY_SOURCE_DIR " && grep -rhoE --include=*.cpp --include=*.h --include=*.go --exclude-dir=test "
         "'`assay [^`\"]*' compiler payloads policies qualifier support | cut -c 2-"));
  EXPECT_GT(advice.size(), 50);
  for (const auto &[path, command] : commands)
    if (path != "assay go" && path != "assay" && path != "assay completion")
      std::ranges::copy(splitLines(command["example"].get<std::string>()), std::back_inserter(advice));
  for (const std::string &line : advice) {
    std::string path;
    for (const std::string &word : split(trim(line), ' ')) {
      if (word == "--" || word.starts_with('{') || word == "...") break;
      if (path.empty() || (!word.starts_with('-') && !commands.at(path)["commands"].empty())) {
        path += (path.empty() ? "" : " ") + word;
        ASSERT_TRUE(commands.contains(path)) << line;
      } else if (word.starts_with('-')) {
        EXPECT_THAT(optionNamesOf(commands.at(path)), testing::Contains(word.substr(0, word.find('=')))) << line;
      }
    }
  }
}

TEST(Command, RunsHaveShortNamesAndCanBeFiltered) {
  Project project;
  project.write("user/bad_test.go", "package user\nimport \"testing\"\nfunc TestBad(t *testing.T) { t.Fail() }\n");
  const std::string good = project.json(0, "assay qualify ./good")["run"],
                    bad = project.json(1, "assay qualify ./user")["run"];
  const std::string repeat = project.json(0, "assay repro ./good")["run"];
  const std::map<std::string, std::string> names = {
      {"last", bad}, {"last~1", good}, {good.substr(0, good.size() - 1), good}, {repeat.substr(9), repeat}};
  for (const auto &[name, id] : names) EXPECT_EQ(project.json(0, "assay report " + name)["run"], id) << name;
  EXPECT_THAT(project.expect(2, "assay report last~2"), HasSubstr("the oldest is last~1"));
  EXPECT_THAT(project.expect(2, "assay report last~x"), HasSubstr("is not a run"));
  EXPECT_THAT(project.expect(2, "assay run rm " + good.substr(0, 4)), HasSubstr("fits 3 runs"));

  auto listed = [&](const std::string &filter) {
    std::vector<std::string> ids;
    for (const Json answer = project.json(0, "assay run list " + filter); const Json &run : answer["runs"])
      ids.push_back(run["run"]);
    return ids;
  };
  EXPECT_THAT(listed("--package ./good"), ElementsAre(good, repeat));
  EXPECT_THAT(listed("--package example.com/m/... --verdict fail"), ElementsAre(bad));
  EXPECT_THAT(project.expect(2, "assay run list --verdict passed"), HasSubstr("is not a verdict"));

  for (const auto &[file, format] :
       Environment{{"r.HTML", "html"}, {"r.xml", "junit"}, {"r.md", "markdown"}, {"r.log", "text"}})
    project.expect(
        0, fmt::format("assay report -o {0} && assay report -o same --format {1} && cmp {0} same", file, format));
  project.expect(0, "assay report -o r.html --format text && grep '^verdict: fail' r.html");
}

TEST(Command, TheListsOfStdStandInOnlyWhereNoModuleCouldBeMeant) {
  Project project;
  project.expect(0, "rm whitelist.yaml blacklist.yaml promotion.yaml");
  EXPECT_THAT(project.expect(0, "cd .. && assay policy explain sort"), HasSubstr("sort is whitelisted"));
  for (std::string place : {".", ".."})
    EXPECT_THAT(project.expect(0, "cd " + place + " && assay plan --profile quick -o plan"), HasSubstr("10 jobs"));
  for (std::string command :
       {"assay qualify", "assay qualify --profile release", "cd .. && assay demote sort --reason r"})
    EXPECT_THAT(project.expect(2, command), HasSubstr("`assay policy init`"));
}

TEST(Command, ATerminalShowsThePackagesThatAreCompiled) {
  Project project;
  // It is new to every cache, and takes LLVM longer than the bar takes to appear.
  std::string source =
      "package main\nvar V [9]int\nfunc main() { println(\"it ran\") }\n// " + project.root().string() + "\n";
  const auto seed = std::chrono::system_clock::now().time_since_epoch().count() % 1'000'000'000;
  for (int i = 0; i < 50; ++i)
    source +=
        fmt::format("func F{0}(n int) {{ for i := range n {{ V[i%9] += i * {0} / (V[0] + {1} + SEED) }} }}\n", i, seed);
  int round = 0;
  for (std::string command :
       {"qualify ./slow", "go --scope package run ./slow", "go --scope package build -o out ./slow"}) {
    project.write("slow/slow.go", std::regex_replace(source, std::regex("SEED"), std::to_string(++round)));
    const std::string screen =
        project.expect(0, "TERM=xterm script -qec 'stty cols 120; assay " + command + "' /dev/null");
    EXPECT_THAT(screen, testing::ContainsRegex(R"(compiling[^[]* \[=+ +\] [1-9][0-9]+/[0-9]+ packages)")) << command;
    if (command.find("run") != std::string::npos) EXPECT_THAT(screen, testing::EndsWith("\x1b[Kit ran\r\n"));
  }
  project.write("slow/slow.go", "package main\nfunc main() { broken }\n");
  const std::string screen =
      project.expect(1, "TERM=xterm script -qec 'assay go --scope package run ./slow' /dev/null");
  EXPECT_THAT(screen, HasSubstr("undefined: broken"));
  EXPECT_EQ(screen.find("broken"), screen.rfind("broken"));
}

} // namespace
} // namespace assay
