// An address in the frame is computed again after each call, and its object gets a record.
//
// RUN: stages arm64 %s %t
// RUN: FileCheck %s < %t/p/p.Twice/code.s
// RUN: FileCheck %s --check-prefix=RECORD < %t/p/p.Twice/reply.txt
package p

//go:noescape
func use(*[3]*int)

// CHECK: add x0, sp, #[[#OFFSET:]]
// CHECK: bl p.use
// CHECK-NOT: ldr x0
// CHECK: add x0, sp, #[[#OFFSET]]
// CHECK: bl p.use
// RECORD: object -{{[0-9]+}} 0
func Twice() {
	var object [3]*int
	use(&object)
	use(&object)
}
