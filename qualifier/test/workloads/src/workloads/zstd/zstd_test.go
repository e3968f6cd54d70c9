// A compressor; the profile's tag leaves out its assembly.
package zstd

import (
	"bytes"
	"testing"
	. "workloads/inputs"

	"github.com/klauspost/compress/zstd"
)

func BenchmarkRoundTrip(b *testing.B) {
	book := Book()
	encoder := Must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1)))
	decoder := Must(zstd.NewReader(nil, zstd.WithDecoderConcurrency(1)))
	var packed, back []byte
	for b.Loop() {
		for range 10 {
			packed = encoder.EncodeAll(book, packed[:0])
			back = Must(decoder.DecodeAll(packed, back[:0]))
		}
	}
	Want(b, bytes.Equal(back, book) && len(packed) < len(book)/2, true)
}
