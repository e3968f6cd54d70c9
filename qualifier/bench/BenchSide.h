// One compiler's benchmark binaries.
#pragma once

#include "qualifier/bench/Benchmarking.h"
#include "qualifier/subject/Subjects.h"

namespace assay {

/// A binary's placement is the order of its functions: 0 for the linker's own, or else the seed of a random one.
class BenchSide {
public:
  BenchSide(const Go &go, const Executor &executor, const std::vector<std::string> &packages);

  void build(const std::string &package, int placement = 0);
  /// The bytes of machine code in a package that is built.
  double textSize(const std::string &package, const Payload &inspector) const;

  /// `length` is as for -test.benchtime.
  std::vector<Measurement> run(const std::string &package, const std::string &pattern, const std::string &length,
                               int placement = 0, const std::vector<std::string> &arguments = {}) const;
  double time(const Measurement &benchmark, int placement) const;

private:
  std::string name() const;

  TemporaryFolder scratch;
  Toolchain toolchain;
  Subjects subjects;
  std::map<std::pair<std::string, int>, Launch> launches;
};

} // namespace assay
