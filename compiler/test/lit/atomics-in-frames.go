// An atomic access on arm64 needs its address in a register, which must not wait there for a call.
//
// RUN: stages arm64 %s %t
// RUN: FileCheck %s < %t/p/p.Poll/code.s
package p

import "sync/atomic"

func wait()

// CHECK: bl p.wait
// CHECK-NOT: ldr x{{[0-9]+}}, [sp
// CHECK: add x{{[0-9]+}}, sp,
// CHECK: ldar
func Poll() {
	var cell struct {
		before uint64
		value  atomic.Uint64
	}
	for {
		wait()
		if cell.value.Load() == 7 {
			return
		}
		cell.value.Add(1)
	}
}
