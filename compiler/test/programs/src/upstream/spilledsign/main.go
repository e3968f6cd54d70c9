// A value keeps its sign across a call, also if it passed through an unsigned type of its size on the way.
package main

var kept int16

//go:noinline
func spill() {}

//go:noinline
func isBelow(limit int16, small int8) bool {
	kept = int16(uint16(small))
	spill()
	return int16(uint16(small)) < limit
}

func main() {
	if !isBelow(11, -4) {
		println("WRONG")
	}
}
