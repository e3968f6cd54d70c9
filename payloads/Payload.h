// A payload on disk: where its programs are, and the environment that they run in.
#pragma once

#include "payloads/Manifest.h"
#include "support/Environment.h"
#include "support/Home.h"

namespace assay {

struct Payload {
  /// Absolute.
  fs::path root;
  Manifest manifest;

  /// Reads root/manifest.json. A payload for another host is bad input.
  static Payload open(const fs::path &root);

  /// Hashes every file, and throws a refusal if any differs from the manifest.
  void verify() const;

  fs::path goRoot() const { return root / "go"; }
  fs::path go() const { return goRoot() / "bin/go"; }
  fs::path compiler() const { return goRoot() / "pkg/tool" / manifest.host.str('_') / "compile"; }
  /// Absent from an adopted payload.
  fs::path core() const { return root / "bin/assay-core"; }

  /// A whole environment for `go`, made from nothing so that the user's GOFLAGS, go.work or tokens cannot leak in: PATH
  /// (the payload's go first), HOME, TMPDIR, GOROOT, GOOS, GOARCH, GOCACHE, GOPATH, GOENV=off, GOWORK=off,
  /// GOTOOLCHAIN=local, GOPROXY=off, CGO_ENABLED=0, ASSAY_FUNCTION_CACHE, and GOFLAGS for an adopted payload. The
  /// caller adds ASSAY_SCOPE and the compiler's other settings.
  Environment goEnvironment(const Home &home, const Platform &target = Platform::host()) const;
};

} // namespace assay
