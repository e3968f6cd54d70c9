// A range loop goes on reading the slice that it started with, whatever its body appends to the variable.
package main

var kept []int32

//go:noinline
func shrinkAndGrow() (sum int32) {
	var s []int32
	for i := range int32(8) {
		s = append(s, i)
	}
	for i, x := range s {
		sum += x
		if i == 0 {
			s = s[7:7]
			s = append(s, 100, 100, 100, 100)
		}
	}
	kept = s
	return sum
}

//go:noinline
func startAgain() (sum int32) {
	var s []int32
	for i := range int32(8) {
		s = append(s, i)
	}
	for _, x := range s {
		sum += x
		s = nil
		s = append(s, 100, 100, 100)
	}
	kept = s[:cap(s)]
	return sum
}

func main() {
	if sum := shrinkAndGrow(); sum != 28 {
		println("WRONG after shrinking", sum)
	}
	if sum := startAgain(); sum != 28 {
		println("WRONG after starting again", sum)
	}
}
