# What `assay bench` times when no package is named: benchmarks of std that spend their time in Go code.
version: 1
max_slowdown_percent: 10
benchmarks:
  compress/bzip2:
    - BenchmarkDecodeDigits
    - BenchmarkDecodeNewton
  compress/flate:
    - BenchmarkDecode/Digits/Default/1e5
    - BenchmarkDecode/Newton/Huffman/1e5
    - BenchmarkEncode/Digits/Speed/1e5
    - BenchmarkEncode/Newton/Default/1e5
  container/heap:
    - BenchmarkDup
  encoding/base32:
    - BenchmarkEncode
    - BenchmarkDecode
  encoding/base64:
    - BenchmarkEncodeToString
    - BenchmarkDecodeString/8192
  encoding/binary:
    - BenchmarkReadStruct
    - BenchmarkWriteSlice1000Int32s
    - BenchmarkPutUvarint64
  encoding/csv:
    - BenchmarkRead
    - BenchmarkWrite
  encoding/gob:
    - BenchmarkEncodeInt32Slice
    - BenchmarkDecodeStringSlice
    - BenchmarkEndToEndByteBuffer
  encoding/hex:
    - BenchmarkEncode/4096
    - BenchmarkDecode/4096
    - BenchmarkDump/4096
  encoding/json:
    - BenchmarkCodeEncoder
    - BenchmarkCodeDecoder
    - BenchmarkUnmarshalMap
    - BenchmarkNumberIsValid
  encoding/xml:
    - BenchmarkMarshal
    - BenchmarkUnmarshal
  fmt:
    - BenchmarkSprintfInt
    - BenchmarkSprintfFloat
    - BenchmarkSprintfStructure
    - BenchmarkManyArgs
    - BenchmarkScanInts
  go/parser:
    - BenchmarkParse
  go/scanner:
    - BenchmarkScan
  hash/adler32:
    - BenchmarkAdler32KB
  hash/fnv:
    - BenchmarkFnv64aKB
    - BenchmarkFnv128KB
  html:
    - BenchmarkEscape
    - BenchmarkUnescape
  image/draw:
    - BenchmarkFillOver
    - BenchmarkCopyOver
    - BenchmarkYCbCr
    - BenchmarkGlyphOver
  image/jpeg:
    - BenchmarkDecodeBaseline
    - BenchmarkEncodeRGBA
  image/png:
    - BenchmarkDecodeRGB
    - BenchmarkEncodeNRGBA
  math/rand/v2:
    - BenchmarkPCG_DXSM
    - BenchmarkIntN1000
    - BenchmarkNormFloat64
  net/url:
    - BenchmarkString
    - BenchmarkResolvePath
  regexp:
    - BenchmarkFindSubmatch
    - BenchmarkNotLiteral
    - BenchmarkReplaceAll
    - BenchmarkOnePassShortA
  sort:
    - BenchmarkSortInt1K
    - BenchmarkSortString1K
    - BenchmarkStableInt1K_Slice
  strings:
    - BenchmarkGenericMatch2
    - BenchmarkByteStringMatch
    - BenchmarkMap
  text/template/parse:
    - BenchmarkParseLarge
  time:
    - BenchmarkFormat
    - BenchmarkParse
    - BenchmarkParseDuration
  unicode/utf8:
    - BenchmarkValidLongJapanese
    - BenchmarkRuneCountInStringTenJapaneseChars
