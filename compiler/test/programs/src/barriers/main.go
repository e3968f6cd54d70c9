// Shuffles the only references to objects between the heap and the stack while the collector marks.
package main

import (
	. "programs/stress"
	"runtime"
	"sync"
)

type cell struct {
	single *int
	text   string
	boxed  any
	bulk   [24]*int
}

//go:noinline
func shuffle(cells []*cell, seed int) {
	a, b := cells[seed%len(cells)], cells[seed/7%len(cells)]
	held := *a
	*a = cell{}
	runtime.Gosched()
	*a = held
	a.single, b.single = b.single, a.single
	a.text, b.text = b.text, a.text
	a.boxed, b.boxed = b.boxed, a.boxed
	a.bulk, b.bulk = b.bulk, a.bulk
	a.single = New(*a.single)
}

func work(seed int) int {
	cells := make([]*cell, 50)
	for i := range cells {
		cells[i] = &cell{single: New(i), text: string(rune(1000 + i)), boxed: New(2 * i)}
		cells[i].bulk[i%24] = New(3 * i)
	}
	for range 4000 {
		seed = (seed*1103515245 + 12345) & 0xffffff
		shuffle(cells, seed)
	}
	sum := 0
	for i, c := range cells {
		sum += i * (*c.single + int(c.text[1]) + *c.boxed.(*int))
		for _, p := range c.bulk {
			if p != nil {
				sum += i * *p
			}
		}
	}
	return sum
}

func main() {
	go func() {
		for {
			runtime.GC()
		}
	}()
	var sums [3]int
	var group sync.WaitGroup
	for i := range sums {
		group.Go(func() { sums[i] = work(i + 1) })
	}
	group.Wait()
	println(sums[0], sums[1], sums[2])
}
