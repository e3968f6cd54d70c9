// Each shard gets a record of its own, and its task is `assay qualify --resume` of that. So a task that is submitted
// again does only what is left, and a coordinator that was killed finds its array again by name.
#include "qualifier/run/Slurm.h"

#include "support/Error.h"
#include "support/Interrupt.h"
#include "support/Process.h"
#include "support/Progress.h"
#include "support/Text.h"

namespace assay {
namespace {

class SlurmArray {
public:
  SlurmArray(const Payload &payload, const RunOptions &options, Record &record, const RecordFolder &folder)
      : payload(payload), options(options), record(record), folder(folder), place(canonical(folder.path()) / "shards"),
        name("assay-" + record.id) {}

  void run() {
    for (size_t job : record.part)
      if (!record.results.contains(job)) shards[std::to_string(record.plan.jobs[job].shard)].waiting.push_back(job);
    for (const auto &[number, shard] : shards)
      if (!exists(place / number))
        RecordFolder(place / number).writeHead({record.id, record.plan, shard.waiting, record.directory});
    Progress bar("running on Slurm");
    // A controller serves many users, so it is asked less often as the run goes on.
    using namespace std::chrono_literals;
    for (std::chrono::milliseconds pause = 200ms; step(bar); pause = std::min<decltype(pause)>(pause * 11 / 10, 30s))
      sleepUnlessInterrupted(pause);
    if (record.results.size() == record.part.size()) removeTree(place);
  }

  void cancel() const {
    ProcessResult cancelled =
        runProcess({.argv = {"scancel", "--me", "--name=" + name}, .timeout = answerLimit, .despiteInterrupt = true});
    if (!cancelled.succeeded()) note("the job array may still run; end it with `scancel --name=" + name + "`");
  }

private:
  static constexpr int submissionLimit = 3, silenceLimit = 10;
  static constexpr std::chrono::minutes answerLimit{1};

  struct Shard {
    std::vector<size_t> waiting;
    int submissions = 0;
  };

  /// Says whether there is more to wait for. The queue is read first: a shard that is not in it has said all it will.
  bool step(Progress &bar) {
    std::optional<std::set<std::string>> queued = readQueue();
    if (!queued) return true;
    std::vector<std::string> toSubmit;
    for (auto &[number, shard] : shards) {
      std::erase_if(shard.waiting,
                    [&, from = RecordFolder(place / number)](size_t job) { return takeResult(from, job); });
      if (shard.waiting.empty() || queued->contains(number) || shard.submissions > submissionLimit) continue;
      if (shard.submissions > 0)
        note(fmt::format("shard {} ended with {} jobs undone, and is {}; its output is in {}.log", number,
                         shard.waiting.size(), shard.submissions < submissionLimit ? "submitted again" : "given up",
                         (place / number).string()));
      if (shard.submissions++ < submissionLimit) toSubmit.push_back(number);
    }
    if (!toSubmit.empty()) submit(toSubmit);
    bar.update(record.results.size(), record.part.size(),
               fmt::format("{} shards in the queue", queued->size() + toSubmit.size()));
    return !queued->empty() || !toSubmit.empty();
  }

  std::optional<std::set<std::string>> readQueue() {
    ProcessResult answer = runProcess(
        {.argv = {"squeue", "--me", "--noheader", "--array", "--name=" + name, "--format=%K"}, .timeout = answerLimit});
    if (!answer.succeeded()) {
      if (++silences < silenceLimit) return std::nullopt;
      throw environmentError(
          "Slurm does not answer: {}\nWhen it does, go on with `assay qualify --engine slurm --resume {}`",
          trim(answer.errors), record.id);
    }
    silences = 1;
    std::vector<std::string> numbers = splitLines(answer.output);
    return std::set(numbers.begin(), numbers.end());
  }

  bool takeResult(const RecordFolder &shard, size_t index) {
    const Job &job = record.plan.jobs[index];
    std::optional<Result> result = shard.readResult(index, job);
    if (!result) return false;
    // On the timeline, each shard's workers are lanes of their own.
    for (Span &span : result->spans) span.worker += 1000 * job.shard;
    folder.copyLogs(index, shard);
    folder.writeResult(index, job, *result);
    record.results[index] = std::move(*result);
    return true;
  }

  void submit(const std::vector<std::string> &numbers) const {
    std::vector<std::string> task = {"exec", fs::read_symlink("/proc/self/exe"), "qualify", "--payload", payload.root};
    // Only these variables go along, so no token reaches Slurm's files.
    std::vector<std::string> command = {
        "sbatch",
        "--job-name=" + name,
        "--array=" + join(numbers, ","),
        "--chdir=" + place.string(),
        "--output=%a.log",
        "--open-mode=append",
        "--export=PATH,HOME,ASSAY_HOME,XDG_CACHE_HOME,XDG_STATE_HOME,GOPATH,GOMODCACHE"};
    if (options.workers > 0) {
      command.push_back(fmt::format("--cpus-per-task={}", options.workers));
      task.push_back(fmt::format("--jobs={}", options.workers));
    }
    command.push_back("--wrap=" + quoteCommand(task) + " --resume \"./$SLURM_ARRAY_TASK_ID\"");
    note(trim(runChecked({.argv = command, .timeout = answerLimit})));
  }

  const Payload &payload;
  const RunOptions &options;
  Record &record;
  const RecordFolder &folder;
  fs::path place;
  std::string name;
  std::map<std::string, Shard> shards;
  /// A controller that has never answered gets no second chance.
  int silences = silenceLimit;
};

} // namespace

void runOnSlurm(const Payload &payload, const RunOptions &options, Record &record, const RecordFolder &folder) {
  for (const char *tool : {"sbatch", "squeue", "scancel"})
    if (!findProgram(tool))
      throw environmentError("--engine slurm needs {}, which is not on PATH; install Slurm's client", tool);
  SlurmArray array(payload, options, record, folder);
  try {
    array.run();
  } catch (const Interrupted &) {
    array.cancel();
    throw;
  }
}

} // namespace assay
