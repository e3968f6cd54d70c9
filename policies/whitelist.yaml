# Packages that must pass, on every platform. `assay promote` adds an entry and `assay demote` removes one.
version: 1
packages:
  archive/tar:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  archive/zip:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  bufio:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  bytes:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  cmp:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  compress/bzip2:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  compress/flate:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  compress/gzip:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  compress/lzw:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  compress/zlib:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  container/heap:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  container/list:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  container/ring:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  context:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/aes:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/cipher:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/des:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/dsa:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/ecdh:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/ecdsa:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/ed25519:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/elliptic:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/fips140:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/hkdf:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/hmac:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/hpke:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/boring:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/boring/bbig:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/boring/bcache:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/boring/sig:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/constanttime:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/cryptotest:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/entropy:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/entropy/v1.0.0:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/aes:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/aes/gcm:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/alias:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/bigmod:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/check:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/check/checktest:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/drbg:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/ecdh:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/ecdsa:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/ed25519:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/edwards25519:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/edwards25519/field:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/hkdf:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/hmac:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/mldsa:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/mlkem:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/nistec:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/nistec/fiat:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/pbkdf2:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/rsa:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/sha256:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/sha3:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/sha512:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/ssh:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/subtle:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/tls12:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140/tls13:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140cache:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140deps:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140deps/byteorder:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140deps/cpu:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140deps/godebug:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140deps/time:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140hash:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140only:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/fips140test:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/impl:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/rand:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/randutil:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/sysrand:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/internal/sysrand/internal/seccomp:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/md5:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  crypto/mlkem:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/mlkem/mlkemtest:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/pbkdf2:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/rand:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  crypto/rc4:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/rsa:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/sha1:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  crypto/sha256:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  crypto/sha3:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/sha512:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  crypto/subtle:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  crypto/tls:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/tls/internal/fips140tls:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/x509:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  crypto/x509/pkix:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  database/sql:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  database/sql/driver:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  debug/buildinfo:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  debug/dwarf:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  debug/elf:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  debug/gosym:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  debug/macho:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  debug/pe:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  debug/plan9obj:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  embed:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  embed/internal/embedtest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  encoding:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  encoding/ascii85:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/asn1:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  encoding/base32:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/base64:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/binary:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/csv:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/gob:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/hex:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/json:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/pem:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  encoding/xml:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  errors:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  expvar:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  flag:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  fmt:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/ast:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/build:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/build/constraint:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/constant:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/doc:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/doc/comment:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/format:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/importer:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/internal/gccgoimporter:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/internal/gcimporter:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/internal/scannerhooks:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/internal/srcimporter:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/parser:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/printer:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  go/scanner:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  go/token:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  go/types:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  go/version:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  hash:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  hash/adler32:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  hash/crc32:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  hash/crc64:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  hash/fnv:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  hash/maphash:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  html:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  html/template:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  image:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  image/color:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  image/color/palette:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  image/draw:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  image/gif:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  image/internal/imageutil:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  image/jpeg:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  image/png:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  index/suffixarray:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  internal/abi:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/asan:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/bisect:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/buildcfg:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/bytealg:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/byteorder:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/cfg:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/cgrouptest:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/chacha8rand:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/copyright:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/calloc:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/cfile:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/cformat:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/cmerge:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/decodecounter:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/decodemeta:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/encodecounter:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/encodemeta:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/pods:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/rtcov:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/slicereader:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/slicewriter:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/stringtab:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/test:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/coverage/uleb128:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/cpu:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/dag:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/diff:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/exportdata:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/filepathlite:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/fmtsort:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/fuzz:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/goarch:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/godebug:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/godebugs:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/goexperiment:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/goos:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/goroot:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/gover:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/goversion:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/lazyregexp:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/lazytemplate:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/msan:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/nettrace:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/obscuretestdata:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/oserror:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/pkgbits:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/platform:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/poll:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/profile:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/profilerecord:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/race:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/reflectlite:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/atomic:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/cgroup:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/exithook:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/gc:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/gc/internal/gen:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/gc/scan:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/maps:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  internal/runtime/math:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/pprof/label:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/startlinetest:
    reason: builds only, with no test to run, on linux/amd64 at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/sys:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/syscall/linux:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/runtime/wasitest:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/saferio:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/singleflight:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/strconv:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/stringslite:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/sync:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/synctest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/syscall/execenv:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/syscall/unix:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/sysinfo:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/syslist:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/testenv:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/testhash:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/testlog:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/testpty:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace/internal/testgen:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace/internal/tracev1:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace/raw:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace/testtrace:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace/tracev2:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace/traceviewer:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace/traceviewer/format:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/trace/version:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/txtar:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/types/errors:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/unsafeheader:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/xcoff:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  internal/zstd:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  io:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  io/fs:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  io/ioutil:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  iter:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  log:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  log/internal:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  log/slog:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  log/slog/internal:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  log/slog/internal/benchmarks:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  log/slog/internal/buffer:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  log/syslog:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  maps:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  math:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  math/big:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  math/big/internal/asmgen:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  math/bits:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  math/cmplx:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  math/rand:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  math/rand/v2:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  mime:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  mime/multipart:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  mime/quotedprintable:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  net:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/cgi:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/cookiejar:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/fcgi:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/httptest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/httptrace:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/httputil:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/internal:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/internal/ascii:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/internal/httpcommon:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/internal/testcert:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/http/pprof:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/internal/cgotest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/internal/socktest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/mail:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/netip:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  net/rpc:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/rpc/jsonrpc:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/smtp:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/textproto:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  net/url:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  os:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  os/exec:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  os/exec/internal/fdtest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  os/signal:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  os/user:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  path:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  path/filepath:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  plugin:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  reflect:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  reflect/internal/example1:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  reflect/internal/example2:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  regexp:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  regexp/syntax:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  runtime:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  runtime/coverage:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  runtime/debug:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  runtime/metrics:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  runtime/pprof:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  runtime/race:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  runtime/race/internal/amd64v1:
    reason: builds only, with no test to run, on linux/amd64 at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  runtime/trace:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  slices:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  sort:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  strconv:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  strings:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  structs:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  sync:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  sync/atomic:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  syscall:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  testing:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  testing/cryptotest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  testing/fstest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  testing/internal/testdeps:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  testing/iotest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  testing/quick:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  testing/slogtest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  testing/synctest:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  text/scanner:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  text/tabwriter:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  text/template:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  text/template/parse:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  time:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  time/tzdata:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  unicode:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  unicode/utf16:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  unicode/utf8:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261225T203113Z
  unique:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  unsafe:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/crypto/chacha20:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/crypto/chacha20poly1305:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/crypto/cryptobyte:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/crypto/cryptobyte/asn1:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/crypto/internal/alias:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/crypto/internal/poly1305:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/net/dns/dnsmessage:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/net/http/httpguts:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/net/http/httpproxy:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/net/http2/hpack:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/net/idna:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/net/nettest:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/sys/cpu:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/text/secure/bidirule:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/text/transform:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/text/unicode/bidi:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  vendor/golang.org/x/text/unicode/norm:
    reason: builds only, with no test to run, on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
  weak:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T070010Z
