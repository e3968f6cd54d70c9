// What a program can learn of its own calls is the same when they are inlined beyond Go's budget.
package main

import (
	"programs/inlined/far"
	"reflect"
	"runtime"
)

//go:noinline
func printCallers() {
	var addresses [8]uintptr
	frames := runtime.CallersFrames(addresses[:runtime.Callers(1, addresses[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		print(frame.Function, ":", frame.Line, " ")
	}
	_, _, line, _ := runtime.Caller(2)
	println(line)
}

func pick(list []int, at *int) int {
	if list == nil {
		far.Pause()
		far.Pause()
	}
	divisor := list[*at]
	return 100 / divisor
}

// Only a deferred function may recover, and not one that it calls.
func tryToRecover() { println("recovered too deep:", recover() != nil) }

func sum(list []int, at *int) (total int) {
	defer func() {
		for n := range 2 {
			far.Either(n, printCallers, tryToRecover)
		}
		println(total, recover().(error).Error())
	}()
	for {
		total += pick(list, at)
		*at++
	}
}

type greeter struct{}

// Greet is reached only by its number, so the linker keeps it only if it sees the call of Method.
func (greeter) Greet() { println("hello") }

type pair struct{ first, second *int }

func makePair(n int) *pair {
	if n < 0 {
		far.Pause()
		far.Pause()
	}
	return &pair{}
}

func allocations() uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for n := range 100000 {
		makePair(n).first = nil
	}
	runtime.ReadMemStats(&after)
	return (after.Mallocs - before.Mallocs) / 100000
}

func main() {
	for n := range 2 {
		far.Either(n, printCallers, printCallers)
	}
	sum([]int{5, 4}, new(0))
	sum([]int{5, 0}, new(0))
	sum([]int{5}, nil)
	value := reflect.ValueOf(greeter{})
	for n := range value.NumMethod() {
		value.Method(n).Call(nil)
	}
	println("allocations:", allocations())
}
