// Calls into C and back, from Go's threads and from C's own, with collections and moves of the stack in between.
package main

/*
#include "calls.h"

typedef struct {} nothing;
static inline long afterNothing(nothing first, long second) { return second + 1; }
*/
import "C"

import (
	. "programs/stress"
	"runtime/cgo"
)

//export callGo
func callGo(handle C.uintptr_t, depth C.int) C.long {
	Disturb()
	return C.long(cgo.Handle(handle).Value().(func(int) int)(int(depth)))
}

//export mix
func mix(a C.char, x C.double, p C.struct_pair, y C.float) (C.double, C.long) {
	Disturb()
	return x*C.double(y) + p.real, C.long(a) + p.whole
}

func withHandle(callback func(int) int, use func(C.uintptr_t) C.long) int {
	handle := cgo.NewHandle(callback)
	defer handle.Delete()
	return int(use(C.uintptr_t(handle)))
}

// Each level keeps a pointer to the heap and one to its own frame across C's frames.
func nested(depth int) int {
	if depth == 0 {
		return 1
	}
	heap, local := New(depth), [4]int{depth}
	inFrame := &local[depth&3]
	below := withHandle(nested, func(handle C.uintptr_t) C.long { return C.callBack(handle, C.int(depth-1)) })
	*inFrame += below
	return *heap + local[0] + local[depth&3]
}

func panicThroughC() (result int) {
	kept := New(40)
	defer func() { result = *kept + recover().(int) }()
	return withHandle(func(n int) int { panic(n) }, func(handle C.uintptr_t) C.long { return C.callBack(handle, 2) })
}

func main() {
	Run("nested", func() int { return nested(6) })
	Run("panic", panicThroughC)
	Run("thread", func() int {
		return withHandle(nested, func(handle C.uintptr_t) C.long { return C.callBackFromThread(handle, 3) })
	})
	Run("values", func() int {
		got := C.callMix(C.struct_pair{whole: 1 << 40, real: 0.5})
		return int(got.whole) + int(got.real*4)
	})
	Run("empty first", func() int { return int(C.afterNothing(C.nothing{}, 41)) })
	Run("errno", func() int {
		n, failure := C.failWith(2)
		println(failure.Error())
		return int(n)
	})
}
