// The shift leaves no bit in the low half.
package main

//go:noinline
func sign(x uint64) int32 { return int32(x<<63) >> 31 }

func main() {
	if got := sign(1); got != 0 {
		println("WRONG", got)
	}
}
