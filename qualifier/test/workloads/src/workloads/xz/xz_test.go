// A range coder, bit by bit.
package xz

import (
	"bytes"
	"io"
	"testing"
	. "workloads/inputs"

	"github.com/ulikunitz/xz"
)

func BenchmarkRoundTrip(b *testing.B) {
	book := Book()
	var back []byte
	for b.Loop() {
		var packed bytes.Buffer
		writer := Must(xz.WriterConfig{DictCap: 1 << 20}.NewWriter(&packed))
		Must(writer.Write(book))
		Check(writer.Close())
		back = Must(io.ReadAll(Must(xz.NewReader(&packed))))
	}
	Want(b, bytes.Equal(back, book), true)
}
