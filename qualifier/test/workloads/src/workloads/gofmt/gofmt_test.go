// Go's formatter, which must leave Go's own sources as they are.
package gofmt

import (
	"bytes"
	"go/format"
	"os"
	"testing"
	. "workloads/inputs"
)

func BenchmarkFormat(b *testing.B) {
	var sources [][]byte
	for _, path := range []string{"runtime/proc.go", "net/http/server.go", "reflect/value.go", "go/parser/parser.go"} {
		sources = append(sources, Must(os.ReadFile(OfGo(path))))
	}
	for b.Loop() {
		for _, source := range sources {
			Want(b, bytes.Equal(Must(format.Source(source)), source), true)
		}
	}
}
