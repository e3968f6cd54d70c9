// JUnit XML. Its readers look only at test cases, and keep one of each name; so the platform is part of the class name,
// and whatever makes a result negative is a case of its own when no test can stand for it.
#include "qualifier/record/Printable.h"
#include "qualifier/report/Formats.h"
#include "support/Text.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <utility>

namespace assay {
namespace {

void setAttribute(pugi::xml_node node, const char *name, const std::string &value) {
  node.append_attribute(name) = printable(value).c_str();
}

struct TextWriter final : pugi::xml_writer {
  std::string text;

  void write(const void *data, size_t size) override { text.append(static_cast<const char *>(data), size); }
};

class JunitSuite {
public:
  explicit JunitSuite(std::string name) : node(document.append_child("testsuite")), name(std::move(name)) {}

  /// Before any case.
  void addProperty(const char *key, const std::string &value) {
    pugi::xml_node properties = node.child("properties") ? node.child("properties") : node.append_child("properties");
    pugi::xml_node property = properties.append_child("property");
    setAttribute(property, "name", key);
    setAttribute(property, "value", value);
  }

  /// `mark` is "failure", "error", "skipped", or empty for a pass.
  void addCase(const std::string &test, double seconds, const std::string &mark, const std::string &message = {},
               const std::string &body = {}) {
    pugi::xml_node testCase = node.append_child("testcase");
    setAttribute(testCase, "classname", name);
    setAttribute(testCase, "name", test);
    setAttribute(testCase, "time", fmt::format("{:.3f}", seconds));
    ++cases, ++marks[mark];
    if (mark.empty()) return;
    pugi::xml_node detail = testCase.append_child(mark.c_str());
    setAttribute(detail, "message", message);
    detail.text() = printable(body).c_str();
  }

  /// Only one suite at a time is held as a tree, which takes several times the room of its text.
  void close(double seconds, pugi::xml_writer &out) {
    setAttribute(node, "name", name);
    node.append_attribute("tests") = cases;
    node.append_attribute("failures") = marks["failure"];
    node.append_attribute("errors") = marks["error"];
    node.append_attribute("skipped") = marks["skipped"];
    setAttribute(node, "time", fmt::format("{:.3f}", seconds));
    node.print(out, "  ", pugi::format_default, pugi::encoding_utf8, 1);
  }

private:
  pugi::xml_document document;
  pugi::xml_node node;
  std::string name;
  int cases = 0;
  std::map<std::string, int> marks;
};

void addJunitSuite(pugi::xml_writer &out, const Summary &summary, const std::string &settings, const Record::Row &row) {
  const Result &result = row.result;
  JunitSuite suite(row.job.package + " [" + row.job.platform.str() + "]");
  suite.addProperty("settings", settings);
  bool positive = summary.record.isPositive(row);
  std::set<std::string> failed(result.failedTests.begin(), result.failedTests.end());
  std::string message = nameOf(result.outcome) + ": " + summary.problemOf(row), repro = summary.reproCommand(row);
  // The output is given once, so that the report does not grow with its length times the number of failures.
  std::string body = result.excerpt + "\n" + repro;
  for (const TestResult &test : result.tests) {
    if (!failed.contains(test.name))
      suite.addCase(test.name, test.seconds, test.status == TestStatus::Pass ? "" : "skipped");
    else
      suite.addCase(test.name, test.seconds, positive ? "skipped" : "failure", message, std::exchange(body, repro));
  }
  if (!positive && (failed.empty() || result.outcome == Outcome::Timeout))
    suite.addCase("(package)", result.seconds, "error", message, body);
  else if (result.tests.empty())
    suite.addCase("(package)", 0, "skipped", nameOf(result.outcome));
  suite.close(result.seconds, out);
}

} // namespace

std::string renderJunit(const Summary &summary, const ReportContext &) {
  // The frame is written around a placeholder, in whose place the suites go.
  pugi::xml_document frame;
  pugi::xml_node root = frame.append_child("testsuites");
  setAttribute(root, "name", "assay " + summary.record.id);
  root.append_child("suites");
  TextWriter out;
  frame.save(out, "  ");
  const std::string placeholder = "  <suites />\n";
  const size_t place = out.text.rfind(placeholder);
  const std::string ending = out.text.substr(place + placeholder.size());
  out.text.resize(place);

  if (const std::vector<std::string> &objections = summary.record.plan.objections; !objections.empty()) {
    JunitSuite suite("policy");
    suite.addCase("changes to the policy", 0, "error", objections.front(), join(objections, "\n"));
    suite.close(0, out);
  }
  if (const std::vector<std::string> &leftOut = summary.record.plan.leftOut; !leftOut.empty()) {
    JunitSuite suite("left out");
    for (const std::string &package : leftOut) suite.addCase(package, 0, "skipped", leftOutHeading);
    suite.close(0, out);
  }
  if (const std::vector<std::string> &unlisted = summary.record.plan.unlisted; !unlisted.empty()) {
    JunitSuite suite("in neither list");
    for (const std::string &package : unlisted) suite.addCase(package, 0, "skipped", summary.unlistedRemark());
    suite.close(0, out);
  }
  const std::string settings = summary.settings();
  for (const Record::Row &row : summary.required) addJunitSuite(out, summary, settings, row);
  out.text += ending;
  return std::move(out.text);
}

} // namespace assay
