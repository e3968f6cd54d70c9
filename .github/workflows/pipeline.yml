# What every workflow shares: pin once, a payload on each host, one plan, shards on each platform, one verdict.
name: Pipeline

on:
  workflow_call:
    inputs:
      profile: {type: string, required: true}
      against: {type: string, default: "", description: The commit that the rule and the remotes come from}
      allow-weakening: {type: boolean, default: false}
      publish: {type: boolean, default: false, description: Publish each host's payload and LLVM}

env:
  PIPELINE_PROFILE: ${{ inputs.profile }}
  PIPELINE_AGAINST: ${{ inputs.against }}
  PIPELINE_ALLOW_WEAKENING: ${{ inputs.allow-weakening }}
  PIPELINE_SHARDS: 4 # as many as the matrix of job qualify has

jobs:
  pin:
    runs-on: ubuntu-24.04
    outputs:
      revision: ${{ steps.read.outputs.revision }}
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: ./.github/actions/prepare
      - run: ci/in-container ci/pipeline pin --event "$GITHUB_EVENT_PATH"
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - id: read
        run: jq --raw-output '"revision=\(.revision // "")"' build/pipeline/pin.json >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: pin
          path: build/pipeline/pin.json
          if-no-files-found: error
          overwrite: true

  payload:
    needs: pin
    strategy:
      fail-fast: false
      matrix:
        include:
          - {arch: amd64, runner: ubuntu-24.04}
          - {arch: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: ./.github/actions/prepare
        with: {files: "pin"}
      # A fork cannot publish, so this is what spares its next push the hours that LLVM takes.
      - id: llvm
        if: needs.pin.outputs.revision != ''
        uses: actions/cache/restore@v4
        with:
          path: .cache/assay/state/llvm
          key: llvm-${{ matrix.arch }}-${{ needs.pin.outputs.revision }}
      - run: ci/in-container ci/pipeline payload
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - run: ci/in-container ci/pipeline lit
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - if: ${{ !cancelled() && needs.pin.outputs.revision != '' && steps.llvm.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v4
        with:
          path: .cache/assay/state/llvm
          key: llvm-${{ matrix.arch }}-${{ needs.pin.outputs.revision }}
      - if: inputs.publish
        run: ci/in-container ci/pipeline publish
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v4
        with:
          name: payload-${{ matrix.arch }}
          path: |
            build/pipeline/payload-*.txt
            build/pipeline/*.tar.zst*
          if-no-files-found: error
          overwrite: true

  plan:
    needs: payload
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: ./.github/actions/prepare
        with: {files: "payload-amd64"}
      - run: ci/in-container ci/pipeline plan
      - uses: actions/upload-artifact@v4
        with:
          name: plan
          path: build/pipeline/plan.json
          if-no-files-found: error
          overwrite: true

  qualify:
    needs: plan
    strategy:
      fail-fast: false
      matrix:
        arch: [amd64, arm64]
        shard: [1, 2, 3, 4]
        include:
          - {arch: amd64, runner: ubuntu-24.04}
          - {arch: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: ./.github/actions/prepare
        with: {files: "{plan,payload-${{ matrix.arch }}}", part: "${{ matrix.shard }}"}
      - run: ci/in-container ci/pipeline qualify linux/${{ matrix.arch }} ${{ matrix.shard }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: run-${{ matrix.arch }}-${{ matrix.shard }}
          path: build/pipeline/run-*
          if-no-files-found: ignore
          overwrite: true

  # GitHub counts a skipped check as passed, so this job always runs. Without a plan it fails.
  verdict:
    needs: qualify
    if: always()
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: ./.github/actions/prepare
        with: {files: "{plan,run-*}"}
      - run: ci/in-container ci/pipeline verdict
      - name: Refuse records that an earlier attempt left
        if: needs.qualify.result != 'success'
        run: exit 1
      - if: ${{ !cancelled() && hashFiles('build/pipeline/summary.md') != '' }}
        run: head --bytes 1000000 build/pipeline/summary.md >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: verdict
          path: |
            build/pipeline/merged
            build/pipeline/report.html
            build/pipeline/junit.xml
          if-no-files-found: ignore
          overwrite: true
