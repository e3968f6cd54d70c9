// Under -race each of these races must be reported once, with the same stacks as under stock Go, and nothing else.
package main

import (
	"sync"
	"sync/atomic"
	"time"
)

type account struct {
	name    string
	history [6]int
}

// The other goroutine runs first, and sleeping makes no order that the detector knows of.
func beside(other, own func()) {
	var done sync.WaitGroup
	done.Go(other)
	time.Sleep(100 * time.Millisecond)
	own()
	done.Wait()
}

func inlined(a *account) string { return a.name }

func sum(numbers []int32) (total int32) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// The return reads the result after the deferred calls, also when one has recovered.
func result(panics bool) (value int) {
	defer func() {
		_ = recover()
		go func() { value = 1 }()
		time.Sleep(100 * time.Millisecond)
	}()
	if panics {
		panic("recovered")
	}
	return 2
}

func twoReturns(early bool) (value int) {
	defer func() {
		go func() { value = 1 }()
		time.Sleep(100 * time.Millisecond)
	}()
	if early {
		return 3
	}
	return 4
}

// A frame that was not left would stay in the stacks of later reports.
func recovers() {
	defer func() { _ = recover() }()
	panic("recovered")
}

func ordered() int64 {
	var lock sync.Mutex
	var count atomic.Int64
	var group sync.WaitGroup
	numbers, total := make([]int32, 64), 0
	for i := range numbers {
		group.Go(func() {
			numbers[i] = int32(i)
			count.Add(1)
			lock.Lock()
			defer lock.Unlock()
			total++
		})
	}
	group.Wait()
	return count.Load() + int64(total) + int64(sum(numbers))
}

func main() {
	println(ordered())
	recovers()
	first, second, numbers, table := new(account), new(account), make([]int32, 100), map[int]int{}
	beside(func() { first.name = "a" }, func() { println(inlined(first)) })
	beside(func() { second.history[4] = 1 }, func() { *first = *second })
	beside(func() { numbers[77] = 1 }, func() { println(sum(numbers)) })
	beside(func() { table[1] = 1 }, func() { println(table[2]) })
	println(result(true), twoReturns(true), twoReturns(false))
}
