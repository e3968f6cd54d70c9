// A doubled number has no lowest bit to shift into the highest.
package main

//go:noinline
func top(x int64) int64 { return (x + x) << 63 }

func main() {
	if got := top(5); got != 0 {
		println("WRONG", got)
	}
}
