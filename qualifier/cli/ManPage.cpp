#include "qualifier/cli/ManPage.h"

#include "support/Text.h"

#include <fmt/core.h>

namespace assay {
namespace {

/// One line that roff prints as it is, and that can be pasted into a shell.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (char c : text) {
    switch (c) {
    case '\\': escaped += "\\e"; break;
    case '-': escaped += "\\-"; break;
    case '\'': escaped += "\\(aq"; break;
    case '`': escaped += "\\(ga"; break;
    case '~': escaped += "\\(ti"; break;
    case '^': escaped += "\\(ha"; break;
    default: escaped += c;
    }
  }
  return escaped;
}

std::string synopsisOf(const Outline &command) {
  std::string words = command.commands.empty() ? " [OPTIONS]" : " COMMAND";
  for (const OutlinedOption &argument : command.arguments) {
    const std::string name = argument.valueName + (argument.takesSeveral ? "..." : "");
    words += argument.isRequired ? " " + name : " [" + name + "]";
  }
  if (command.foreign == Outline::Foreign::AfterDashes) words += " [-- ARG...]";
  if (command.foreign == Outline::Foreign::FromFirstUnknown) words += " ARG...";
  return fmt::format("\\fB{}\\fR{}\n", roff(command.path), roff(words));
}

std::string detailsOf(const Outline &command) {
  std::string text;
  for (const OutlinedOption &argument : command.arguments)
    text += fmt::format(".TP\n\\fI{}\\fR\n{}\n", roff(argument.valueName), roff(argument.help));
  for (const OutlinedOption &option : command.options)
    if (option.names.back() != "--help" && option.names.back() != "--json")
      text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(join(option.names, ", ")), roff(option.valueName),
                          roff(option.help));
  text += ".PP\nExample:\n.RS\n.EX\n";
  for (const std::string &line : splitLines(command.example)) text += roff(trim(line)) + "\n";
  return text + ".EE\n.RE\n";
}

} // namespace

std::string manPage(const Outline &root, const std::string &version) {
  std::string text = fmt::format(".TH ASSAY 1 \"\" \"assay {}\"\n.nh\n.ad l\n.SH NAME\nassay \\- {}\n.SH SYNOPSIS\n{}",
                                 version, roff(root.summary), synopsisOf(root));
  text += ".SH DESCRIPTION\nEvery command takes \\fB\\-\\-help\\fR, and \\fB\\-\\-json\\fR for one JSON document on "
          "stdout.\nProgress goes to stderr.\n" +
          detailsOf(root) + ".SH COMMANDS\n";
  for (const Outline *command : root.all())
    if (command != &root)
      text += fmt::format(".SS {}\n{}.PP\n{}.\n{}", roff(command->path), synopsisOf(*command), roff(command->summary),
                          detailsOf(*command));
  return text + ".SH EXIT STATUS\n" + roff(exitCodesInBrief) +
         "\n.SH SEE ALSO\nThe manual, in \\fIshare/doc/assay\\fR of the installation.\n";
}

} // namespace assay
