// Each function gives another number if it fuses a product where stock Go does not, or the other way round.
package main

import "math"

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

func main() {
	for i, shape := range shapes {
		println(i, math.Float64bits(shape(numbers[0], numbers[1], numbers[2], numbers[3])))
	}
}
