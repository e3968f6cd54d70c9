name: Prepare
description: Restores the compilers' caches, and the files that earlier jobs of the run left in build/pipeline.
inputs:
  files:
    description: A pattern for the artifacts to download.
    default: ""
  part:
    description: Tells apart the caches of one job's shards.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/cache@v4
      with:
        path: |
          .cache/ccache
          .cache/go-build
          .cache/assay/cache/functions
          .cache/assay/cache/results
        key: build-${{ runner.arch }}-${{ github.job }}-${{ inputs.part }}-${{ github.sha }}
        restore-keys: |
          build-${{ runner.arch }}-${{ github.job }}-${{ inputs.part }}-
          build-${{ runner.arch }}-${{ github.job }}-
          build-${{ runner.arch }}-
    - if: inputs.files != ''
      uses: actions/download-artifact@v4
      with:
        pattern: ${{ inputs.files }}
        path: build/pipeline
        merge-multiple: true
