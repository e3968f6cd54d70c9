// A slice that leaves its function does not point into the frame, also if the statement that gives it away appends to it.
package main

var kept []int

//go:noinline
func returned() (int, []int) {
	var s []int
	return func() int { s = append(s, 1); s = append(s, 2); return 0 }(), s
}

//go:noinline
func assigned() (n int) {
	var s []int
	n, kept = func() int { s = append(s, 1); s = append(s, 2); return 0 }(), s
	return n
}

//go:noinline
func soil(i int) int {
	var room [64]int
	for j := range room {
		room[j] = -1
	}
	return room[i]
}

func main() {
	_, s := returned()
	if soil(assigned()); s[0] != 1 || s[1] != 2 {
		println("WRONG result")
	}
	if kept[0] != 1 || kept[1] != 2 {
		println("WRONG variable")
	}
}
