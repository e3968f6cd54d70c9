# A first answer in a few minutes: arithmetic, generics, strings, streams and reflection.
version: 1
packages:
  - compress/zlib
  - container/list
  - encoding/binary
  - math/bits
  - sort
timeout: 5m
