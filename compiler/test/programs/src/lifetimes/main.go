// A root must die on time, and no sooner: weak pointers see both.
package main

import (
	. "programs/stress"
	"runtime"
	"weak"
)

func alive(w weak.Pointer[int]) bool {
	runtime.GC()
	return w.Value() != nil
}

//go:noinline
func afterLastUse() {
	p := New(1)
	w := weak.Make(p)
	println("before the last use", alive(w), *p)
	println("after it", alive(w))
}

//go:noinline
func keptAlive() {
	p := New(2)
	w := weak.Make(p)
	println("before KeepAlive", alive(w))
	runtime.KeepAlive(p)
	println("after it", alive(w))
}

//go:noinline
func argument(p *int, w weak.Pointer[int]) {
	println("an argument in use", alive(w), *p)
	println("and no longer", alive(w))
}

//go:noinline
func through(holder *[3]*int, w weak.Pointer[int]) {
	println("held by a stack object", alive(w), *holder[1])
	println("that nothing points to", alive(w))
}

func main() {
	afterLastUse()
	keptAlive()
	p := New(3)
	argument(p, weak.Make(p))
	holder := [3]*int{1: New(4)}
	through(&holder, weak.Make(holder[1]))
}
