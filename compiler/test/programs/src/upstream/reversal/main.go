// What is computed from a reversal of 8, 16 or 32 bits has that many bits too, also as an index.
package main

import "math/bits"

// The tables lie in the middle, so that a wrong index reads a zero and does not fault.
var memory struct {
	before [1 << 16]uint8
	bytes  [1 << 8]uint8
	halves [1 << 16]uint8
	after  [1 << 16]uint8
}

//go:noinline
func difference8(x uint8) uint8 { return memory.bytes[bits.Reverse8(x)-x] }

//go:noinline
func product16(x uint16) uint8 { return memory.halves[bits.Reverse16(x)*x] }

//go:noinline
func complement8(x uint8) uint8 { return memory.bytes[^bits.Reverse8(x)] }

//go:noinline
func sum32(x uint32, table []uint8) uint8 { return table[bits.Reverse32(x)+x] }

func main() {
	memory.bytes[129], memory.halves[0x8000], memory.bytes[254] = 1, 2, 3
	defer func() {
		if recover() != nil {
			println("WRONG panic")
		}
	}()
	got := [...]uint8{difference8(128), product16(1), complement8(128), sum32(0x8000_0001, []uint8{0, 0, 4})}
	if got != [...]uint8{1, 2, 3, 4} {
		println("WRONG", got[0], got[1], got[2], got[3])
	}
}
