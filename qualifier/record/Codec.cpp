// Each type lists its fields once, for writing and for reading. Reading is strict: a record that lacks a field or
// holds an unknown outcome must not turn into a pass by default.
#include "qualifier/record/Codec.h"

#include "qualifier/record/Joining.h"
#include "support/Json.h"
#include "support/Sha256.h"

#include <algorithm>

namespace assay {
namespace {

struct FieldWriter {
  Json &object;
  template <class T> void operator()(const char *name, const T &value) const;
  template <class T> void unlessEmpty(const char *name, const T &value) const {
    if (value != T()) (*this)(name, value);
  }
};

struct FieldReader {
  const Json &object;
  template <class T> void operator()(const char *name, T &value) const;
  template <class T> void unlessEmpty(const char *name, T &value) const {
    if (object.contains(name)) (*this)(name, value);
  }
};

template <class T, class Of>
concept Is = std::same_as<std::remove_const_t<T>, Of>;

void fields(auto field, Is<BuildOptions> auto &build) {
  field("scope", build.scope);
  field("opt", build.opt);
  for (const BuildSetting &setting : buildSettings()) {
    auto visit = [&](auto member) {
      setting.isAlwaysStored ? field(setting.field, build.*member) : field.unlessEmpty(setting.field, build.*member);
    };
    std::visit(visit, setting.member);
  }
  field.unlessEmpty("in_workspace", build.inWorkspace);
}

void fields(auto field, Is<Needs> auto &needs) {
  field("tags", needs.tags), field("cgo", needs.cgo), field("race", needs.race);
  field("no_workspace", needs.noWorkspace), field("arguments", needs.arguments);
}

void fields(auto field, Is<TestOptions> auto &tests) {
  field("filter", tests.filter);
  field("short", tests.shortTests);
  field("timeout_seconds", tests.timeoutSeconds);
  field("emulated_timeout_seconds", tests.emulatedTimeoutSeconds);
  field("env", tests.environment);
  field.unlessEmpty("shuffle", tests.shuffle), field.unlessEmpty("arguments", tests.arguments);
}

void fields(auto field, Is<TestDemand> auto &demand) {
  field("long", demand.longTests), field("timeout_seconds", demand.timeoutSeconds);
  field("emulated_timeout_seconds", demand.emulatedTimeoutSeconds);
}

void fields(auto field, Is<Slice> auto &slice) {
  field("number", slice.number), field("of", slice.of), field("tests", slice.tests), field("seconds", slice.seconds);
}

void fields(auto field, Is<Job> auto &job) {
  field("package", job.package), field("platform", job.platform), field("role", job.role);
  field("listed_tests", job.listedTests), field("count", job.count), field("cache", job.cache);
  field("must_prove", job.mustProve), field("standard", job.standard), field("shard", job.shard);
  field.unlessEmpty("watched_tests", job.watchedTests), field.unlessEmpty("slice", job.slice);
}

void fields(auto field, Is<PayloadFacts> auto &payload) {
  field("name", payload.name), field("identity", payload.identity), field("go_version", payload.goVersion);
  field("llvm_version", payload.llvmVersion), field("llvm_repo", payload.llvmRepo);
  field("llvm_revision", payload.llvmRevision), field("assay_revision", payload.assayRevision);
  field("not_evidence", payload.notEvidence), field.unlessEmpty("go_sources", payload.goSources);
}

void fields(auto field, Is<Rule> auto &rule) {
  field("platforms", rule.platforms), field("scope", rule.scope), field("opt", rule.opt);
  field("passes", rule.passes), field("emulator_counts", rule.emulatorCounts), field.unlessEmpty("needs", rule.needs);
}

void fields(auto field, Is<Change> auto &change) {
  field("kind", change.kind), field("subject", change.subject), field("detail", change.detail);
}

void fields(auto field, Is<Plan> auto &plan) {
  field("payload", plan.payload), field("profile", plan.profile), field("rule", plan.rule);
  field("build", plan.build), field("tests", plan.tests), field("allow_baseline_fail", plan.allowBaselineFail);
  field("shards", plan.shards), field("jobs", plan.jobs), field("standard_packages", plan.standardPackages);
  field("against", plan.against), field("changes", plan.changes), field("objections", plan.objections);
  field.unlessEmpty("demanded", plan.demanded), field.unlessEmpty("left_out", plan.leftOut);
  field.unlessEmpty("unlisted", plan.unlisted);
}

void fields(auto field, Is<Record> auto &record) {
  field("run", record.id), field("plan", record.plan);
  field("part", record.part), field("directory", record.directory), field.unlessEmpty("seal", record.seal);
}

void fields(auto field, Is<TestResult> auto &test) {
  field("name", test.name), field("status", test.status), field("seconds", test.seconds);
}

void fields(auto field, Is<TestCounts> auto &counts) {
  field("passed", counts.passed), field("failed", counts.failed), field("skipped", counts.skipped);
}

void fields(auto field, Is<FunctionCounts> auto &counts) {
  field("llvm", counts.llvm), field("native", counts.native);
  field("native_in_scope", counts.nativeInScope), field("assembly", counts.assembly);
}

void fields(auto field, Is<Span> auto &span) {
  field("what", span.what), field("worker", span.worker);
  field("start", span.start), field("seconds", span.seconds);
}

void fields(auto field, Is<Result> auto &result) {
  field("outcome", result.outcome), field("run", result.run), field("executor", result.executor);
  field("isolated", result.isolated), field("root", result.root), field("cached", result.cached);
  field("passes", result.passes), field("stock_flakes", result.stockFlakes), field("seconds", result.seconds);
  field("tests", result.counts), field("functions", result.functions), field("binary_sha256", result.binarySha256);
  field("test_results", result.tests), field("failed_tests", result.failedTests), field("cause", result.cause);
  field("ran_out_of_time", result.ranOutOfTime);
  field("notes", result.notes), field("excerpt", result.excerpt), field("logs", result.logs);
  field("spans", result.spans), field.unlessEmpty("cpu_seconds", result.cpuSeconds);
  field.unlessEmpty("baseline_cached", result.baselineCached);
  field.unlessEmpty("sources", result.sources), field.unlessEmpty("sources_known", result.sourcesAreKnown);
  field.unlessEmpty("roster", result.roster), field.unlessEmpty("ran_whole", result.ranWhole);
  field.unlessEmpty("tags_of_tests", result.tagsOfTests), field.unlessEmpty("exited_early", result.exitedEarly);
}

template <class T>
concept HasFields = requires(FieldWriter writer, const T &value) { fields(writer, value); };

template <class T>
concept IsCollection = std::ranges::range<T> && !std::same_as<T, std::string> && !std::same_as<T, Environment> &&
                       !std::same_as<T, TestArguments>;

template <class T> Json encode(const T &value) {
  if constexpr (std::is_enum_v<T>) {
    return nameOf(value);
  } else if constexpr (std::same_as<T, Platform>) {
    return value.str();
  } else if constexpr (HasFields<T>) {
    Json object;
    fields(FieldWriter{object}, value);
    return object;
  } else if constexpr (IsCollection<T>) {
    Json array = Json::array();
    for (const auto &item : value) array.push_back(encode(item));
    return array;
  } else {
    return value;
  }
}

template <class T> T decode(const Json &json) {
  T value{};
  if constexpr (std::is_enum_v<T>) {
    // The enumerators count up from 0, and nameOf gives nothing past the last.
    for (; !nameOf(value).empty(); value = static_cast<T>(static_cast<int>(value) + 1))
      if (json == nameOf(value)) return value;
    throw Json::other_error::create(501, json.dump() + " is not a known value", &json);
  } else if constexpr (std::same_as<T, Platform>) {
    value = Platform::parse(json.get<std::string>());
  } else if constexpr (HasFields<T>) {
    fields(FieldReader{json}, value);
  } else if constexpr (IsCollection<T>) {
    for (const Json &item : json.get_ref<const Json::array_t &>())
      value.insert(value.end(), decode<typename T::value_type>(item));
  } else {
    json.get_to(value);
  }
  return value;
}

template <class T> void FieldWriter::operator()(const char *name, const T &value) const {
  object[name] = encode(value);
}

template <class T> void FieldReader::operator()(const char *name, T &value) const {
  value = decode<T>(object.at(name));
}

/// A plan may come from another machine, and its names go on command lines.
void checkPlan(const Plan &plan, const std::string &where) {
  for (const Job &job : plan.jobs)
    if (faultInName(job.package) || isPattern(job.package) || job.count < 1 || job.shard < 1 || job.shard > plan.shards)
      throw badInput("{} is damaged (the job for \"{:.200}\" is impossible); make it again", where, job.package);
  try {
    parseTags(plan.build.tags);
    for (const auto &[pattern, words] : plan.tests.arguments) std::ranges::for_each(words, requireHarmless);
  } catch (const Error &fault) {
    throw badInput("{} is damaged ({}); make it again", where, fault.what());
  }
  if (!slicesAreComplete(plan.jobs))
    throw badInput("{} is damaged (the slices of a package do not add up to it); make it again", where);
}

} // namespace

Json changeAsJson(const Change &change) { return encode(change); }

std::string encodePlan(const Plan &plan) { return writeDocument(encode(plan)); }

Plan decodePlan(std::string_view text, const std::string &where) {
  Plan plan = readDocument(text, where, decode<Plan>);
  checkPlan(plan, where);
  return plan;
}

std::string planId(Plan plan) {
  plan.payload = {.identity = plan.payload.identity, .notEvidence = plan.payload.notEvidence};
  return sha256(encodePlan(plan));
}

std::string sealOf(const Record &record) { return Sha256().field(record.id).field(planId(record.plan)).finish(); }

std::string sealOf(const Record &record, size_t job) {
  return record.seal.empty() ? "" : fmt::format("{}/{}", record.seal, job);
}

std::string encodeRecord(const Record &record) { return writeDocument(encode(record)); }

Record decodeRecord(std::string_view text, const std::string &where) {
  Record record = readDocument(text, where, decode<Record>);
  checkPlan(record.plan, where);
  if (std::ranges::any_of(record.part, [&](size_t job) { return job >= record.plan.jobs.size(); }))
    throw badInput("{} is damaged (its part names a job that its plan lacks); make it again", where);
  if (std::ranges::adjacent_find(record.part, std::greater_equal()) != record.part.end())
    throw badInput("{} is damaged (its part is out of order); make it again", where);
  if (!record.seal.empty() && record.seal != sealOf(record))
    throw badInput("{} is damaged (its plan is not the one that was run); make it again", where);
  return record;
}

std::string encodeResult(const Job &job, const Result &result, const std::string &seal) {
  Json document = encode(result);
  if (!seal.empty()) document["seal"] = seal;
  document["package"] = job.package;
  document["platform"] = job.platform.str();
  return writeDocument(std::move(document), false);
}

Result decodeResult(const Job &job, std::string_view text, const std::string &where, const std::string &seal) {
  return readDocument(text, where, [&](const Json &document) {
    if (document.at("package") != job.package || document.at("platform") != job.platform.str())
      throw badInput("{} is not a result of {} on {}; make it again", where, job.package, job.platform.str());
    if (document.value("seal", "") != seal)
      throw badInput(
          "{} belongs to another run or job than the run.json beside it; copy each record into a folder of its own",
          where);
    Result result = decode<Result>(document);
    const std::string remark = "a roster stood in for stock Go";
    if (!result.roster.empty() && std::ranges::count(result.notes, remark) == 0) result.notes.push_back(remark);
    return result;
  });
}

} // namespace assay
