// A pointer into an element of a slice that append built points into that slice, also after the slice has left its frame.
package main

type pair struct {
	tag  int16
	more [2]int16
}

func (p *counter) self() *counter { return p }

type counter struct{ n int32 }

type holder struct{ inner counter }

var (
	pairs   []pair
	holders []holder
)

//go:noinline
func field(n int16) *int16 {
	var s []pair
	for i := range n {
		s = append(s, pair{tag: i})
	}
	p := &s[1].tag
	pairs = s
	return p
}

//go:noinline
func arraySlice(n int16) []int16 {
	var s []pair
	for i := range n {
		s = append(s, pair{tag: i})
	}
	part := s[1].more[:]
	pairs = s
	return part
}

//go:noinline
func receiver(n int) *counter {
	var s []holder
	for range n {
		s = append(s, holder{})
	}
	c := s[1].inner.self()
	holders = s
	return c
}

func main() {
	if p := field(3); p != &pairs[1].tag {
		println("WRONG field")
	}
	if part := arraySlice(3); &part[0] != &pairs[1].more[0] {
		println("WRONG slice of an array")
	}
	if c := receiver(3); c != &holders[1].inner {
		println("WRONG receiver")
	}
}
