// JUnit XML. Its readers look only at test cases, and keep one of each name; so the platform is part of the class name,
// and whatever makes a result negative is a case of its own when no test can stand for it.
#include "qualifier/record/Printable.h"
#include "qualifier/report/Formats.h"
#include "support/Text.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>
#include <utility>

namespace assay {
namespace {

void setAttribute(pugi::xml_node node, const char *name, const std::string &value) {
  node.append_attribute(name) = printable(value).c_str();
}

class JunitSuite {
public:
  JunitSuite(pugi::xml_node parent, std::string name) : node(parent.append_child("testsuite")), name(std::move(name)) {}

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

  void close(double seconds) {
    setAttribute(node, "name", name);
    node.append_attribute("tests") = cases;
    node.append_attribute("failures") = marks["failure"];
    node.append_attribute("errors") = marks["error"];
    node.append_attribute("skipped") = marks["skipped"];
    setAttribute(node, "time", fmt::format("{:.3f}", seconds));
  }

private:
  pugi::xml_node node;
  std::string name;
  int cases = 0;
  std::map<std::string, int> marks;
};

void addJunitSuite(pugi::xml_node root, const Summary &summary, const std::string &settings, const Record::Row &row) {
  const Result &result = row.result;
  JunitSuite suite(root, row.job.package + " [" + row.job.platform.str() + "]");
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
  suite.close(result.seconds);
}

} // namespace

std::string renderJunit(const Summary &summary, const ReportContext &) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  setAttribute(root, "name", "assay " + summary.record.id);
  if (const std::vector<std::string> &objections = summary.record.plan.objections; !objections.empty()) {
    JunitSuite suite(root, "policy");
    suite.addCase("changes to the policy", 0, "error", objections.front(), join(objections, "\n"));
    suite.close(0);
  }
  if (const std::vector<std::string> &leftOut = summary.record.plan.leftOut; !leftOut.empty()) {
    JunitSuite suite(root, "left out");
    for (const std::string &package : leftOut) suite.addCase(package, 0, "skipped", leftOutHeading);
    suite.close(0);
  }
  const std::string settings = summary.settings();
  for (const Record::Row &row : summary.required) addJunitSuite(root, summary, settings, row);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

} // namespace assay
