// A scanner and an emitter that go byte by byte, under reflection.
package yaml

import (
	"reflect"
	"testing"
	. "workloads/inputs"

	"gopkg.in/yaml.v3"
)

func BenchmarkRoundTrip(b *testing.B) {
	orders := Orders(1200)
	var back []Order
	for b.Loop() {
		back = nil
		Check(yaml.Unmarshal(Must(yaml.Marshal(orders)), &back))
	}
	Want(b, reflect.DeepEqual(back, orders), true)
}
