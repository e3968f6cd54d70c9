# Real programs for `assay bench`, each of which checks its answer. `ci/setup workloads` installs their libraries.
version: 1
max_slowdown_percent: 3
tags: [noasm]
gopath: [qualifier/test/workloads, /usr/share/gocode]
libraries:
  golang-github-burntsushi-toml-dev: github.com/BurntSushi/toml
  golang-github-coreos-bbolt-dev: go.etcd.io/bbolt
  golang-github-dlclark-regexp2-dev: github.com/dlclark/regexp2
  golang-github-evanw-esbuild-dev: github.com/evanw/esbuild
  golang-github-google-btree-dev: github.com/google/btree
  golang-github-klauspost-compress-dev: github.com/klauspost/compress
  golang-github-ulikunitz-xz-dev: github.com/ulikunitz/xz
  golang-github-yuin-goldmark-dev: github.com/yuin/goldmark
  golang-github-yuin-gopher-lua-dev: github.com/yuin/gopher-lua
  golang-google-protobuf-dev: google.golang.org/protobuf
  golang-gopkg-yaml.v3-dev: gopkg.in/yaml.v3
  golang-starlark-dev: go.starlark.net
benchmarks:
  workloads/backtrack: BenchmarkFindAll
  workloads/bolt: BenchmarkPutAndGet
  workloads/btree: BenchmarkInsertAndDelete
  workloads/esbuild: BenchmarkMinify
  workloads/gofmt: BenchmarkFormat
  workloads/lua: BenchmarkScript
  workloads/markdown: BenchmarkRender
  workloads/protobuf: BenchmarkRoundTrip
  workloads/starlark: BenchmarkScript
  workloads/toml: BenchmarkRoundTrip
  workloads/typecheck: BenchmarkCheck
  workloads/xz: BenchmarkRoundTrip
  workloads/yaml: BenchmarkRoundTrip
  workloads/zstd: BenchmarkRoundTrip
