// Collections must finish while goroutines spin in loops with no calls, and must keep what those loops hold.
package main

import (
	. "programs/stress"
	"runtime"
	"sync/atomic"
)

var stop atomic.Bool

//go:noinline
func sumUntilStopped(numbers []int) int {
	for {
		sum := 0
		for i := range numbers {
			sum += numbers[len(numbers)-1-i]
		}
		if sum != len(numbers) || stop.Load() {
			return sum
		}
	}
}

//go:noinline
func swapUntilStopped(pair *[4]*int) int {
	for !stop.Load() {
		pair[0], pair[1], pair[2], pair[3] = pair[2], pair[3], pair[0], pair[1]
	}
	return *pair[0] + *pair[1] + *pair[2] + *pair[3]
}

func main() {
	println("parted", countPartedStores())
	runtime.GOMAXPROCS(2)
	sums, swaps := make(chan int), make(chan int)
	go func() {
		numbers := make([]int, *New(64))
		for i := range numbers {
			numbers[i] = 1
		}
		sums <- sumUntilStopped(numbers)
	}()
	go func() { swaps <- swapUntilStopped(&[4]*int{New(1), New(2), New(3), New(4)}) }()
	go func() {
		for {
		}
	}()
	startBarrierLoops(New(5))
	for range 3 {
		Disturb()
	}
	stop.Store(true)
	println(<-sums, <-swaps)
}
