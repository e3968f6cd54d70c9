// A pointer that becomes an integer on both sides of a call is converted twice, since the stack may move.
//
// RUN: stages amd64 %s %t -dwarf=false
// RUN: FileCheck %s < %t/p/p.Moved/optimized.ll
package p

import "unsafe"

func grow()

// CHECK: call i64 @go.ptrtoint
// CHECK-NEXT: call void @p.grow
// CHECK-NEXT: call i64 @go.ptrtoint
func Moved(p *int) bool {
	before := uintptr(unsafe.Pointer(p))
	grow()
	return before != uintptr(unsafe.Pointer(p))
}
