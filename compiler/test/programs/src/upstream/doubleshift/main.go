// Two shifts by masked counts that are both zero leave both operands whole.
package main

//go:noinline
func join(high, low, count uint64) uint64 { return high<<(count&63) | low>>(-count&63) }

func main() {
	if got := join(1, 2, 0); got != 3 {
		println("WRONG", got)
	}
}
