# Runs the whitelist repeatedly, tries the blacklist, and proposes what has begun to pass as a patch.
name: Nightly

on:
  schedule:
    - cron: 23 2 * * *
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pipeline:
    uses: ./.github/workflows/pipeline.yml
    with:
      profile: nightly

  propose:
    needs: pipeline
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: ./.github/actions/prepare
        with: {files: "{verdict,payload-amd64}"}
      - run: ci/in-container ci/pipeline propose
      - uses: actions/upload-artifact@v4
        with:
          name: promotion-patch
          path: build/pipeline/promotion.patch
          if-no-files-found: error
          overwrite: true
