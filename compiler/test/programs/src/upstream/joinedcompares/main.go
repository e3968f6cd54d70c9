// A signalling NaN in one comparison must not spoil the other.
package main

import "math"

//go:noinline
func eitherReaches(a, b, limit float64) bool { return a >= limit || b >= limit }

//go:noinline
func anyIsSmall(a, b, c float64) bool { return a < 2 || b < 2 || c < 2 }

//go:noinline
func countSmall(a, b []float32) (count int32) {
	for i, x := range a[:len(b)] {
		if y := b[i]; x < 2 || y < 2 {
			count++
		}
	}
	return count
}

func main() {
	signalling := math.Float64frombits(0x7ff0000000000001)
	if !eitherReaches(1, signalling, 0) || !anyIsSmall(1, 3, signalling) || !anyIsSmall(signalling, 3, 1) {
		println("WRONG")
	}
	zeros, others := make([]float32, 67), make([]float32, 67)
	for i := range others {
		others[i] = math.Float32frombits(0x7f800001)
	}
	if got := countSmall(zeros, others); got != 67 {
		println("WRONG", got)
	}
}
