// Every integer and float operation at the edges where LLVM's meaning differs from Go's.
package main

import (
	"math"
	"math/bits"
)

type integer interface {
	int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
}

var edges = []uint64{0, 1, 2, 7, 8, 31, 32, 63, 64, 65, 127, 128, 255, 256, 1 << 15, 1<<31 - 1, 1 << 31, 1 << 32,
	1<<63 - 1, 1 << 63, 1<<64 - 2, 1<<64 - 1, 0x123456789abcdef0}

type digest uint64

func (d *digest) add(values ...uint64) {
	for _, v := range values {
		*d = (*d ^ digest(v)) * 0x100000001b3
		*d ^= *d >> 29
	}
}

func (d *digest) addFloats(values ...float64) {
	for _, v := range values {
		if v != v {
			d.add(1)
		} else {
			d.add(math.Float64bits(v))
		}
	}
}

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// The step that would follow the last round goes below zero, or wraps.
//
//go:noinline
func countDown[T integer](start T) (d digest) {
	for n := start & 127; ; n -= 5 {
		d.add(uint64(n))
		if n <= 4 {
			break
		}
	}
	for n := min(start, 100); ; n -= 3 {
		d.add(uint64(n))
		if n <= 2 {
			return d
		}
	}
}

//go:noinline
func integers[T integer](name string) {
	var d digest
	for _, a := range edges {
		d.add(uint64(countDown(T(a))))
		for _, b := range edges {
			x, y := T(a), T(b)
			for _, r := range []T{x + y, x - y, x * y, x &^ y, -x, ^x, x << b, x >> b, x << uint8(b), x >> uint16(b),
				x << (b & 7), x / 7, x % 10, x / 8, min(x, y), max(x, y)} {
				d.add(uint64(r))
			}
			if y != 0 {
				d.add(uint64(x/y), uint64(x%y))
			}
			d.add(truth(x < y), truth(x <= y), truth(x == y))
			d.addFloats(float64(x), float64(float32(x)))
		}
	}
	println(name, d)
}

func wideAndBits() {
	var d digest
	for _, x := range edges {
		for _, n := range []int{bits.Len64(x), bits.Len32(uint32(x)), bits.Len8(uint8(x)), bits.TrailingZeros64(x),
			bits.TrailingZeros16(uint16(x)), bits.OnesCount64(x), bits.OnesCount16(uint16(x))} {
			d.add(uint64(n))
		}
		d.add(bits.Reverse64(x), uint64(bits.Reverse8(uint8(x))), bits.ReverseBytes64(x))
		for _, y := range edges {
			d.add(bits.Mul64(x, y))
			d.add(bits.Add64(x, y, y&1))
			d.add(bits.Sub64(x, y, x&1))
			d.add(bits.RotateLeft64(x, int(y)), uint64(bits.RotateLeft8(uint8(x), -int(y))))
			if x < y {
				d.add(bits.Div64(x, ^x, y))
			}
		}
	}
	println("bits", d)
}

func floats() {
	values := []float64{0, math.Copysign(0, -1), 0.1, 0.5, -1.5, 2.5, 1 << 31, -1 << 31, 1 << 63, -1 << 63, 1e19, 1e300,
		5e-324, math.Inf(1), math.Inf(-1), math.NaN()}
	var conversions, operations digest
	for _, x := range values {
		f := float32(x)
		conversions.add(uint64(int64(x)), uint64(int32(x)), uint64(int8(x)), uint64(x), uint64(uint32(x)),
			uint64(int64(f)), uint64(int32(f)), uint64(f))
		operations.addFloats(math.Floor(x), math.Ceil(x), math.Trunc(x), math.Round(x), math.RoundToEven(x),
			math.Sqrt(x), math.Abs(x), -x)
		for _, y := range values {
			z := complex(x, y) * complex(y, 0.5)
			operations.addFloats(x/y, x*y+0.3, float64(x*y)+0.3, 0.7-x*y, math.FMA(x, y, 0.3), min(x, y), max(x, y),
				float64(f*float32(y)), real(z), imag(z))
			operations.add(truth(x < y), truth(x >= y), truth(x == y), truth(x != y))
		}
	}
	println("conversions", conversions, "floats", operations)
}

var table [1 << 16]uint8

// On arm64, Go takes the result of a reversal for a whole word, and so indexes with it as it is.
//
//go:noinline
func reversedIndices(x uint32, small *[256]uint8, short []uint8) (uint8, uint8, uint8) {
	return small[bits.Reverse8(uint8(x))], table[bits.Reverse16(uint16(x))], short[bits.Reverse32(x<<24)]
}

// It also takes any count below 64 for one that is less than the width.
//
//go:noinline
func reversedShifts(x, count uint32) (uint8, int16, uint32) {
	return bits.Reverse8(uint8(x)) << (count & 15), int16(bits.Reverse16(uint16(x))) >> 13 >> 14, bits.Reverse32(x) >> (count & 63)
}

func indices() {
	for i := range table {
		table[i] = uint8(i % 251)
	}
	var found digest
	for _, x := range edges {
		a, b, c := reversedIndices(uint32(x), (*[256]uint8)(table[300:]), table[:256])
		d, e, f := reversedShifts(uint32(x), 41)
		found.add(uint64(a), uint64(b), uint64(c), uint64(d), uint64(e), uint64(f))
	}
	println("indices", found)
}

// The first round runs for any count, so its step may wrap.
//
//go:noinline
func roundsFrom(count int8) (rounds uint64) {
	for ; ; count -= 4 {
		table[uint8(rounds)]++
		rounds++
		if count <= 7 {
			return rounds
		}
	}
}

func main() {
	integers[int8]("int8")
	integers[int16]("int16")
	integers[int32]("int32")
	integers[int64]("int64")
	integers[uint8]("uint8")
	integers[uint16]("uint16")
	integers[uint32]("uint32")
	integers[uint64]("uint64")
	wideAndBits()
	indices()
	println("rounds", roundsFrom(-128), roundsFrom(-125), roundsFrom(7), roundsFrom(8), roundsFrom(127))
	floats()
}
