#include "qualifier/plan/Request.h"

#include "support/Error.h"
#include "support/Text.h"
#include "support/Time.h"

#include <charconv>
#include <random>

namespace assay {
namespace {

Environment parseAssignments(const std::vector<std::string> &assignments) {
  static const std::set<std::string> ofTheBuild = {"GOFLAGS", "GOEXPERIMENT", "GOFIPS140", "GOOS",
                                                   "GOARCH",  "GOAMD64",      "GOARM64",   "CGO_ENABLED"};
  Environment variables;
  for (const std::string &assignment : assignments) {
    size_t equals = assignment.find('=');
    if (equals == 0 || equals == std::string::npos) throw badInput("--env takes NAME=VALUE");
    std::string name = assignment.substr(0, equals);
    if (name.starts_with("ASSAY_")) throw badInput("--env {} would change the compiler unseen; use its option", name);
    if (ofTheBuild.contains(name))
      throw badInput("--env {} would not change how the tests are built, since --env reaches only their processes; "
                     "leave it out, and see --tags, --race, --cgo, --ldflags and --platform",
                     name);
    if (toLower(name).ends_with("_token")) throw badInput("--env {} would put a token into the run's record", name);
    variables[name] = assignment.substr(equals + 1);
  }
  return variables;
}

std::string shuffleSeed(const std::string &text) {
  if (text == "on") return std::to_string(std::random_device()());
  if (text == "off") return {};
  if (text.size() > 18 || text.find_first_not_of("0123456789") != std::string::npos)
    throw badInput("--shuffle takes on, off or a seed of up to 18 digits");
  return text;
}

} // namespace

Profile overridden(Profile profile, const PlanRequest &request) {
  if (request.shortTests && request.longTests) throw badInput("give --short or --long, not both");
  profile.shortTests = request.shortTests || (profile.shortTests && !request.longTests);
  profile.count = request.count.value_or(profile.count);
  profile.cache = profile.cache && !request.noCache && !request.count;
  if (!request.timeout.empty()) {
    profile.timeout = parseDuration(request.timeout);
    profile.emulatorTimeoutScale = 1;
  }
  if (profile.timeout.count() == 0) throw badInput("the timeout must be more than zero");
  return profile;
}

Plan emptyPlan(const PayloadFacts &payload, const Rule &rule, const Profile &profile, const PlanRequest &request) {
  const TestDemand limits = TestDemand::of(profile);
  return {.payload = payload,
          .profile = profile.name,
          .rule = rule,
          .build = request.build.over(BuildOptions::of(profile)),
          .tests = {.filter = request.test,
                    .shortTests = profile.shortTests,
                    .timeoutSeconds = limits.timeoutSeconds,
                    .emulatedTimeoutSeconds = limits.emulatedTimeoutSeconds,
                    .environment = parseAssignments(request.environment),
                    .shuffle = shuffleSeed(request.shuffle),
                    .arguments = request.testArguments.empty() ? profile.needs.arguments
                                                               : argumentsForAll(request.testArguments)},
          .allowBaselineFail = profile.allowBaselineFail};
}

ShardChoice parseShard(const std::string &text) {
  if (text.empty()) return {};
  int shard = 0, shards = 0;
  const char *end = text.data() + text.size(), *slash = std::from_chars(text.data(), end, shard).ptr;
  if (*slash != '/' || std::from_chars(slash + 1, end, shards).ptr != end || shard < 1 || shard > shards ||
      shards > shardLimit)
    throw badInput("--shard {} is not I/N with I from 1 to N and N at most 10000, such as 2/8", text);
  return {shard, shards};
}

} // namespace assay
