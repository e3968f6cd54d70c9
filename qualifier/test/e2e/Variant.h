// Payloads that cost no build.
#pragma once

#include "payloads/Store.h"
#include "qualifier/test/e2e/Project.h"

namespace assay {

/// With the name and the identity of another build.
inline Manifest rebuiltOn(int day, Manifest manifest) {
  manifest.compilerSources = manifest.date = fmt::format("202601{:02}T000000Z", day);
  manifest.name = "assay-llvm22.1.8-" + manifest.date;
  manifest.identity = identityOf(manifest);
  return manifest;
}

/// A dated payload that hands its work to the real one. It adds a flag for package victim, which stands for its fault.
/// `programs` are the files of its test/ folder.
inline std::string writeVariant(const fs::path &folder, int day, const std::string &flag,
                                const std::map<std::string, std::string> &programs = {}) {
  Payload real = Store(Home::at(ASSAY_TEST_HOME)).resolve();
  Manifest manifest = rebuiltOn(day, real.manifest);
  Payload variant{folder / manifest.name};
  writeFileAtomically(variant.core(), "#!/bin/sh\nexec " + quoteCommand({real.core()}) + " \"$@\"\n");
  // Outside go/, so that all variants have the same stock Go.
  writeFileAtomically(variant.root / "flag", flag);
  writeFileAtomically(
      variant.go(),
      fmt::format(
          "#!/bin/bash\nflag=$(<\"${{0%/*}}/../../flag\")\nGOROOT={} exec {} \"${{@/victim=/victim=$flag }}\"\n",
          quoteCommand({real.goRoot()}), quoteCommand({real.go()})));
  for (const fs::path &script : {variant.core(), variant.go()}) permissions(script, fs::perms::owner_all);
  for (const auto &[name, text] : programs) writeFileAtomically(variant.goRoot() / "test" / name, text);
  manifest.files = listFiles(variant.root);
  writeFileAtomically(variant.root / manifestFile, toJson(manifest));
  return manifest.name;
}

} // namespace assay
