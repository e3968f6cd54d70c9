// The sizes given to make are evaluated once and in order, also where the compiler knows their values.
package main

import "runtime"

var calls string

func noted(name string, n int) int {
	calls += name
	return n
}

//go:noinline
func opaque(name string) int { return noted(name, 0) }

func expect(what, order string, length, wanted int) {
	if calls != order || length != wanted {
		println("WRONG", what, calls, length)
	}
	calls = ""
}

func plain(n int) int { return n }

// Once this is inlined, its variable looks like one of the inlined size's own.
func setOuter() (seen int) {
	_ = append([]byte{1}, make([]byte, func() int { seen = 7; return 4 }())...)
	return seen
}

var length = 5

// The division drops what the runtime allocates meanwhile.
func allocationsOfPlainMake() int {
	const rounds = 1000
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range rounds {
		length = len(make([]byte, length, plain(64)))
	}
	runtime.ReadMemStats(&after)
	return int(after.Mallocs-before.Mallocs) / rounds
}

func main() {
	expect("outer variable", "", setOuter(), 7)
	expect("allocations for a size without effects", "", allocationsOfPlainMake(), 0)
	expect("append", "a", len(append([]byte{1}, make([]byte, noted("a", 4))...)), 5)
	expect("literal", "a", len(append([]byte{1}, make([]byte, len([]int{opaque("a")}))...)), 2)
	expect("capacity", "ab", cap(make([]int, noted("a", 1), noted("b", 5))), 5)
	expect("literal capacity", "ab", cap(make([]int, opaque("a"), len([]int{opaque("b")}))), 1)
}
