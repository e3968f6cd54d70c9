// A choice between two floats is no minimum: it tells the zeros apart, and passes over a signalling NaN too.
package main

import "math"

//go:noinline
func atMostZero(x float64) float64 {
	if x < 0 {
		return x
	}
	return 0
}

//go:noinline
func atLeastFive(numbers []float32) {
	for i, x := range numbers {
		if !(x > 5) {
			x = 5
		}
		numbers[i] = x
	}
}

func main() {
	if got := atMostZero(math.Copysign(0, -1)); math.Signbit(got) {
		println("WRONG", got)
	}
	numbers := make([]float32, 67)
	for i := range numbers {
		numbers[i] = math.Float32frombits(0x7f800001)
	}
	atLeastFive(numbers)
	for i, got := range numbers {
		if got != 5 {
			println("WRONG", i, got)
		}
	}
}
