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
    payload: assay-llvm22.1.8-20261231T040846Z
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
  fixedbugs/bug000.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug002.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug003.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug004.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug005.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug006.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug007.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug008.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug009.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug010.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug011.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug012.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug013.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug017.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug020.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug021.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug023.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug024.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug026.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug027.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug028.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug031.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug045.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug047.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug048.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug052.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug053.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug054.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug055.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug056.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug057.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug058.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug059.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug060.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug061.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug064.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug065.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug066.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug067.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug069.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug070.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug071.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug073.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug075.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug076.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug077.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug078.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug080.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug082.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug084.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug087.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug088.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug089.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug092.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug093.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug094.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug096.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug097.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug098.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug099.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug101.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug102.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug109.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug110.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug111.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug112.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug113.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug114.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug115.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug116.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug118.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug119.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug120.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug128.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug129.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug130.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug135.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug137.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug139.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug140.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug141.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug142.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug143.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug144.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug145.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug147.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug148.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug149.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug150.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug151.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug1515.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug152.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug154.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug155.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug156.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug157.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug158.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug159.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug160.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug161.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug164.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug167.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug168.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug173.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug174.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug177.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug178.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug180.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug184.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug185.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug187.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug190.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug191.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug194.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug19403.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug196.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug199.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug201.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug202.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug203.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug204.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug206.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug207.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug214.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug216.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug218.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug219.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug221.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug225.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug227.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug230.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug232.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug233.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug234.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug235.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug236.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug237.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug239.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug242.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug243.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug244.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug245.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug246.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug247.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug248.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug250.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug253.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug254.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug257.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug258.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug259.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug260.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug261.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug262.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug263.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug264.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug265.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug266.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug267.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug269.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug271.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug272.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug273.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug275.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug276.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug277.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug279.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug281.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug283.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug285.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug286.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug288.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug290.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug291.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug292.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug293.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug294.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug295.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug296.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug301.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug303.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug304.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug306.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug307.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug308.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug309.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug311.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug312.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug314.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug315.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug316.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug317.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug319.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug320.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug321.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug322.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug324.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug327.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug328.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug329.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug331.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug333.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug334.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug335.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug336.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug338.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug339.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug341.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug343.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug346.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug347.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug348.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug352.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug354.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug355.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug356.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug361.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug364.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug366.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug367.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug368.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug369.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug370.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug372.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug375.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug377.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug378.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug380.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug382.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug387.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug391.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug392.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug393.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug396.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug399.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug401.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug402.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug403.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug404.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug405.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug406.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug407.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug409.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug410.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug411.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug414.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug415.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug417.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug420.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug422.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug423.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug424.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug425.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug426.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug427.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug428.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug430.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug431.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug433.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug434.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug436.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug437.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug438.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug439.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug440_32.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug440_64.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug441.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug442.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug444.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug445.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug446.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug447.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug448.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug449.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug450.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug452.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug453.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug454.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug455.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug456.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug457.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug458.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug461.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug465.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug466.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug467.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug468.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug470.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug471.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug472.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug473.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug474.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug475.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug476.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug477.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug478.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug479.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug480.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug481.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug482.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug483.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug484.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug485.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug489.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug490.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug491.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug492.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug493.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug494.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug495.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug496.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug497.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug498.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug499.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug500.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug501.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug502.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug504.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug505.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug506.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug507.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug508.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug509.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug510.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug511.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug512.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug513.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261231T022911Z
  fixedbugs/bug514.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug516.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/bug517.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc101994.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61204.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61244.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61246.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61248.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61253.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61254.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61255.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61258.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61264.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61265.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc61273.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc65755.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc67968.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc78763.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc80226.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/gcc89321.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10047.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10066.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10135.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10219.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10253.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10284.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10320.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10332.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10353.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10407.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10441.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10486.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10607.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10654.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10925.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue10977.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11053.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11256.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11286.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11326b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11354.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11369.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11370.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11656.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11750.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11771.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11790.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11945.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue11987.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12108.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12133.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12226.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12347.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12411.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12413.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12536.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12577.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12621.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12677.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue12686.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue1304.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13160.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13162.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13169.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13171.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13261.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13262.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13263.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13268.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13337.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13684.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue13777.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14164.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14331.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14405.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14553.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14591.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14636.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14646.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14651.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue14725.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15002.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15013.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15039.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15042.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15071.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15084.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15141.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15175.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15252.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15277.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15281.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15303.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15329.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15439.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15470.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15528.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15548.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15550.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15572.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15585.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15602.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15604.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15609.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15646.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15733.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15747b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15838.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15895.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15902.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15920.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15926.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15961.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15975.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15988.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue15992.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16016.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16037_run.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16095.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16130.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16193.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16249.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16306.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16317.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16331.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16515.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16616.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16733.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16741.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16760.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16804.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16870.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16948.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue16985.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17005.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17039.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17111.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17194.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17381.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17551.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17596.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17640.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17710.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17752.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue17918.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18089.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18149.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18410.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18595.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18636.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18661.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18725.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18808.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18906.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18911.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue18994.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19028.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19040.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19078.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19084.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19113.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19137.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19182.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19201.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19217.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19246.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19275.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19359.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19467.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19515.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19548.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19555.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19632.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19658.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19671.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19678.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19679.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19696.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19699.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19705.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19710.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19764.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19783.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19799.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue19911.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20014.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20029.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20097.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20145.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20162.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20174.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20333.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20335.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20530.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20682.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20739.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20780b.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261231T022911Z
  fixedbugs/issue20811.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue20923.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21048.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21120.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21221.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21253.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21317.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21576.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21655.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21687.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21808.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21879.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21887.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue21963.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22076.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22083.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22198.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22305.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22326.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22327.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22344.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22429.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22458.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22605.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22660.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22662.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22662b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22683.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22781.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22877.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22881.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22941.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue22962.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23017.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23179.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23188.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23298.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23305.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23311.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23414.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23489.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23504.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23522.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23536.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23545.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23546.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23719.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23734.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23780.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23781.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23812.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23814.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23837.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23868.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23870.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue23912.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24120.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24173.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24419.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24449.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24488.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24491a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24491b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24503.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24547.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24693.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24760.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24761.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24763.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24799.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24801.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24817.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24937.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue24939.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25006.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25055.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25101.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25322.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25516.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25741.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25776.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25897a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25897b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25966.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25984.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue25993.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26024.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26043.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26094.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26097.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26105.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26116.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26120.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue2615.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26153.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26248.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26335.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26340.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26341.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26407.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26411.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26426.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26438.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue26495.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27143.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27201.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27232.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27267.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27278.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27289.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27518a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27518b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27695.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27695b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27695c.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27718.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27829.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue27961.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28055.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28078.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28079a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28390.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28430.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28445.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28616.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28748.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue28797.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29013a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29013b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29190.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29215.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29218.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29220.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29264.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29304.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29312.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29329.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261231T022911Z
  fixedbugs/issue29350.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29362.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29362b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29389.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29402.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29504.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29562.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29610.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29612.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29735.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29919.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue29943.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30041.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30061.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30116.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30116u.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30243.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30430.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30476.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30566a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30566b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30606.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30606b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30659.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30679.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30709.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30862.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30907.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30908.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30956.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue30977.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31010.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31252.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31412a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31419.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31546.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31636.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31637.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31777.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31782.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31915.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31959.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue31987.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32175.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32187.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32288.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32347.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32454.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32477.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32560.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32595.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32680.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32680b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32778.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32901.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32922.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue32959.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33013.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33020.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33020a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33062.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33158.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33219.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33275_run.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33355.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33438.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33555.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33724.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33739.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33866.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue33903.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue34123.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue34395.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue34503.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue34520.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue34577.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue34966.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue34968.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue35027.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue35073a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue35157.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue3552.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue35576.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue35586.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue35652.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue35739.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue36085.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue36259.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue36437.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue36516.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261231T022911Z
  fixedbugs/issue36705.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue36723.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue37246.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue37513.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue37716.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue37753.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue37837.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue37975.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38125.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38356.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38359.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38496.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38690.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38698.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38746.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38905.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue38916.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue39459.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue39472.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue39505.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue39505b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue39541.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue39651.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue40152.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue40252.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue40367.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue40629.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4066.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue40746.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4085b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue40917.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue40954.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue41239.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4162.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4167.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue41680.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue41736.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue41780.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue41872.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42032.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42076.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42401.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4252.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42568.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42587.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42686.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42703.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42727.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42753.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42784.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue42876.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43099.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43111.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43112.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4313.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4316.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43164.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4323.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4326.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43292.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43444.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43479.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43480.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4353.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43551.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43570.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43619.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43633.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43677.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4370.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43701.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43835.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43908.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue43942.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4396a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4396b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4399.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44325.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44330.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44335.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44344.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44355.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44370.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44378.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44383.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44465.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4448.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44732.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44739.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44823.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue44830.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4495.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45045.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45175.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4518.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45242.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45258.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4529.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45323.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45344.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45359.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45503.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45606.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4562.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45665.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45693.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45706.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45743.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4585.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45851.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4590.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45947.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue45948.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4614.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4618.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4620.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46234.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46304.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46386.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46653.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4667.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46720.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46725.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46903.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46907.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue46938.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47068.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47087.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47131.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47185.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47227.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47317.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4734.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4748.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4752.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47712.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47771.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4785.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue47928.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48026.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48033.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48088.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48092.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48289.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48357.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48459.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48473.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48476.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48536.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4879.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48898.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue48916.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49016.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49029.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49094.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49100.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49100b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49110.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49122.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49143.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49145.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49240.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49249.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49282.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4932.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49378.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49512.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49611.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49619.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue4964.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue49665.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5002.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue50169.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue50190.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue50439.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5056.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue50671.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue50672.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue50854.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5105.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue51101.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5125.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue51401.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue51437.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue51475.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5162.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue51733.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue51839.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue51913.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52020.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52072.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52127.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52128.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52278.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52279.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5231.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52438.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5244.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52535.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5259.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52590.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5260.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52612.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52673.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52701.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52788.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52788a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52841.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52846.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52856.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52862.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52870.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52871.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52907.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5291.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue52953.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53018.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53137.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53309.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53439.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53454.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53600.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53619.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53635.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53653.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53702.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5373.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue53982.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54220.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54307.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54343.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54348.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54467.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54542.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54632.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54638.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5470.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54911.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54912.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5493.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54959.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue54991.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue55122.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue55122b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5515.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue55242.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5607.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56105.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56109.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5614.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56141.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56727.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56768.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56777.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56778.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56923.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue56990.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5704.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue57184.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue57309.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5753.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5755.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue57778.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue57823.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue57846.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5793.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue57955.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5809.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58161.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5820.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58293.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58300.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58300b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58325.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58339.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58341.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5841.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58439.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5856.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58563.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58572.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58671.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue58826.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261231T022911Z
  fixedbugs/issue5910.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59169.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59174.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59293.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59334.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59338.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59367.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59378.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59404.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59404part2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59411.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59572.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue5963.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59638.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59680.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue59709.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6036.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6055.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue60582.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue60601.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue60945.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue60982.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue60990.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue60991.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue61127.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue61187.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6131.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6140.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue61778.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue61895.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue61908.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue61992.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue62203.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue62313.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue62360.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue62469.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6247.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue62498.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue62515.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6269.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6295.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6298.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue63436.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue63462.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue63490.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue63505.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue63657.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue63955.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6399.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue64565.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue64715.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue64826.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6513.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue65362.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue65417.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue65593.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue65808.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue65893.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue65957.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue65962.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue66066.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue66066b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue66096.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue66261.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue66575.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue66585.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue66663.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue66873.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue67160.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue67190.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue67255.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6789.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68054.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68227.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68264.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68322.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68415.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6847.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68525.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68526.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68580.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6866.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68734.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68809.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue68816.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6899.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue6902.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue69434.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue69507.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue69825.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue70156.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue70175.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue70189.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7023.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7044.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue70481.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7050.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7083.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71184.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71225.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71226.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71675.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71680.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71759.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71852.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71857.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue71932.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue72063.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue72090.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7272.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue72844.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue72860.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7316.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73180.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73200.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73309.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73309b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7346.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73476.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73491.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7366.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73716.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73748a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73748b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73823.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73888.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73888b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73916.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73916b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73917.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue73920.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7405.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7419.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue74379.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue74379b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue74379c.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue74648.go:
    reason: passed 3 times in a row on linux/amd64 at scope closure; not applicable on linux/arm64
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue74836.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue74888.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue74908.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue74935.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue75063.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue75327.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7538b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7547.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7550.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue75569.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7590.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue76008.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7648.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue76709.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7690.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue76950.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7740.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7742.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue77534.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue77604.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue77613.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue77635.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue77635b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue77779.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue77815.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue77919.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7794.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue78404.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7863.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue78641.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7867.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7884.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7944.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7995.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7995b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7996.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7997.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue7998.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8004.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8011.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8017.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8028.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8036.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8039.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8042.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8047.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8047b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8048.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8060.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8073.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8074.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8076.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8132.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8139.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8154.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8155.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8158.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8280.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8325.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8336.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8347.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8475.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8606.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8606b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8612.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8613.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8620.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8761.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue887.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8947.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue8961.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9006.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9110.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9321.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9355.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9537.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9604.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9604b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9608.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9691.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9731.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9738.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  fixedbugs/issue9862_run.go:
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
  maymorestack.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261231T022911Z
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
  typeparam/absdiff.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/absdiff2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/absdiff3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/absdiffimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/absdiffimp2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/adder.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/aliasimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/append.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/boundmethod.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/chans.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/chansimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/combine.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/cons.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/dedup.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/devirtualize1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/devirtualize2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/dictionaryCapture-noinline.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/dictionaryCapture.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/dottype.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/double.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/eface.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/equal.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/fact.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/factimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/gencrawler.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/genembed.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/genembed2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/geninline.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/graph.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/ifaceconv.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/importtest.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/index.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/index2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/interfacearg.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue23536.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue376214.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue42758.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue44688.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue45547.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue45722.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue45738.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue45817.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue46461.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue46461b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue46472.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue46591.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47258.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47272.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47514.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47514b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47514c.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47631.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47676.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47684.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47684b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47684c.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47708.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47713.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47716.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47723.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47740.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47740b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47775.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47775b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47797.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47877.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47878.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47892.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47892b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47896.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47901.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47924.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47925.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47925b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47925c.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47925d.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47929.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue47948.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48013.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48016.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48030.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48042.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48047.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48049.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48094.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48094b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48137.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48185a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48185b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48191.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48198.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48225.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48253.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48276a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48276b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48280.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48306.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48317.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48318.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48337a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48337b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48344.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48424.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48453.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48454.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48462.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48537.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48598.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48602.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48604.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48617.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48645a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48645b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48716.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue48838.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49027.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49049.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49241.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49246.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49295.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49309.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49421.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49432.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49497.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49516.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49524.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49536.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49538.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49547.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49659b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49667.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49875.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue49893.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50002.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50109.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50109b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50121.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50121b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50177.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50193.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50264.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50417.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50417b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50419.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50437.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50481b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50481c.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50485.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50486.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50552.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50561.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50598.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50642.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50690a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50690b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50690c.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50833.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50841.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue50993.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51219.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51236.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51245.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51250a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51303.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51355.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51367.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51423.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51521.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51522a.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51522b.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51700.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51765.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51832.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51840.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51909.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue51925.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue52026.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue52117.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue52124.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue52228.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue52241.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue53087.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue53254.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue53390.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue53406.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue53419.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue53477.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue53762.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue54135.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue54225.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue54302.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue54456.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue54535.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue54537.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue55101.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/issue58513.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/list.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/list2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/listimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/listimp2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/lockable.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/map.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mapimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/maps.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mapsimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/10.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/12.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/13.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/14.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/15.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/16.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/17.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/18.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/19.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/20.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/21.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/6.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/7.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mdempsky/9.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/metrics.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/min.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/minimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/mutualimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/nested.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/ordered.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/orderedmap.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/orderedmapsimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/pair.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/pairimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/recoverimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/select.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/sets.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/setsimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/settable.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/shape1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/sliceimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/slices.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/smallest.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/smoketest.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/stringable.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/stringer.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/stringerimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/struct.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/structinit.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/subdict.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/sum.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/typelist.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/typeswitch1.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/typeswitch2.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/typeswitch3.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/typeswitch4.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/typeswitch5.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/typeswitch6.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/typeswitch7.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/valimp.go:
    reason: passed 3 times in a row on linux/amd64 and linux/arm64 (qemu) at scope closure
    payload: assay-llvm22.1.8-20261226T101252Z
  typeparam/value.go:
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
