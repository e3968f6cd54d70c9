// Every atomic update in both widths: what it returns, what it leaves, what it spares beside it, and the line of its fault.
package main

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
)

var updates32 = []func(p *uint32, x uint32) any{
	func(p *uint32, x uint32) any { return atomic.AddUint32(p, x) },
	func(p *uint32, x uint32) any { return atomic.SwapUint32(p, x) },
	func(p *uint32, x uint32) any { return atomic.AndUint32(p, x) },
	func(p *uint32, x uint32) any { return atomic.OrUint32(p, x) },
	func(p *uint32, x uint32) any { return atomic.CompareAndSwapUint32(p, x, x^5) },
	func(p *uint32, _ uint32) any { return atomic.SwapUint32(p, 0) },
}

var updates64 = []func(p *uint64, x uint64) any{
	func(p *uint64, x uint64) any { return atomic.AddUint64(p, x) },
	func(p *uint64, x uint64) any { return atomic.SwapUint64(p, x) },
	func(p *uint64, x uint64) any { return atomic.AndUint64(p, x) },
	func(p *uint64, x uint64) any { return atomic.OrUint64(p, x) },
	func(p *uint64, x uint64) any { return atomic.CompareAndSwapUint64(p, x, x^5) },
	func(p *uint64, _ uint64) any { return atomic.CompareAndSwapUint64(p, 0, 0) },
}

func printLineOfFault() {
	fault := recover()
	for depth := 1; ; depth++ {
		pc, _, line, _ := runtime.Caller(depth)
		if name := runtime.FuncForPC(pc).Name(); name[:5] == "main." {
			fmt.Println(fault, line)
			return
		}
	}
}

func try[T uint32 | uint64](update func(*T, T) any) {
	edges := []T{0, 1, 0xf0f0, ^T(0) >> 1, ^(^T(0) >> 1), ^T(0)}
	for _, before := range edges {
		for _, x := range edges {
			cells := [3]T{7, before, 7}
			fmt.Println(update(&cells[1], x), cells)
		}
	}
	defer printLineOfFault()
	update(nil, 1)
}

func main() {
	for i := range updates32 {
		try(updates32[i])
		try(updates64[i])
	}
	var added, swapped atomic.Int64
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for range 20000 {
				added.Add(1)
				for n := swapped.Load(); !swapped.CompareAndSwap(n, n+1); {
					n = swapped.Load()
				}
			}
		})
	}
	workers.Wait()
	fmt.Println(added.Load(), swapped.Load())
}
