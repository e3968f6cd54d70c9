// A generated program has a test for each function, which passes if it gives stock Go's hash. Under stock Go it passes
// if that hash is also the one of an unoptimised build, and of the other target. It is skipped where stock Go's targets
// disagree and LLVM gives the other one's hash, since the fault is then Go's alone. Stock Go builds the program without
// the functions on which its compiler crashes, and fails those.
#pragma once

#include "qualifier/generator/Generated.h"
#include "qualifier/subject/Binary.h"

#include <mutex>

namespace assay {

class GeneratedSubject final : public Subject {
public:
  GeneratedSubject(const std::string &name, GeneratedProgram program, const Platform &platform);

  const GeneratedProgram program;

  std::string link(const Binary &binary) const override;
  std::vector<BuildStep> plainBuild(const Binary &binary) const override { return {{linkCommand(binary, program)}}; }
  Inspection inspect(const Binary &binary) const override;
  std::string contentKey(const Binary &binary) const override;
  /// The first call for each side also works out what is expected.
  void prepare(const Binary &binary, Launch &launch) const override;
  std::vector<std::string> command(const Launch &launch) const override { return {launch.file}; }
  Sweep sweep(const Launch &launch, const SweepRequest &request) const override;

  /// The level at which its functions are compiled. A run's own level, unless that is the usual one, comes first.
  std::string optUnder(const BuildOptions &build) const { return build.opt == "O2" ? program.tuning.opt : build.opt; }

  /// Stock Go's toolchain, told to leave the functions as they are written.
  Toolchain unoptimised(const Toolchain &toolchain) const {
    return toolchain.asStock().withFlags({{name, {"-N", "-l"}}});
  }

private:
  /// By function. One that gave no hash has the process's last words.
  struct Answer {
    TestStatus status = TestStatus::Pass;
    std::string text;
  };
  using Answers = std::map<std::string, Answer>;

  ProcessOptions linkCommand(const Binary &binary, const GeneratedProgram &source) const;
  Answers run(const Launch &launch, Sweep &sweep) const;
  Answers answersOfStock(const Toolchain &stock) const;

  /// Empty if this machine cannot run that target.
  const Answers &answersOnOtherTarget() const;

  mutable std::recursive_mutex preparing;
  mutable std::optional<Toolchain> stockGo;
  mutable std::optional<Answers> onOtherTarget;
  /// For each side, the builds that it must agree with.
  mutable std::map<Side, std::map<std::string, Answers>> references;
};

/// The output of a function that failed for this reason.
inline const std::string crashOfStockGo = "stock Go's compiler crashes";

/// The generated function in whose name Go's own code reports an internal error; empty if there is none.
std::string functionThatCrashedGo(const std::string &complaint);

/// Nothing if this machine cannot run it.
std::optional<Toolchain> stockOfOtherTarget(const Toolchain &stock);

} // namespace assay
