// Each kind of panic, with its message, its line, and the state that a recovering caller sees.
package main

import (
	. "programs/stress"
	"runtime"
	"sync/atomic"
)

type node struct {
	value int
	next  *node
	far   [1 << 16]byte
	last  int
}

var (
	nilNode *node
	visible int
)

func try(name string, body func()) {
	defer func() {
		print(name, ": ")
		switch failure := recover().(type) {
		case error:
			print(failure.Error())
		case string:
			print(failure)
		}
		var pcs [32]uintptr
		frames := runtime.CallersFrames(pcs[:runtime.Callers(2, pcs[:])])
		for frame, more := frames.Next(); more; frame, more = frames.Next() {
			if frame.Function[:5] == "main." {
				print(" ", frame.Function, ":", frame.Line)
			}
		}
		println(" visible", visible)
	}()
	visible = 0
	body()
}

func inner(n *node) int  { return n.next.value }
func middle(n *node) int { return inner(n) + 1 }

//go:noinline
func throughInlining(n *node) int {
	if middle(n) > 3 {
		return 1
	}
	return 0
}

//go:noinline
func storesAroundCheck(n *node) {
	visible = 1
	_ = *n
	visible = 2
}

//go:noinline
func twoChecks(a, b *node, first bool) int {
	if first {
		return a.value
	}
	return b.value
}

//go:noinline
func bothArms(f func(int), p *int32, arm int) {
	if arm == 0 {
		f(1)
	} else {
		f(2)
	}
	if arm == 1 {
		atomic.AddInt32(p, 1)
		visible = 1
	} else {
		atomic.AddInt32(p, 1)
		visible = 2
	}
}

//go:noinline
func jumpIntoLoop(n int) (r int) {
	kept = &r
	for range 1 {
		defer func() { recover() }()
	}
	if n > 3 {
		goto second
	}
first:
	r++
second:
	r += 2
	if r < n {
		goto first
	}
	panic("stop")
}

//go:noinline
func id[T any](x T) T { return x }

//go:noinline
func changedAfterRecover() (n int, w [3]*int, s string) {
	defer func() {
		recover()
		Disturb()
		n, w[1] = n+1, New(*w[0]+1)
	}()
	n, w[0], s = 5, New(8), "kept"
	nilNode.value = 1
	return 0, w, "lost"
}

//go:noinline
func defersInLoop() (order int, p *int) {
	escaped := &order
	for i := 1; i <= 3; i++ {
		defer func() {
			recover()
			Disturb()
			*escaped = *escaped*10 + i
			kept = escaped
		}()
	}
	p = New(4)
	panic("stop")
}

var kept *int

func main() {
	s, text, array := make([]int, 3, 5), "abc", [4]int{}
	try("index", func() { visible = s[id(3)] })
	try("negative index", func() { visible = s[id(-1)] })
	try("unsigned index", func() { visible = s[id(^uint(0))] })
	try("constant index", func() { visible = s[7] + s[100] })
	try("array", func() { visible = array[id(int8(4))] })
	try("string", func() { visible = int(text[id(9)]) })
	try("slice high", func() { s = s[:id(6)] })
	try("slice order", func() { s = s[id(3):id(2)] })
	try("slice max", func() { s = s[:1:id(9)] })
	try("to array", func() { array = [4]int(s) })
	try("divide", func() { visible = 1 / id(0) })
	try("shift", func() { visible = 1 << id(-1) })
	try("assert", func() { visible = id(any("x")).(int) })
	try("nil map", func() { id(map[int]int(nil))[1] = 1 })
	try("nil func", func() { id((func())(nil))() })
	try("nil interface", func() { _ = id(error(nil)).Error() })
	try("far field", func() { visible = id(nilNode).last })
	try("inlined", func() { throughInlining(&node{}) })
	try("stores", func() { storesAroundCheck(nil) })
	try("first check", func() { twoChecks(nil, nil, true) })
	try("second check", func() { twoChecks(nil, nil, false) })
	for arm := range 2 {
		try("nil func in both arms", func() { bothArms(nil, nil, arm) })
		try("atomic in both arms", func() { bothArms(func(int) {}, nil, arm) })
	}
	trySlices()
	Run("jump into a loop", func() int { return jumpIntoLoop(9) })
	Run("recovered results", func() int { n, w, s := changedAfterRecover(); return n*1000 + *w[1]*10 + len(s) })
	Run("defers in a loop", func() int { order, p := defersInLoop(); return order*10 + *p })
}
