// The sizes given to make are evaluated once and in order, also where the compiler knows their values.
package main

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

func main() {
	expect("append", "a", len(append([]byte{1}, make([]byte, noted("a", 4))...)), 5)
	expect("literal", "a", len(append([]byte{1}, make([]byte, len([]int{opaque("a")}))...)), 2)
	expect("capacity", "ab", cap(make([]int, noted("a", 1), noted("b", 5))), 5)
	expect("literal capacity", "ab", cap(make([]int, opaque("a"), len([]int{opaque("b")}))), 1)
}
