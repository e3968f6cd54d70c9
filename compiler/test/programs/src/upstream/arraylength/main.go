// The panic of a slice that is too short for an array names the array's length.
package main

import "strings"

//go:noinline
func convert(s []int64, to *[40]int64) { *to = [40]int64(s) }

func main() {
	defer func() {
		if message := recover().(error).Error(); !strings.HasSuffix(message, " 40") {
			println("WRONG", message)
		}
	}()
	convert(make([]int64, 1), new([40]int64))
}
