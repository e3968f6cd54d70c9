// A fused sum that cancels is +0, and so its negation is -0.
package main

import "math"

//go:noinline
func negated(x float64) float64 { return -math.FMA(x, x, x) }

//go:noinline
func timesMinusOne(x, y, z float32) float32 { return (x*y + z) * -1 }

func main() {
	if got := negated(-1); !math.Signbit(got) {
		println("WRONG", got)
	}
	if got := timesMinusOne(2, 3, -6); !math.Signbit(float64(got)) {
		println("WRONG", got)
	}
}
