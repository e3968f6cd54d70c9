# Packages that must pass, on every platform. `assay promote` adds an entry and `assay demote` removes one.
version: 1
packages:
  archive/tar:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  archive/zip:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  bufio:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  bytes:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  cmp:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  compress/flate:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  compress/gzip:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  compress/zlib:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  container/heap:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  container/list:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  container/ring:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  crypto/md5:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  crypto/rand:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  crypto/sha1:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  crypto/sha256:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  crypto/sha512:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  crypto/subtle:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/ascii85:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/base32:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/base64:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/binary:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/csv:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/gob:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/hex:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/json:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/pem:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  encoding/xml:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  errors:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  go/printer:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  go/scanner:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  go/token:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  hash:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  hash/adler32:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  hash/crc32:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  hash/crc64:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  hash/fnv:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  hash/maphash:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  html:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  image:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  image/color:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  index/suffixarray:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  io:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  io/fs:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  math:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  math/bits:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  math/cmplx:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  math/rand:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  math/rand/v2:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  mime:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  mime/quotedprintable:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  net/netip:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  net/url:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  path:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  path/filepath:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  regexp:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  regexp/syntax:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  sort:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  strconv:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  strings:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  text/scanner:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  text/tabwriter:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  text/template/parse:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  unicode:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  unicode/utf16:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
  unicode/utf8:
    reason: passed 3 times in a row on linux/amd64 at scope no-runtime
    payload: assay-llvm22.1.8-20261225T155005Z
