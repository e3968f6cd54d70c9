// A lexer of state functions, and a decoder under reflection.
package toml

import (
	"bytes"
	"reflect"
	"testing"
	. "workloads/inputs"

	"github.com/BurntSushi/toml"
)

func BenchmarkRoundTrip(b *testing.B) {
	type document struct{ Orders []Order }
	orders := document{Orders(1500)}
	var back document
	for b.Loop() {
		var text bytes.Buffer
		back = document{}
		Check(toml.NewEncoder(&text).Encode(orders))
		Check(toml.Unmarshal(text.Bytes(), &back))
	}
	Want(b, reflect.DeepEqual(back, orders), true)
}
