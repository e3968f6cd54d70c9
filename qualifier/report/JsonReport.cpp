// The report for scripts. It is smaller than the record, and keeps its shape when the record grows.
#include "qualifier/record/Codec.h"
#include "qualifier/report/Formats.h"
#include "support/Json.h"

namespace assay {
namespace {

Json rowsAsJson(const Summary &summary, const std::vector<Record::Row> &rows) {
  Json all = Json::array();
  for (const Record::Row &row : rows) {
    const Result &result = row.result;
    const FunctionCounts &functions = result.functions;
    bool positive = summary.record.isPositive(row);
    Json &entry = all.emplace_back(
        Json{{"package", row.job.package},
             {"platform", row.job.platform.str()},
             {"role", nameOf(row.job.role)},
             {"executor", result.executor},
             {"isolated", result.isolated},
             {"scope", nameOf(summary.record.plan.build.scope)},
             {"outcome", nameOf(result.outcome)},
             {"positive", positive},
             {"cached", result.cached},
             {"passes", result.passes},
             {"seconds", result.seconds},
             {"cpu_seconds", result.cpuSeconds},
             {"failed_tests", result.failedTests},
             {"notes", result.notes},
             {"logs", result.logs},
             {"tests",
              {{"passed", result.counts.passed}, {"failed", result.counts.failed}, {"skipped", result.counts.skipped}}},
             {"functions",
              {{"llvm", functions.llvm},
               {"native", functions.native},
               {"native_in_scope", functions.nativeInScope},
               {"assembly", functions.assembly}}}});
    if (!positive || !result.cause.empty())
      entry.update(
          {{"cause", summary.problemOf(row)}, {"excerpt", result.excerpt}, {"repro", summary.reproCommand(row)}});
  }
  return all;
}

} // namespace

std::string renderJson(const Summary &summary, const ReportContext &context) {
  const Plan &plan = summary.record.plan;
  Json changes = Json::array();
  for (const Change &change : plan.changes) changes.push_back(changeAsJson(change));
  return writeDocument({{"run", summary.record.id},
                        {"record", context.folder},
                        {"verdict", summary.verdict()},
                        {"payload", plan.payload.name},
                        {"identity", plan.payload.identity},
                        {"profile", plan.profile},
                        {"settings", summary.allSettings()},
                        {"results", rowsAsJson(summary, summary.required)},
                        {"probes", rowsAsJson(summary, summary.probes)},
                        {"left_out", plan.leftOut},
                        {"unlisted", plan.unlisted},
                        {"now_passing", summary.nowPassing},
                        {"changes", changes},
                        {"objections", plan.objections}});
}

} // namespace assay
