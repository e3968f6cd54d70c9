# Qualifies the lock's LLVM with the release profile everywhere, releases it, and leaves the lock's change as a patch.
name: Release

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

jobs:
  pipeline:
    uses: ./.github/workflows/pipeline.yml
    permissions:
      contents: write
    with:
      profile: release
      publish: true

  release:
    needs: pipeline
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: ./.github/actions/prepare
        with: {files: "{verdict,payload-amd64}"}
      - run: ci/in-container ci/pipeline release
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v4
        with:
          name: lock-patch
          path: build/pipeline/lock.patch
          if-no-files-found: error
          overwrite: true
