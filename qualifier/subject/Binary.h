// A subject, built by one toolchain into one file.
#pragma once

#include "qualifier/subject/Subject.h"
#include "qualifier/subject/Toolchain.h"

namespace assay {

struct Built {
  /// What went wrong; empty on success.
  std::string complaint;
  /// Nothing after a failure, for stock Go, and for an adopted payload.
  std::optional<Inspection> inspection;
};

struct Binary {
  /// The file, and whatever else the build makes, goes into `folder`.
  Binary(const Subject &subject, Toolchain toolchain, const fs::path &folder);

  /// Links and inspects. If a dependency compiled some of the subject's generic code natively, the toolchain reaches
  /// into the dependencies from then on, and links again.
  Built build();
  /// Only links, with the toolchain as it is. Returns what went wrong; empty on success.
  std::string link() const;
  /// For a subject that one go command links.
  std::string linkWithGo(const ProcessOptions &command) const;

  Launch launch(const Job &job, const TestOptions &options) const;

  const Subject &subject;
  Toolchain toolchain;
  fs::path file;
};

} // namespace assay
