// Package far has functions that are too costly for Go to inline, and light enough for the second round.
package far

// Either calls one of two functions, or neither.
func Either(n int, odd, even func()) {
	if n < 0 {
		return
	}
	if n%2 == 1 {
		odd()
	} else {
		even()
		Pause()
		Pause()
	}
}

// Pause is a call that stays.
//
//go:noinline
func Pause() {}
