// A narrow value is widened on every way to its use, also if only one of them loads it from the frame.
package main

var (
	wide   int64 = -1
	narrow uint16
)

//go:noinline
func spill() {}

//go:noinline
func widen(a, b int64) (uint64, int64) {
	spill()
	y := uint16(wide) | 1
	if wide > 0 {
		spill()
		narrow, wide = y, a*b
	}
	return uint64(y), a ^ b
}

func main() {
	if got, _ := widen(0, 0); got != 0xffff {
		println("WRONG", got)
	}
}
