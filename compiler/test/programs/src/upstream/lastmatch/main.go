// The last match of a search keeps a value that falls in steps, and wraps.
package main

//go:noinline
func lastMatch(numbers []int8, least, counter, found int8) int8 {
	for _, number := range numbers {
		if number >= least {
			found = counter * -28
		}
		counter++
	}
	return found
}

//go:noinline
func lastIsOdd(numbers []int64, isOdd bool) bool {
	for i, number := range numbers {
		if number != 0 {
			isOdd = i&1 != 0
		}
	}
	return isOdd
}

func main() {
	for last := range 128 {
		narrow, wide := make([]int8, 128), make([]int64, 128)
		for i := range last + 1 {
			narrow[i], wide[i] = 1, 1
		}
		if got := lastMatch(narrow, 1, 0, 1); got != int8(last)*-28 {
			println("WRONG", last, got)
		}
		if got := lastIsOdd(wide, false); got != (last%2 == 1) {
			println("WRONG", last, got)
		}
	}
}
