package main

import (
	. "programs/stress"
	"runtime"
	"sync/atomic"
)

type row [8]*int

//go:noinline
func storeUntil(done *atomic.Bool, a, b, c, d *row, p, q *int) {
	_, _, _, _ = *a, *b, *c, *d
	for i := uint(0); !done.Load(); i++ {
		at := i * 3 % 8
		a[at], b[at], c[at], d[at] = p, p, p, p
		if at == 0 {
			p, q = q, p
		}
	}
}

// The four stores share one test of the collector's flag, so no preemption may part them. With one processor, this
// goroutine runs only when the other was preempted, and sees where.
func countPartedStores() (parted int) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var done atomic.Bool
	a, b, c, d := new(row), new(row), new(row), new(row)
	go storeUntil(&done, a, b, c, d, New(1), New(2))
	for range 40 {
		runtime.Gosched()
		if *a != *d {
			parted++
		}
	}
	done.Store(true)
	return parted
}

var shared struct {
	pointer  *int
	from, to row
}

// Each loop is little but a write barrier. qemu delivers a signal only at the start of a block, as at the loop's head.
func startBarrierLoops(p *int) {
	go func() {
		for !stop.Load() {
			shared.pointer = p
		}
	}()
	go func() {
		for !stop.Load() {
			shared.to = shared.from
		}
	}()
}