programs:
  235.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  64bit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/bad_internal_offsets.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/bad_select_crash.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/convF_criteria.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/convT64_criteria.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/defer_aggregate.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/defer_recover_results.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/double_nested_addressed_struct.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/double_nested_struct.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/f_ret_z_not.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/fibish.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/fibish_closure.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/fuzz_trailing_zero_field.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/idata.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/leaf.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/leaf2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/many_int_input.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/many_intstar_input.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/map.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/method_wrapper.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/more_intstar_input.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/named_results.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/named_return_stuff.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/open_defer_1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/part_live.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/part_live_2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/reg_not_ssa.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/result_regalloc.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/return_stuff.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/s_sif_sif.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/spills3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/spills4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/store_reg_args.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/struct_3_string_input.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/struct_lower_1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/too_big_to_ssa.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/uglyfib.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/wrapdefer_largetmp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  abi/zombie_struct_select.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  alg.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  alias1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  alias3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  align.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  append.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  arenas/smoke.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  args.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  armimm.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  asmhdr.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  atomicload.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  bigalg.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  bigmap.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  blank.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  bom.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/doubleselect.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/fifo.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/goroutines.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/nonblock.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/powser1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/powser2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/select.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/select2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/select3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/select4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/select5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/select6.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/select7.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/select8.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/sendstmt.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/sieve1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/sieve2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chan/zerosize.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chancap.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  chanlinear.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  char_lit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  clear.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  clearfat.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closedchan.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closure.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closure1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closure2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closure3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closure4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closure5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closure6.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  closure7.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  cmp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  cmplxdivide.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  complit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  compos.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  const.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  const3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  const4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  const7.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  const8.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  convT2X.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  convert.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  convert4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  convert5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  convinline.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  copy.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  crlf.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ddd.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ddd2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  decl.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  defer.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  deferfin.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  defernil.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  deferprint.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  devirtualization_nil_panics.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  divide.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  divmod.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  dwarf/dwarf.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  dwarf/linedirectives.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  env.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  escape.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  escape3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  finprofiled.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  float_lit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  float_lit2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  floatcmp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  for.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  func.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  func2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  func5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  func6.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  func7.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  func8.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  gc.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  gc1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  gc2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  gcgort.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  gcstring.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  goprint.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  heapsampling.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  helloworld.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  if.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  import.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  import2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  index0.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  indirect.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  init1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  initcomma.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  initialize.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  inline_caller.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  inline_callers.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  inline_literal.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  int_lit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  intcvt.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/bigdata.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/convert.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/convert1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/convert2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/embed.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/embed1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/embed3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/fail.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/fake.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/noeq.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/receiver.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/recursive.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/recursive1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/returntype.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  interface/struct.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  intrinsic.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  iota.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/array.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/chan.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/chan1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/complit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/convert.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/cplx0.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/cplx1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/cplx2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/cplx3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/cplx4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/cplx5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/divconst.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/divmod.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/embed.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/for.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/interbasic.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/interfun.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/intervar.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/label.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/litfun.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/mfunc.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/modconst.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/ptrfun.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/ptrvar.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/range.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/rob1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/rob2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/robfor.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/robfunc.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/shift.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/simparray.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/simpbool.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/simpconv.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/simpfun.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/simpswitch.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/simpvar.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/slicearray.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/sliceslice.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/string.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  ken/strvar.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  linkmain_run.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  linkname.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  linknameasm.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261226T101252Z
  linkobj.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  linkx_run.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  literal.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  literal2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  live1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  makeslice.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  mallocfin.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  map.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  mapclear.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  maplinear.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  mergemul.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  method.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  method3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  method4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  method5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  method7.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  named.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  newexpr.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  nil.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  nilptr.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  nilptr2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  nilptr4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  noinit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  nosplit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  parentype.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  peano.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  print.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  printbig.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  range.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  range3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  range4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  rangegen.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  recover.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  recover1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  recover2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  recover3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  recover4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reflectmethod1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reflectmethod2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reflectmethod3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reflectmethod4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reflectmethod5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reflectmethod6.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reflectmethod7.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reflectmethod8.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  rename.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reorder.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  reorder2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  retjmp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  rotate0.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  rotate1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  rotate2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  rotate3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  rune.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  shift2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  shift3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  sieve.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  sigchld.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  simassign.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  sizeof.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  slice3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  slicecap.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  solitaire.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  stack.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  stackobj.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  stackobj2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  stackobj3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  strcopy.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  strength.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  string_lit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  stringrange.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  struct0.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  switch.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  tinyfin.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  torture.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  turing.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeswitch.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeswitch1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  uintptrescapes.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  uintptrescapes3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  unsafe_slice_data.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  unsafe_string.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  unsafe_string_data.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  unsafebuiltins.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  utf.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  varinit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  winbatch.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  zerodivide.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  zerosize.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
