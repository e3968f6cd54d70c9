// Package stress makes a call as dangerous as a call can be.
package stress

import "runtime"

var sink int

//go:noinline
func descend(depth int) int {
	var room [64]int
	room[depth%len(room)] = depth
	if depth == 0 {
		return 0
	}
	return descend(depth-1) + room[depth%7]
}

// Disturb moves the stack, collects, and hands out again whatever memory was freed.
//
//go:noinline
func Disturb() {
	sink += descend(200)
	runtime.GC()
	runtime.GC()
	for size := 1; size <= 16; size++ {
		for range 8 {
			junk = make([]*int, size)
			words = make([]int, size)
			for i := range words {
				words[i] = -1
			}
		}
	}
}

var (
	junk  []*int
	words []int
)

// Soil fills the stack below its caller with words that are fatal in a pointer map.
//
//go:noinline
func Soil() {
	var room [2048]uintptr
	for i := range room {
		room[i] = uintptr(1 + i%4000)
	}
	keep(&room)
}

//go:noinline
func keep(room *[2048]uintptr) { sink += int(room[sink&7] & 0) }

// Run runs a case on a fresh goroutine whose stack was soiled first.
func Run(name string, body func() int) {
	result := make(chan int)
	go func() {
		Soil()
		result <- body()
	}()
	println(name, <-result)
}

// New returns a heap integer that shares its block with nothing.
//
//go:noinline
func New(n int) *int {
	block := &[4]int{n}
	return &block[0]
}
