#include "qualifier/subject/Binary.h"

#include "qualifier/judge/TestPattern.h"
#include "qualifier/subject/GoFlags.h"
#include "support/Error.h"

namespace assay {

Binary::Binary(const Subject &subject, Toolchain toolchain, const fs::path &folder)
    : subject(subject), toolchain(std::move(toolchain)),
      file(folder / (fs::path(subject.name).filename().string() + ".test")) {
  if (kindOf(subject.name).isPackage) return;
  // Other subjects bring their own modules, in folders that no go.work uses, though one may lie above them.
  this->toolchain.go.build.inWorkspace = false;
  this->toolchain.go.build.gopath.clear();
}

std::string Binary::link() const {
  create_directories(file.parent_path());
  remove(file);
  return subject.link(*this);
}

std::string Binary::linkWithGo(const ProcessOptions &command) const {
  const ProcessResult linked = runProcess(command);
  if (linked.timedOut) throw OwnLimit("the go command reached the limit of 2 hours; look for a pass that loops");
  if (!linked.succeeded() || !exists(file))
    return linked.output + "[the go command ended with " + linked.describe() + ", and made no binary]\n";
  showDiagnostics(toolchain.go, linked.output);
  return {};
}

Built Binary::build() {
  Built built{link()};
  if (!built.complaint.empty() || !toolchain.go.isAttested()) return built;
  built.inspection = subject.inspect(*this);
  const BuildOptions &options = toolchain.go.build;
  const bool missedGenericCode =
      options.scope == Scope::Package && options.native.empty() && built.inspection->functions.nativeInScope > 0;
  if (!missedGenericCode || toolchain.reachesDependencies) return built;
  toolchain.reachesDependencies = true;
  return build();
}

Launch Binary::launch(const Job &job, const TestOptions &options) const {
  const bool onlyListed = job.role == Role::SkippedTests;
  Launch launch{.file = file,
                .executor = toolchain.executor,
                .filter = onlyListed ? exactPattern(job.listedTests) : options.filter,
                .skipped = onlyListed ? std::vector<std::string>() : job.listedTests,
                .shortTests = options.shortTests,
                .shuffle = options.shuffle,
                .arguments = argumentsFor(options.arguments, job.package)};
  launch.timeoutSeconds = launch.isEmulated() ? options.emulatedTimeoutSeconds : options.timeoutSeconds;
  subject.prepare(*this, launch);
  launch.environment["PWD"] = launch.directory;
  if (launch.isEmulated()) launch.environment["GO_TEST_TIMEOUT_SCALE"] = "10";
  addEmulatorLibraries(toolchain.go, launch.environment);
  for (const auto &[name, value] : options.environment) launch.environment[name] = value;
  return launch;
}

} // namespace assay
