// Package good passes, and reads a file of test data.
package good

// Sum adds the numbers from 1 to n.
//
//go:noinline
func Sum(n int) (sum int) {
	for i := 1; i <= n; i++ {
		sum += i
	}
	return sum
}
