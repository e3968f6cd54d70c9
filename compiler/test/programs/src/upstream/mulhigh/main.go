// Each loop takes 16 bits from high in a 64-bit product, and must agree with the same sum done one element at a time.
package main

type small interface{ int8 | int16 | uint8 | uint16 }

//go:noinline
func one[T small](x, y T, shift uint, signed bool) int16 {
	if signed {
		return int16(int64(x) * int64(y) >> shift)
	}
	return int16(uint64(x) * uint64(y) >> shift)
}

//go:noinline
func signed32[T small](to []int16, a, b []T) {
	a, b = a[:len(to)], b[:len(to)]
	for i := range to {
		to[i] = int16(int64(a[i]) * int64(b[i]) >> 32)
	}
}

//go:noinline
func signed47[T small](to []int16, a, b []T) {
	a, b = a[:len(to)], b[:len(to)]
	for i := range to {
		to[i] = int16(int64(a[i]) * int64(b[i]) >> 47)
	}
}

//go:noinline
func unsigned20[T small](to []int16, a, b []T) {
	a, b = a[:len(to)], b[:len(to)]
	for i := range to {
		to[i] = int16(uint64(a[i]) * uint64(b[i]) >> 20)
	}
}

func check[T small](loop func([]int16, []T, []T), shift uint, signed bool) {
	to, a, b := make([]int16, 64), make([]T, 64), make([]T, 64)
	for i := range a {
		a[i], b[i] = T(-997*i), T(31*i+5)
	}
	loop(to, a, b)
	for i := range to {
		if to[i] != one(a[i], b[i], shift, signed) {
			println("WRONG at shift", shift)
			return
		}
	}
}

func checkAll[T small]() {
	check(signed32[T], 32, true)
	check(signed47[T], 47, true)
	check(unsigned20[T], 20, false)
}

func main() {
	checkAll[int8]()
	checkAll[int16]()
	checkAll[uint8]()
	checkAll[uint16]()
}
