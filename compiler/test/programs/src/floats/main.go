// Each function gives another number if it fuses a product where stock Go does not, or the other way round.
package main

import (
	"crypto/subtle"
	"math"
)

var numbers = []float64{1 + 0x1p-30, 1 - 0x1p-29, -1 - 0x1p-31, 1 + 0x1p-28}

//go:noinline
func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

var shapes = []func(a, b, c, d float64) float64{
	func(a, b, c, d float64) float64 { return a*b + c },
	func(a, b, c, d float64) float64 { return c + a*b },
	func(a, b, c, d float64) float64 { return a*b - d },
	func(a, b, c, d float64) float64 { return d - a*b },
	func(a, b, c, d float64) float64 { return a*b + c*d },
	func(a, b, c, d float64) float64 { return a*b - a*d },
	func(a, b, c, d float64) float64 { return -(a * b) + d },
	func(a, b, c, d float64) float64 { return c - -(a * b) },
	func(a, b, c, d float64) float64 { return -(a * b) - c },
	func(a, b, c, d float64) float64 { return a*b + -a*d },
	func(a, b, c, d float64) float64 { return -a*d + a*b },
	func(a, b, c, d float64) float64 { return float64(a*b) + c },
	func(a, b, c, d float64) float64 { product := a * b; return product + c },
	func(a, b, c, d float64) float64 { return a*b + numbers[2] },
	func(a, b, c, d float64) float64 { return numbers[0]*b + c },
	func(a, b, c, d float64) float64 { return real(complex(a, b) * complex(a, d)) },
	func(a, b, c, d float64) float64 { return imag(complex(a, b) * complex(c, d)) },
	func(a, b, c, d float64) float64 { return real(complex(a*b, d) + complex(c, d)) },
	func(a, b, c, d float64) float64 { x := float32(a) + 0x1p-12; return float64(x*x + float32(c)) },
	func(a, b, c, d float64) float64 { return dot([]float64{c, a}, []float64{1, b}) },
}

// Cryptographic code has its own, branchless forms of these.
//
//go:noinline
func withoutBranches(x, y float64, n int32) (least, most float64, single float32) {
	equal := subtle.ConstantTimeEq(n, -3)
	return min(x, y), max(x, y), float32(n) + float32(uint8(n)) + float32(equal)
}

func main() {
	edges := []float64{0, math.Copysign(0, -1), -2, 3, math.Inf(1), math.NaN()}
	for i, x := range edges {
		for _, y := range edges {
			println(withoutBranches(x, y, int32(-i)))
		}
	}
	for i, shape := range shapes {
		println(i, math.Float64bits(shape(numbers[0], numbers[1], numbers[2], numbers[3])))
	}
}
